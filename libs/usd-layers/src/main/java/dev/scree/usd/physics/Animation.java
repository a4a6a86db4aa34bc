package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Trajectory;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.geom.LocalTransform;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.TimeSamples;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stage's time samples, on a clock that starts with the stage, or with the earliest sample that moves something. */
public final class Animation {
    /** Transform ops blend by their own numbers, so a path between two samples need not be straight. */
    private static final double POSES_PER_SECOND = 120;

    private static final int MOST_POSES = 100_000;

    private final StageUnits units;
    private final double startSeconds;

    public Animation(StagePhysics physics) {
        units = physics.units();
        Stream<TimeSamples> paths =
                physics.bodies().stream().filter(RigidBody::kinematic).flatMap(body -> opsAbove(body.placed()));
        Stream<TimeSamples> targets = physics.joints().stream()
                .map(joint -> joint.placed().prim())
                .flatMap(prim -> {
                    List<String> names = new ArrayList<>();
                    prim.forEachPropertyName(names::add);
                    return names.stream()
                            .filter(name -> name.startsWith("drive:"))
                            .flatMap(name -> prim.samples(name).stream());
                });
        startSeconds = Stream.concat(paths, targets)
                .mapToDouble(samples -> samples.times().get(0))
                .reduce(physics.stage().startSeconds(), Math::min);
    }

    /** Whether time samples move the prim, or one above it. */
    static boolean moves(PlacedPrim placed) {
        return opsAbove(placed).findAny().isPresent();
    }

    /** An attribute's number, times a unit. */
    public Curve curve(Prim prim, String name, double unit) {
        return prim.samples(name)
                .map(samples -> new Curve(
                        samples.times().stream()
                                .mapToDouble(time -> time - startSeconds)
                                .toArray(),
                        samples.values().stream()
                                .mapToDouble(
                                        value -> unit * UsdValues.number(value).orElse(0))
                                .toArray()))
                .orElseGet(() -> Curve.constant(unit * prim.number(name, 0)));
    }

    /** The path of a body's frame, if it has one. */
    public Optional<Trajectory> trajectory(PlacedPrim body, Pose toScene) {
        double[] keys = opsAbove(body)
                .flatMap(samples -> samples.times().stream())
                .mapToDouble(time -> time)
                .sorted()
                .distinct()
                .toArray();
        if (keys.length == 0 || body.isFromInstancer()) {
            return Optional.empty();
        }
        double rate = Math.min(POSES_PER_SECOND, MOST_POSES / (keys[keys.length - 1] - keys[0]));
        double[] times = DoubleStream.concat(
                        IntStream.range(1, keys.length).boxed().flatMapToDouble(key -> {
                            double gap = keys[key] - keys[key - 1];
                            int parts = (int) Math.max(1, Math.round(gap * rate));
                            return IntStream.range(0, parts).mapToDouble(part -> keys[key - 1] + gap * part / parts);
                        }),
                        DoubleStream.of(keys[keys.length - 1]))
                .toArray();
        Map<PlacedPrim, Map<String, Optional<TimeSamples>>> known = new HashMap<>();
        return Optional.of(new Trajectory(
                Arrays.stream(times).map(time -> time - startSeconds).toArray(),
                Arrays.stream(times)
                        .mapToObj(
                                time -> toScene.times(worldAt(body, time, known).rigid()))
                        .toList()));
    }

    private Affine worldAt(
            @Nullable PlacedPrim placed, double seconds, Map<PlacedPrim, Map<String, Optional<TimeSamples>>> known) {
        if (placed == null) {
            return Affine.scaling(units.metersPerUnit());
        }
        Prim prim = placed.prim();
        Map<String, Optional<TimeSamples>> ops = known.computeIfAbsent(placed, added -> new HashMap<>());
        LocalTransform local = LocalTransform.of(prim, op -> ops.computeIfAbsent(op, prim::samples)
                .map(samples -> blend(samples, seconds))
                .or(() -> Optional.ofNullable(prim.value(op)).map(LocalTransform::numbers)));
        return worldAt(local.resets() ? null : placed.parent(), seconds, known).times(local.matrix());
    }

    private static double[] blend(TimeSamples samples, double seconds) {
        List<Double> times = samples.times();
        int found = Collections.binarySearch(times, seconds);
        int next = found >= 0 ? found : Math.min(times.size() - 1, -found - 1);
        int last = Math.max(0, next - 1);
        double share =
                next == last ? 1 : Math.min(1, (seconds - times.get(last)) / (times.get(next) - times.get(last)));
        double[] from = LocalTransform.numbers(samples.values().get(last));
        double[] to = LocalTransform.numbers(samples.values().get(next));
        if (from.length == 4 && to.length == 4) {
            Quat turn = new Trajectory(new double[] {0, 1}, List.of(turnOf(from), turnOf(to)))
                    .at(share)
                    .rotation();
            return new double[] {turn.w(), turn.x(), turn.y(), turn.z()};
        }
        return IntStream.range(0, Math.min(from.length, to.length))
                .mapToDouble(at -> from[at] + share * (to[at] - from[at]))
                .toArray();
    }

    private static Pose turnOf(double[] wxyz) {
        return new Pose(Vec3.ZERO, Axes.rotation(wxyz, 0).orElse(Quat.IDENTITY));
    }

    private static Stream<TimeSamples> opsAbove(PlacedPrim placed) {
        return Stream.iterate(placed, Objects::nonNull, each -> each.resets() ? null : each.parent())
                .map(PlacedPrim::prim)
                .flatMap(prim ->
                        UsdValues.texts(prim.value("xformOpOrder")).stream().flatMap(op -> prim.samples(op).stream()));
    }
}
