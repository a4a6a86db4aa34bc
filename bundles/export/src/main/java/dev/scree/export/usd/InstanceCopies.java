package dev.scree.export.usd;

import dev.scree.api.math.Quat;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Empties each PointInstancer that has physics, and refers to its prototype from a prim for each instance. */
final class InstanceCopies {
    private static final String TRANSFORM = "xformOp:transform";
    private static final Map<String, String> ARRAY_TYPES = new TreeMap<>(Map.of(
            "protoIndices",
            "int[]",
            "positions",
            "point3f[]",
            "orientations",
            "quath[]",
            "orientationsf",
            "quatf[]",
            "scales",
            "float3[]",
            "velocities",
            "vector3f[]",
            "angularVelocities",
            "vector3f[]",
            "ids",
            "int64[]"));

    private final StagePhysics physics;
    private final Overrides overrides;
    private final double lengthFactor;
    private final IdentityHashMap<PlacedPrim, PrimSpec> copies = new IdentityHashMap<>();

    InstanceCopies(StagePhysics physics, Overrides overrides, double lengthFactor) {
        this.physics = physics;
        this.overrides = overrides;
        this.lengthFactor = lengthFactor;
    }

    /** Returns whether there was an instance. */
    boolean write() {
        for (PlacedPrim placed : physics.prims()) {
            PlacedPrim instancer = placed.parent();
            if (instancer != null && instancer.prim().typeName().equals("PointInstancer")) {
                empty(instancer.prim());
                copy(placed, instancer);
            }
        }
        physics.bodies().stream()
                .filter(body -> body.placed().isFromInstancer())
                .forEach(this::setInMotion);
        return !copies.isEmpty();
    }

    /** The instancer stays, since its prototypes and their materials may lie within it. */
    private void empty(Prim instancer) {
        ARRAY_TYPES.forEach((name, type) -> {
            if (instancer.value(name) != null) {
                overrides.over(instancer).set(PropertySpec.attribute(name, type, Marker.BLOCKED));
            }
        });
    }

    /** Beside the instancer, so that it belongs to the same body. */
    private void copy(PlacedPrim instance, PlacedPrim instancer) {
        PlacedPrim above = Objects.requireNonNull(instancer.parent());
        String name = instancer.prim().path().name() + "_" + instance.path().replaceFirst(".*\\[(\\d+)]$", "$1");
        while (above.prim().child(name) != null) {
            name += "_";
        }
        Affine local = Affine.scaling(Rescaling.transformsAtOrAbove(above) ? 1 : lengthFactor)
                .times(above.world().inverse())
                .times(instance.world());
        double[] matrix = IntStream.range(0, 4)
                .mapToObj(row -> row < 3 ? local.axis(row) : local.origin())
                .flatMapToDouble(row -> DoubleStream.of(row.x(), row.y(), row.z(), 0))
                .toArray();
        matrix[matrix.length - 1] = 1;
        PrimSpec copy = new PrimSpec(name, Specifier.DEF, "")
                .with(
                        Fields.REFERENCES,
                        ListOp.of(
                                ListOp.ItemType.REFERENCE,
                                ListOp.Edit.PREPEND,
                                List.of(new Reference("", instance.prim().path()))))
                .with(Fields.INSTANCEABLE, false)
                .add(PropertySpec.attribute(TRANSFORM, "matrix4d", Numeric.of(ValueType.MATRIX4D, false, matrix)))
                .add(PropertySpec.uniform("xformOpOrder", "token[]", Texts.tokens(TRANSFORM)));
        specOf(above).add(copy);
        copies.put(instance, copy);
    }

    /** An instancer's own velocities go with it. Newton takes them in the body's axes. */
    private void setInMotion(RigidBody body) {
        if (body.velocityMps().length() + body.angularVelocityRadps().length() > 0) {
            Quat intoBody = body.pose().rotation().inverse();
            specOf(body.placed())
                    .add(PropertySpec.attribute(
                            "physics:velocity", "vector3f", Rescaling.float3(intoBody.rotate(body.velocityMps()))))
                    .add(PropertySpec.attribute(
                            "physics:angularVelocity",
                            "vector3f",
                            Rescaling.float3(
                                    intoBody.rotate(body.angularVelocityRadps()).times(Math.toDegrees(1)))))
                    .with(Fields.CUSTOM_DATA, Map.of("physics", Map.of(RigidBody.LOCAL_VELOCITIES, true)));
        }
    }

    private PrimSpec specOf(PlacedPrim placed) {
        if (!placed.isFromInstancer()) {
            return overrides.over(placed.prim()).spec();
        }
        PrimSpec spec = copies.get(placed);
        if (spec == null) {
            spec = new PrimSpec(placed.prim().path().name(), Specifier.OVER, "");
            specOf(Objects.requireNonNull(placed.parent())).add(spec);
            copies.put(placed, spec);
        }
        return spec;
    }
}
