package dev.scree.replay;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Joint;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A joint, or one of its coordinates, in the frame of the body that it moves.
 *
 * @param axis about or along which the body goes as the coordinate rises; zero for a joint that has none
 */
public record ReplayJoint(String name, int body, Vec3 pointM, Vec3 axis, boolean turns) {
    /** @param moving the scene's indices of the run's bodies, in rising order */
    static Stream<ReplayJoint> of(Joint joint, int[] moving) {
        boolean second = Arrays.binarySearch(moving, joint.bodyB()) >= 0;
        int body = Arrays.binarySearch(moving, second ? joint.bodyB() : joint.bodyA());
        Pose frame = second ? joint.frameB() : joint.frameA();
        List<ReplayJoint> coordinates = joint.coordinates().stream()
                .map(each -> new ReplayJoint(
                        each.name(),
                        body,
                        frame.position(),
                        frame.rotation()
                                .rotate(List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)
                                        .get(each.axis().direction()))
                                .times(second ? 1 : -1),
                        each.turns()))
                .toList();
        if (body < 0) {
            return Stream.of();
        }
        return coordinates.isEmpty()
                ? Stream.of(new ReplayJoint(joint.path(), body, frame.position(), Vec3.ZERO, false))
                : coordinates.stream();
    }
}
