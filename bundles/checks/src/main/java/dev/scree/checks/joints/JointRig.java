package dev.scree.checks.joints;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.checks.IntendedOverlaps;
import dev.scree.geometry.Solid;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointChain;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.scene.Subscene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An asset's jointed bodies, held in the air by their base, and the scenes in which they are tried. */
final class JointRig {
    /** A slide's span counts as 100 degrees, and as no more than this. */
    private static final double LONGEST_SPAN_M = 1;

    private final Scene scene;
    private final Optional<EngineModel> own;
    private final Set<String> looped;
    private final Set<Joint> single;
    private final int[] groups;
    private final List<Tried> tried = new ArrayList<>();

    JointRig(Scene asset) {
        BitSet jointed = new BitSet();
        asset.joints().stream()
                .flatMapToInt(joint -> IntStream.of(joint.bodyA(), joint.bodyB()))
                .filter(body -> body != Joint.WORLD)
                .forEach(jointed::set);
        Scene.Builder part = Subscene.of(asset, jointed).toBuilder();
        // An engine's own model keeps its gravity, as it keeps all else.
        asset.engineModel().ifPresent(model -> part.gravityMps2(asset.gravityMps2()));
        Scene pinned = pinned(part.build());
        looped = loopedJoints(pinned);
        own = asset.engineModel();
        scene = pinned.toBuilder()
                .engineModel(own.map(EngineModel::altered).orElse(null))
                .joints(pinned.joints().stream()
                        .map(joint -> joint.type() == Joint.Type.SPHERICAL && !looped.contains(joint.path())
                                ? JointChain.hinged(joint, 0)
                                : joint)
                        .toList())
                .build();
        single = JointChain.stacksOf(scene.joints()).stream()
                .filter(stack -> stack.size() == 1)
                .map(stack -> stack.get(0))
                .filter(joint -> joint.type() == Joint.Type.REVOLUTE || joint.type() == Joint.Type.PRISMATIC)
                .collect(Collectors.toSet());
        groups = Kinematics.rigidGroups(scene);
        measure();
    }

    static boolean isMovable(Scene scene, Joint joint) {
        return (Kinematics.isDynamic(scene.bodies(), joint.bodyA())
                        || Kinematics.isDynamic(scene.bodies(), joint.bodyB()))
                && (joint.type() == Joint.Type.SPHERICAL
                        || joint.coordinates().stream().anyMatch(each -> each.lower() < each.upper()));
    }

    /** As the asset has it, but for its pin and its balls. */
    Scene scene() {
        return scene;
    }

    List<Tried> tried() {
        return tried;
    }

    /** Weightless, with the suite's servo in place of each drive, and all of the asset's collisions. */
    Scene served() {
        return withServos(tried);
    }

    /**
     * For one joint's sweep: only it, its followers and their loops can move. Only what is rigid with one of its sides can hit what
     * is rigid with the other, since any other link could be moved away.
     */
    Scene forSweep(Tried joint) {
        Set<Integer> sides = Set.copyOf(
                List.of(groupOf(joint.joint().bodyA()), groupOf(joint.joint().bodyB())));
        Set<BodyPair> apart = IntendedOverlaps.passThrough(scene);
        Predicate<BodyPair> meets = pair -> !apart.contains(pair)
                && sides.equals(Set.copyOf(List.of(groupOf(pair.first()), groupOf(pair.second()))));
        return colliding(weldedBut(withServos(List.of(joint)), List.of(joint)), meets);
    }

    /** With the asset's own drives and no collisions. Joints that no drive moves are welded. */
    Scene driven(boolean underGravity) {
        List<Tried> driven = tried.stream()
                .filter(each -> each.coordinate().drive().isPresent()
                        && !each.coordinate().isSprung())
                .toList();
        Scene welded = weldedBut(scene, driven);
        return welded.toBuilder()
                .engineModel(own.orElse(null))
                .filteredPairs(pairsOf(welded).toList())
                .gravityMps2(underGravity ? scene.gravityMps2() : Vec3.ZERO)
                .build();
    }

    /** Whether it is a hinge or a slide, and the only freedom between its bodies. */
    boolean standsAlone(Joint joint) {
        return single.contains(joint);
    }

    /** Those that mimic a joint, directly or not. */
    List<Tried> followersOf(Tried leader) {
        List<Tried> found = new ArrayList<>(List.of(leader));
        for (int at = 0; at < found.size(); at++) {
            String name = found.get(at).name();
            tried.stream()
                    .filter(each -> !found.contains(each)
                            && each.coordinate()
                                    .mimic()
                                    .filter(mimic -> mimic.leader().equals(name))
                                    .isPresent())
                    .toList()
                    .forEach(found::add);
        }
        return found.subList(1, found.size());
    }

    /** Weightless. All other joints lose their drives. All lose their damping and friction, or the force against those would crush a stop. */
    private Scene withServos(List<Tried> served) {
        Map<String, Drive> servos = new HashMap<>();
        served.stream()
                .filter(each -> !each.follows())
                .forEach(each -> servos.put(each.name(), each.servo(followersOf(each))));
        return JointLosses.changed(scene, (index, coordinate) -> coordinate.toBuilder()
                        .drive(servos.get(coordinate.name()))
                        .damping(0)
                        .friction(0)
                        .frictionCoefficient(0)
                        .mostSpeed(Double.POSITIVE_INFINITY)
                        .build())
                .toBuilder()
                .gravityMps2(Vec3.ZERO)
                .build();
    }

    /** Leaves free these joints, their followers, and all that is in a loop if any of those is. */
    private Scene weldedBut(Scene given, List<Tried> moved) {
        List<Tried> led = moved.stream()
                .flatMap(each -> Stream.concat(Stream.of(each), followersOf(each).stream()))
                .toList();
        Set<String> free = new HashSet<>(led.stream().anyMatch(Tried::inLoop) ? looped : Set.of());
        led.forEach(each -> free.add(each.name()));
        List<Joint> joints = new ArrayList<>();
        for (List<Joint> stack : JointChain.stacksOf(given.joints())) {
            List<Joint> kept = stack.stream()
                    .map(joint -> joint.toBuilder()
                            .coordinates(joint.coordinates().stream()
                                    .filter(each -> joint.type() != Joint.Type.D6 || free.contains(each.name()))
                                    .toList())
                            .build())
                    .filter(joint -> free.contains(joint.path())
                            || joint.coordinates().stream().anyMatch(each -> free.contains(each.name())))
                    .toList();
            Joint first = stack.get(0);
            joints.addAll(
                    !kept.isEmpty()
                            ? kept
                            : List.of(Joint.builder(first.path(), Joint.Type.FIXED, first.bodyA(), first.bodyB())
                                    .frameA(first.frameA().times(Kinematics.offset(given.bodies(), first)))
                                    .frameB(first.frameB())
                                    .collides(first.collides())
                                    .build()));
        }
        return given.toBuilder().joints(joints).build();
    }

    private static Stream<BodyPair> pairsOf(Scene given) {
        int[] solid = IntStream.range(0, given.bodies().size())
                .filter(body -> !given.bodies().get(body).colliders().isEmpty())
                .toArray();
        return IntStream.of(solid).boxed().flatMap(first -> IntStream.of(solid)
                .filter(second -> second > first)
                .mapToObj(second -> new BodyPair(first, second)));
    }

    /** A body that is to meet nothing loses its colliders, which spares an engine the work of preparing them. */
    private static Scene colliding(Scene given, Predicate<BodyPair> meets) {
        Set<Integer> solid = pairsOf(given)
                .filter(meets)
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .collect(Collectors.toSet());
        Scene bare = given.toBuilder()
                .bodies(IntStream.range(0, given.bodies().size())
                        .mapToObj(body -> solid.contains(body)
                                ? given.bodies().get(body)
                                : given.bodies().get(body).toBuilder()
                                        .colliders(List.of())
                                        .build())
                        .toList())
                .build();
        return bare.toBuilder()
                .filteredPairs(pairsOf(bare).filter(meets.negate()).toList())
                .build();
    }

    private static Scene pinned(Scene part) {
        Scene still = part.toBuilder()
                .bodies(part.bodies().stream()
                        .map(body -> body.motion() == Body.Motion.KINEMATIC
                                ? body.toBuilder().motion(Body.Motion.STATIC).build()
                                : body)
                        .toList())
                .build();
        Scene.Builder pinned = still.toBuilder();
        Forest forest = new Forest(still);
        forest.jointed().stream()
                .filter(forest::floats)
                .forEach(tree ->
                        pinned.joint(Joint.builder("/Rig/Pin" + tree.root(), Joint.Type.FIXED, Joint.WORLD, tree.root())
                                .frameA(still.bodies().get(tree.root()).pose())
                                .build()));
        return pinned.build();
    }

    /** Those between the two sides of a weld, by the names of their coordinates, or a ball by its path. */
    private static Set<String> loopedJoints(Scene given) {
        Forest forest = new Forest(Unfolding.whole(given).scene());
        Map<Integer, Joint> above = new HashMap<>();
        forest.jointed().forEach(tree -> tree.branches().forEach(node -> above.put(node.body(), node.inbound())));
        Set<String> names = new HashSet<>();
        for (Joint weld : forest.loops()) {
            Set<Joint> between = new HashSet<>();
            for (int side : List.of(weld.bodyA(), weld.bodyB())) {
                for (Joint joint = above.get(side); joint != null; joint = above.get(joint.bodyA())) {
                    if (!between.remove(joint)) {
                        between.add(joint);
                    }
                }
            }
            between.forEach(joint -> names.add(joint.path()));
        }
        return names;
    }

    private int groupOf(int body) {
        return body == Joint.WORLD ? Joint.WORLD : groups[body];
    }

    private void measure() {
        Unfolding unfolding = Unfolding.whole(scene);
        JointInertias inertias = new JointInertias(unfolding.scene());
        int[] places = unfolding.coordinates();
        int index = 0;
        for (Joint joint : scene.joints()) {
            int moving = groupOf(groupOf(joint.bodyB()) == Joint.WORLD ? joint.bodyA() : joint.bodyB());
            List<Integer> bodies = IntStream.range(0, groups.length)
                    .filter(body -> groups[body] == moving)
                    .boxed()
                    .toList();
            for (Coordinate coordinate : joint.coordinates()) {
                int place = places[index];
                if (place >= 0 && coordinate.lower() < coordinate.upper()) {
                    Solid carried = inertias.carried(place);
                    double sizeM =
                            Math.sqrt(6 * carried.inertia().eigen().values().length() / carried.mass());
                    double span = coordinate.upper() - coordinate.lower();
                    // A rope is not pulled in to its anchor.
                    double least = joint.type() == Joint.Type.DISTANCE
                            ? Math.min(
                                            coordinate.upper(),
                                            Kinematics.offset(scene.bodies(), joint)
                                                    .position()
                                                    .length())
                                    / 2
                            : Double.NEGATIVE_INFINITY;
                    tried.add(new Tried(
                            joint,
                            coordinate,
                            least,
                            coordinate.turns()
                                    ? Math.toRadians(1)
                                    : Math.min(LONGEST_SPAN_M, Double.isFinite(span) ? span : sizeM) / 100,
                            bodies,
                            looped.contains(coordinate.name()),
                            inertias.most(place)));
                }
                index++;
            }
        }
    }
}
