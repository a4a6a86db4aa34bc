package dev.scree.sand.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.sand.solver.Obstacle;
import dev.scree.sand.wind.Region;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An obstacle as a scene gives it. Its surface is of the material of the grain that touches it.
 *
 * @param size as {@link SandObstacle#sizeM()} has it
 * @param friction replaces the grain's own, if present
 * @param shell present exactly for a tool
 */
public record Prop(
        String name,
        SandObstacle.Kind kind,
        Obstacle obstacle,
        Vec3 size,
        @Nullable Double friction,
        @Nullable Shell shell) {
    /**
     * A tool's triangles, in its own frame.
     *
     * @param look the same, or a cage in place of a hollow tool
     */
    public record Shell(TriangleMesh surface, TriangleMesh look) {}

    /** At the start. */
    public Pose pose() {
        return obstacle.origin();
    }

    /** The box around it at a pose, unless it is endless. */
    public Region regionAt(Pose pose) {
        double[] corners = new double[6];
        Arrays.setAll(corners, at -> {
            double sign = at < 3 ? -1 : 1;
            Vec3 axis =
                    List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z).get(at % 3).times(sign);
            return pose.position().get(at % 3)
                    + sign * obstacle.surface().extent(pose.rotation().inverse().rotate(axis));
        });
        return new Region(Vec3.from(corners, 0), Vec3.from(corners, 3));
    }
}
