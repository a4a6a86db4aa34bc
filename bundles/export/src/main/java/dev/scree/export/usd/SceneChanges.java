package dev.scree.export.usd;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Kinematics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a suite's scene differs from its file's, where a layer can say so without restating any of the file's physics. The
 * file's bodies stay where they are, and all else moves the other way.
 *
 * @param offsetM from the file's origin to the scene's
 * @param removed the paths of bodies and joints
 * @param stopped the paths of bodies that lose their start velocities
 * @param added static bodies, about the file's origin
 */
record SceneChanges(Vec3 offsetM, Set<String> removed, Set<String> stopped, List<Body> added) {
    private static final double SAME_PLACE_M = 1e-9;

    /** Empty if the scene differs in another way. */
    static Optional<SceneChanges> between(Scene source, Scene scene) {
        Map<String, Body> originals = new HashMap<>();
        source.bodies().forEach(body -> originals.put(body.path(), body));
        Map<Boolean, List<Body>> isKept = scene.bodies().stream()
                .collect(Collectors.partitioningBy(body -> isMadeAlike(originals.get(body.path()), body)));
        List<Body> kept = isKept.getOrDefault(true, List.of());
        List<Body> added = isKept.getOrDefault(false, List.of());
        if (kept.isEmpty()
                || !source.deformables().isEmpty()
                || added.stream().anyMatch(body -> body.motion() != Body.Motion.STATIC)) {
            return Optional.empty();
        }
        Function<Body, Body> original = body -> Objects.requireNonNull(originals.get(body.path()));
        Function<Body, Vec3> shift =
                body -> body.pose().position().minus(original.apply(body).pose().position());
        Vec3 offset = shift.apply(kept.get(0));
        Set<String> keptPaths = kept.stream().map(Body::path).collect(Collectors.toSet());
        List<Body> stopped = kept.stream()
                .filter(body -> !velocities(body).equals(velocities(original.apply(body))))
                .toList();
        boolean expressible =
                kept.stream().allMatch(body -> shift.apply(body).minus(offset).length() < SAME_PLACE_M)
                        && stopped.stream().allMatch(Kinematics::isStill)
                        && joints(source).containsAll(joints(scene))
                        && pairs(source, keptPaths).equals(pairs(scene, keptPaths));
        Set<String> removed = new TreeSet<>(originals.keySet());
        removed.removeAll(keptPaths);
        source.joints().forEach(joint -> removed.add(joint.path()));
        scene.joints().forEach(joint -> removed.remove(joint.path()));
        // Switching a prim off takes all below it along, and cannot reach one instance of a PointInstancer.
        boolean separable = removed.stream()
                        .noneMatch(path ->
                                path.contains("[") || keptPaths.stream().anyMatch(each -> each.startsWith(path + "/")))
                && keptPaths.stream().noneMatch(path -> path.contains("["));
        Pose back = new Pose(offset.times(-1), Quat.IDENTITY);
        return expressible && separable
                ? Optional.of(new SceneChanges(
                        offset,
                        removed,
                        stopped.stream().map(Body::path).collect(Collectors.toSet()),
                        added.stream()
                                .map(body -> body.toBuilder()
                                        .pose(back.times(body.pose()))
                                        .build())
                                .toList()))
                : Optional.empty();
    }

    /** Rolling resistance aside, which an engine's layer adds. */
    private static boolean isMadeAlike(@Nullable Body original, Body body) {
        return original != null
                && make(original).equals(make(body))
                && original.pose()
                                .rotation()
                                .inverse()
                                .times(body.pose().rotation())
                                .toRotationVector()
                                .length()
                        < SAME_PLACE_M;
    }

    private static List<Object> make(Body body) {
        return List.of(
                body.motion(),
                body.mass(),
                body.linearDampingPerS(),
                body.angularDampingPerS(),
                body.colliders().stream()
                        .map(collider -> List.of(
                                collider.shape(),
                                collider.pose(),
                                collider.material().toBuilder()
                                        .rollingResistanceM(0)
                                        .build()))
                        .toList());
    }

    private static List<Vec3> velocities(Body body) {
        return List.of(
                body.linearVelocityMps().plus(Vec3.ZERO),
                body.angularVelocityRadps().plus(Vec3.ZERO));
    }

    private static Set<List<Object>> joints(Scene scene) {
        return scene.joints().stream()
                .map(joint -> List.of(
                        joint.path(),
                        joint.type(),
                        joint.frameA(),
                        joint.frameB(),
                        joint.coordinates().stream()
                                .map(each -> List.of(each.drive(), each.damping(), each.friction(), each.mostSpeed()))
                                .toList()))
                .collect(Collectors.toSet());
    }

    private static Set<List<String>> pairs(Scene scene, Set<String> among) {
        return scene.filteredPairs().stream()
                .map(pair -> Stream.of(pair.first(), pair.second())
                        .map(body -> scene.bodies().get(body).path())
                        .sorted()
                        .toList())
                .filter(among::containsAll)
                .collect(Collectors.toSet());
    }
}
