package dev.scree.support.scene;

import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.WorkingScale;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Medians;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.joints.Unfolding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The sizes, masses and speeds of a scene's dynamic bodies, from which units and engine defaults are chosen. */
public final class SceneMeasure {
    private static final int FEWEST_IN_A_PILE = 8;

    /** For links of 1 m. Drives move small links faster, with or without gravity. */
    private static final double DRIVEN_SWAY_RADPS = 40;

    /** Stands in when no dynamic body has a collider, and so nothing can touch. */
    private static final BodySize WITHOUT_COLLIDERS = new BodySize(Math.PI / 6, 1, 1);

    private final Scene scene;

    private final List<BodySize> sizes;
    private final double[] masses;
    private final double swayRadps;

    public SceneMeasure(Scene scene) {
        this.scene = scene;
        // Links that are welded together are one thing, and a sensor among them sets no step.
        int[] groups = Kinematics.rigidGroups(scene);
        Map<Integer, BodySize> largest = new LinkedHashMap<>();
        Map<Integer, Double> weights = new HashMap<>();
        for (int index = 0; index < groups.length; index++) {
            Body body = scene.bodies().get(index);
            int group = groups[index] == Joint.WORLD ? index : groups[index];
            if (body.motion() == Body.Motion.DYNAMIC) {
                weights.merge(group, body.mass().orElseThrow().massKg(), Double::sum);
                if (!body.colliders().isEmpty()) {
                    largest.merge(
                            group,
                            BodySize.of(body),
                            BinaryOperator.maxBy(Comparator.comparingDouble(BodySize::diameterM)));
                }
            }
        }
        List<BodySize> measured = Stream.concat(
                        largest.values().stream(), scene.deformables().stream().map(body -> BodySize.of(body.mesh())))
                .toList();
        sizes = measured.isEmpty() ? List.of(WITHOUT_COLLIDERS) : measured;
        double[] weighed = DoubleStream.concat(
                        weights.values().stream().mapToDouble(Double::doubleValue),
                        scene.deformables().stream().mapToDouble(DeformableBody::massKg))
                .sorted()
                .toArray();
        masses = weighed.length == 0 ? new double[] {1} : weighed;
        boolean driven =
                scene.coordinates().stream().anyMatch(each -> each.drive().isPresent());
        swayRadps = Math.max(
                scene.joints().isEmpty()
                        ? 0
                        : new JointInertias(Unfolding.whole(scene).scene()).swayRadps(),
                driven ? DRIVEN_SWAY_RADPS / Math.sqrt(median(BodySize::diameterM)) : 0);
    }

    public EngineUnits unitsFor(WorkingScale scale) {
        return new EngineUnits(
                Math.max(1, scale.sizeM() / median(BodySize::diameterM)),
                Math.max(1, scale.massKg() / Medians.of(Arrays.stream(masses))),
                1);
    }

    public Sizing sizing(OptionalDouble impactSpeedMps, EngineUnits units) {
        double thinnest = sizes.stream().mapToDouble(BodySize::thicknessM).min().orElseThrow();
        return Sizing.builder(
                        units.length() * median(BodySize::diameterM),
                        units.length() * median(BodySize::thicknessM),
                        units.length() * thinnest)
                .impactSpeedMps(units.speed() * impactSpeedMps.orElseGet(this::likelyImpactSpeed))
                .massRatio(masses[masses.length - 1] / masses[0])
                .jointSwayRadps(swayRadps / units.time())
                .build();
    }

    /** Whether so many bodies move that they will lie on each other, and slowly. */
    public static boolean isPile(Scene scene) {
        return looseCount(scene) >= FEWEST_IN_A_PILE;
    }

    /** The things that move apart from each other. A robot is one. */
    public static long looseCount(Scene scene) {
        Forest forest = new Forest(scene);
        return forest.trees().stream()
                        .filter(tree -> tree.isJointed() || forest.floats(tree))
                        .count()
                - forest.loops().stream()
                        .filter(Joint::closesLoop)
                        .filter(Joint::swivels)
                        .count();
    }

    /** The commonest material of the colliders that fall, or of all if none does. */
    public static Material typicalMaterial(Scene scene) {
        List<Body> falling = scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC
                        && !body.colliders().isEmpty())
                .toList();
        return (falling.isEmpty() ? scene.bodies() : falling)
                .stream()
                        .flatMap(body -> body.colliders().stream())
                        .collect(Collectors.groupingBy(Collider::material, LinkedHashMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(Material.standard());
    }

    private double median(ToDoubleFunction<BodySize> measure) {
        return Medians.of(sizes.stream().mapToDouble(measure));
    }

    /** The speed that the fastest body would have after falling to the lowest top of anything in the scene. */
    private double likelyImpactSpeed() {
        Vec3 gravity = scene.gravityMps2();
        double deepest = scene.bodies().stream()
                .mapToDouble(body -> body.pose().transform(body.centerOfMassM()).dot(gravity))
                .max()
                .orElse(0);
        return scene.bodies().stream()
                .filter(body -> body.motion() != Body.Motion.STATIC)
                .mapToDouble(body -> {
                    double fall = body.motion() == Body.Motion.DYNAMIC
                            ? deepest
                                    - body.pose()
                                            .transform(body.centerOfMassM())
                                            .dot(gravity)
                            : 0;
                    return Math.sqrt(body.linearVelocityMps().dot(body.linearVelocityMps()) + 2 * fall);
                })
                .max()
                .orElse(0);
    }
}
