package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A composed prim at its place on the stage. An animated attribute reads as its earliest sample. */
public final class Prim {
    private final Stage stage;
    private final @Nullable Prim parent;
    private final ComposedPrim composed;
    private final UsdPath path;

    Prim(Stage stage, @Nullable Prim parent, ComposedPrim composed) {
        this.stage = stage;
        this.parent = parent;
        this.composed = composed;
        path = parent != null && parent.isInOrAtInstance()
                ? parent.path.child(composed.path().name())
                : composed.path();
    }

    public Stage stage() {
        return stage;
    }

    public UsdPath path() {
        return path;
    }

    /** Null for the stage's root. */
    public @Nullable Prim parent() {
        return parent;
    }

    /** Empty for a prim without a type. */
    public String typeName() {
        return composed.typeName();
    }

    /** The applied API schemas, such as {@code PhysicsDriveAPI:angular}. */
    public List<String> apis() {
        return composed.apis();
    }

    public boolean hasApi(String name) {
        return composed.apis().contains(name);
    }

    /** Whether it lies below an instance. */
    public boolean isInstanceProxy() {
        return parent != null && parent.isInOrAtInstance();
    }

    /** The children that are active and defined, classes aside. */
    public List<Prim> children() {
        List<Prim> live = new ArrayList<>();
        for (ComposedPrim child : composed.children().values()) {
            if (child.isLive()) {
                live.add(new Prim(stage, this, child));
            }
        }
        return live;
    }

    Collection<String> childNames() {
        return composed.children().keySet();
    }

    /** A child of any kind, be it a class, an {@code over} or inactive. */
    public @Nullable Prim child(String name) {
        ComposedPrim child = composed.children().get(name);
        return child == null ? null : new Prim(stage, this, child);
    }

    /** How many prims {@link #children()} leads to, and this one. Refuses a tree that is past the limits. */
    public long size() {
        return composed.size(path.depth());
    }

    /** The strongest value of a metadata field. */
    public @Nullable Object field(String name) {
        return Opinion.strongest(composed.opinions(), name);
    }

    /** Every value of a metadata field, strongest first. */
    public List<Object> fields(String name) {
        return composed.opinions().stream()
                .map(opinion -> opinion.spec().field(name))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The strongest value of a property's metadata field. */
    public @Nullable Object propertyField(String property, String name) {
        for (Opinion opinion : composed.opinions()) {
            PropertySpec spec = opinion.spec().property(property);
            if (spec != null && spec.field(name) != null) {
                return spec.field(name);
            }
        }
        return null;
    }

    /** Visits the name of each authored property, once for each layer that has it. */
    public void forEachPropertyName(Consumer<String> visitor) {
        for (Opinion opinion : composed.opinions()) {
            for (PropertySpec property : opinion.spec().properties()) {
                visitor.accept(property.name());
            }
        }
    }

    /** An attribute's value; null if none is authored, or it is blocked. */
    public @Nullable Object value(String name) {
        boolean animated = true;
        for (Opinion opinion : composed.opinions()) {
            PropertySpec spec = opinion.spec().property(name);
            if (spec == null) {
                continue;
            }
            TimeSamples samples = animated ? spec.timeSamples() : null;
            Object value = samples == null || samples.values().isEmpty()
                    ? spec.defaultValue()
                    : samples.values().get(0);
            if (value == Marker.UNREAD || (animated && spec.field(Fields.SPLINE) != null)) {
                stage.warnings()
                        .add("Splines, array edits and values of unknown types are not evaluated", path.property(name));
            }
            if (value == Marker.BLOCKED) {
                return null;
            }
            if (value != null && !(value instanceof Marker)) {
                return value;
            }
            animated &= value != Marker.ANIMATION_BLOCKED;
        }
        return null;
    }

    /** An attribute's samples at the stage's seconds, if it has several. Blocked ones are left out. */
    public Optional<TimeSamples> samples(String name) {
        for (Opinion opinion : composed.opinions()) {
            PropertySpec spec = opinion.spec().property(name);
            TimeSamples samples = spec == null ? null : spec.timeSamples();
            if (samples != null && !samples.values().isEmpty()) {
                TreeMap<Double, Object> byTime = new TreeMap<>();
                for (int at = 0; at < samples.values().size(); at++) {
                    if (!(samples.values().get(at) instanceof Marker)) {
                        byTime.put(
                                Timing.seconds(opinion, samples.times().get(at)),
                                samples.values().get(at));
                    }
                }
                return byTime.size() < 2
                        ? Optional.empty()
                        : Optional.of(new TimeSamples(List.copyOf(byTime.keySet()), List.copyOf(byTime.values())));
            }
            if (spec != null && spec.defaultValue() != null) {
                break;
            }
        }
        return Optional.empty();
    }

    /** A number of any type. */
    public double number(String name, double fallback) {
        return UsdValues.number(value(name)).orElse(fallback);
    }

    public boolean flag(String name, boolean fallback) {
        return number(name, fallback ? 1 : 0) != 0;
    }

    /** A token or a string. */
    public String text(String name, String fallback) {
        return UsdValues.text(value(name)).orElse(fallback);
    }

    /** The components of one vector, quaternion or matrix; null unless there are {@code width} of them. */
    public double @Nullable [] tuple(String name, int width) {
        return value(name) instanceof Numeric numeric
                        && !numeric.isArray()
                        && numeric.type().width() == width
                ? numeric.doubles()
                : null;
    }

    public Vec3 vector(String name, Vec3 fallback) {
        double[] tuple = tuple(name, 3);
        return tuple == null ? fallback : Vec3.from(tuple, 0);
    }

    /** An array whose elements have {@code width} components; else null. */
    public @Nullable Numeric array(String name, int width) {
        return value(name) instanceof Numeric numeric
                        && numeric.isArray()
                        && numeric.type().width() == width
                ? numeric
                : null;
    }

    /** A relationship's targets or an attribute's connections, as paths on the stage. */
    public List<UsdPath> targets(String name) {
        List<UsdPath> composedTargets = Opinion.edited(composed.opinions(), opinion -> {
            PropertySpec spec = opinion.spec().property(name);
            ListOp<UsdPath> edits = spec == null ? null : spec.targets();
            return edits == null ? null : edits.map(opinion.node()::toStage);
        });
        List<UsdPath> targets = new ArrayList<>(composedTargets.size());
        for (UsdPath target : composedTargets) {
            if (target.isEmpty()) {
                stage.warnings()
                        .add(
                                "Targets that lie outside their referenced prim are dropped, as in OpenUSD",
                                path.property(name));
            } else {
                targets.add(inThisInstance(target));
            }
        }
        return targets;
    }

    /** Whether it has a variant set of that name, with that variant in it. */
    public boolean offersVariant(String set, String variant) {
        return composed.opinions().stream().anyMatch(opinion -> opinion.spec().variant(set, variant) != null);
    }

    /** A refusal that names the file and this prim. */
    public InputException error(String cause, String fix) {
        return stage.error("prim " + path, cause, fix);
    }

    List<Opinion> opinions() {
        return composed.opinions();
    }

    private boolean isInOrAtInstance() {
        return composed.prototype() != null || isInstanceProxy();
    }

    /** Shared prims were composed below another instance, and their targets point into that one. */
    private UsdPath inThisInstance(UsdPath target) {
        for (Prim above = parent; above != null; above = above.parent) {
            ComposedPrim prototype = above.composed.prototype();
            if (prototype != null && target.startsWith(prototype.path())) {
                return target.replacePrefix(prototype.path(), above.path);
            }
        }
        return target;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
