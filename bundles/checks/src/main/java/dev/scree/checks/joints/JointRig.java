package dev.scree.checks.joints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import java.util.stream.Collectors;
import dev.scree.api.scene.Coordinate;
import dev.scree.support.joints.Forest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.stream.IntStream;
import dev.scree.api.scene.Joint;
import dev.scree.support.joints.JointChain;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.Kinematics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import dev.scree.checks.PlainBodies;
import java.util.function.Predicate;
import dev.scree.api.scene.Scene;
import java.util.Set;
import dev.scree.geometry.Solid;
import dev.scree.checks.Subscene;
import dev.scree.support.joints.Unfolding;
import dev.scree.api.math.Vec3;

/** An asset's jointed bodies, held in the air by their base, and the scenes in which they are tried. */
final class JointRig {
    /** A slide's span counts as 100 degrees, and as no more than this. */
    private static final double LONGEST_SPAN_M = 1;

    private final Scene scene;
    private final int[] groups;
    private final List<Tried> tried = new ArrayList<>();

    JointRig(Scene asset) {
        BitSet jointed = new BitSet();
        asset.joints().stream().flatMapToInt(joint -> IntStream.of(joint.bodyA(), joint.bodyB())).filter(body -> body != Joint.WORLD).forEach(jointed::set);
        Scene pinned = pinned(Subscene.of(asset, jointed));
        Set<String> looped = loopedJoints(pinned);
        scene = pinned.toBuilder()
                .joints(pinned.joints().stream()
                        .map(joint -> joint.type() == Joint.Type.SPHERICAL && !looped.contains(joint.path()) ? JointChain.hinged(joint, 0) : joint)
                        .toList())
                .build();
        groups = rigidGroups();
        measure(looped);
    }

    static boolean isMovable(Scene scene, Joint joint) {
        return (Kinematics.isDynamic(scene.bodies(), joint.bodyA()) || Kinematics.isDynamic(scene.bodies(), joint.bodyB()))
                && (joint.type() == Joint.Type.SPHERICAL || joint.coordinates().stream().anyMatch(each -> each.lower() < each.upper()));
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
        return withDrives(scene, false, each -> false).toBuilder().gravityMps2(Vec3.ZERO).build();
    }

    /** The same, where only what is rigid with one side of a joint can hit what is rigid with the other. Any other link could be moved away. */
    Scene forSweeps() {
        Set<Set<Integer>> adjacent = scene.joints().stream()
                .map(joint -> Set.copyOf(List.of(groupOf(joint.bodyA()), groupOf(joint.bodyB()))))
                .filter(pair -> pair.size() == 2)
                .collect(Collectors.toSet());
        return colliding(served(), pair -> adjacent.contains(Set.copyOf(List.of(groupOf(pair.first()), groupOf(pair.second())))));
    }

    /** With the asset's own drives and no collisions. The suite's servos hold the joints that have none. */
    Scene driven(boolean underGravity) {
        return colliding(withDrives(scene, underGravity, each -> each.coordinate().drive().isPresent() || each.inLoop()), pair -> false).toBuilder()
                .gravityMps2(underGravity ? scene.gravityMps2() : Vec3.ZERO)
                .build();
    }

    private Scene withDrives(Scene given, boolean underGravity, Predicate<Tried> keepsItsOwn) {
        Map<Integer, Tried> byIndex = tried.stream().collect(Collectors.toMap(Tried::index, each -> each));
        return JointLosses.changed(given, (index, coordinate) -> {
            Tried each = byIndex.get(index);
            return each == null || keepsItsOwn.test(each)
                    ? coordinate
                    : coordinate.toBuilder().drive(each.follows() ? null : each.servo(underGravity)).mostSpeed(Double.POSITIVE_INFINITY).build();
        });
    }

    private static Scene colliding(Scene given, Predicate<BodyPair> kept) {
        Set<BodyPair> filtered = new LinkedHashSet<>(given.filteredPairs());
        int[] solid = IntStream.range(0, given.bodies().size()).filter(body -> !given.bodies().get(body).colliders().isEmpty()).toArray();
        for (int first : solid) {
            IntStream.of(solid).filter(second -> second > first).mapToObj(second -> new BodyPair(first, second)).filter(kept.negate()).forEach(filtered::add);
        }
        return given.toBuilder().filteredPairs(filtered).build();
    }

    private static Scene pinned(Scene part) {
        Scene still = part.toBuilder()
                .bodies(part.bodies().stream().map(body -> body.motion() == Body.Motion.KINEMATIC ? body.toBuilder().motion(Body.Motion.STATIC).build() : body).toList())
                .build();
        Scene.Builder pinned = still.toBuilder();
        Forest forest = new Forest(still);
        forest.jointed().stream().filter(forest::floats).forEach(tree -> pinned.joint(Joint.builder("/Rig/Pin" + tree.root(), Joint.Type.FIXED, Joint.WORLD, tree.root())
                .frameA(still.bodies().get(tree.root()).pose())
                .build()));
        return pinned.build();
    }

    /** Those between the two sides of a weld, by the names of their coordinates, or a ball by its path. */
    private static Set<String> loopedJoints(Scene given) {
        Forest forest = new Forest(Unfolding.whole(given).scene());
        Map<Integer, Joint> above = new HashMap<>();
        forest.jointed().forEach(tree -> tree.branches().forEach(node -> above.put(node.body(), node.inbound())));
        Set<String> looped = new HashSet<>();
        for (Joint weld : forest.loops()) {
            Set<Joint> between = new HashSet<>();
            for (int side : List.of(weld.bodyA(), weld.bodyB())) {
                for (Joint joint = above.get(side); joint != null; joint = above.get(joint.bodyA())) {
                    if (!between.remove(joint)) {
                        between.add(joint);
                    }
                }
            }
            between.forEach(joint -> looped.add(joint.path()));
        }
        return looped;
    }

    /** For each body, the least index among those that are welded to it; the world's for what cannot move. */
    private int[] rigidGroups() {
        int[] least = IntStream.range(0, scene.bodies().size()).map(body -> Kinematics.isDynamic(scene.bodies(), body) ? body : Joint.WORLD).toArray();
        for (Joint joint : scene.joints()) {
            if (joint.type() == Joint.Type.FIXED) {
                int first = joint.bodyA() == Joint.WORLD ? Joint.WORLD : least[joint.bodyA()];
                int second = joint.bodyB() == Joint.WORLD ? Joint.WORLD : least[joint.bodyB()];
                Arrays.setAll(least, body -> least[body] == Math.max(first, second) ? Math.min(first, second) : least[body]);
            }
        }
        return least;
    }

    private int groupOf(int body) {
        return body == Joint.WORLD ? Joint.WORLD : groups[body];
    }

    private void measure(Set<String> looped) {
        Unfolding unfolding = Unfolding.whole(scene);
        JointInertias inertias = new JointInertias(unfolding.scene());
        int[] places = unfolding.coordinates();
        int index = 0;
        for (Joint joint : scene.joints()) {
            int moving = groupOf(groupOf(joint.bodyB()) == Joint.WORLD ? joint.bodyA() : joint.bodyB());
            List<Integer> bodies = IntStream.range(0, groups.length).filter(body -> groups[body] == moving).boxed().toList();
            for (Coordinate coordinate : joint.coordinates()) {
                int place = places[index];
                if (place >= 0 && coordinate.lower() < coordinate.upper()) {
                    Solid carried = inertias.carried(place);
                    double sizeM = Math.sqrt(6 * carried.inertia().eigen().values().length() / carried.mass());
                    double armM = carried.center().minus(inertias.frame(place).position()).length() + sizeM / 2;
                    double span = coordinate.upper() - coordinate.lower();
// A rope is not pulled in to its anchor.
double least = joint.type() == Joint.Type.DISTANCE ? Math.min(coordinate.upper(), Kinematics.offset(scene.bodies(), joint).position().length()) / 2 : Double.NEGATIVE_INFINITY;
                    tried.add(new Tried(
                            index, coordinate, least,
                            coordinate.turns() ? Math.toRadians(1) : Math.min(LONGEST_SPAN_M, Double.isFinite(span) ? span : sizeM) / 100,
                            bodies,
                            looped.contains(coordinate.name()),
                            inertias.most(place),
                            carried.mass() * PlainBodies.GRAVITY_MPS2 * (coordinate.turns() ? armM : 1)));
                }
                index++;
            }
        }
    }
}
