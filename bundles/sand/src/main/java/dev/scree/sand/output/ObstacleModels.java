package dev.scree.sand.output;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Tessellation;
import dev.scree.sand.scene.Cage;
import dev.scree.sand.scene.Prop;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.wind.Up;
import java.util.List;

/** Obstacles as things to draw. The sides and the lid of a box are left out, since they would hide the grains. */
final class ObstacleModels {
    /** An endless plane is drawn this many times as wide as the scene. */
    private static final double PLANE_WIDTHS = 4;

    private ObstacleModels() {}

    static List<SandObstacle> visible(List<SandObstacle> obstacles) {
        return obstacles.stream()
                .filter(obstacle -> obstacle.kind() != SandObstacle.Kind.WALL)
                .toList();
    }

    static TriangleMesh outline(SandGauge gauge) {
        return Cage.around(gauge.bounds().minM(), gauge.bounds().maxM());
    }

    /** In the obstacle's own frame. A hollow tool has its true walls. */
    static TriangleMesh mesh(SandObstacle obstacle, SandScene scene) {
        for (Prop prop : scene.props()) {
            if (prop.shell() != null && prop.name().equals(obstacle.name())) {
                return prop.shell().surface();
            }
        }
        if (obstacle.kind() == SandObstacle.Kind.SPHERE) {
            return Tessellation.mesh(new Shape.Sphere(obstacle.sizeM().x() / 2));
        }
        double endless = PLANE_WIDTHS * scene.bounds().size().length()
                + 2 * obstacle.pose().position().minus(scene.bounds().center()).length();
        boolean plane = obstacle.kind() == SandObstacle.Kind.PLANE;
        float x = (float) (plane ? endless : obstacle.sizeM().x()) / 2;
        float y = (float) (plane ? endless : obstacle.sizeM().y()) / 2;
        return new TriangleMesh(new float[] {-x, -y, 0, x, -y, 0, x, y, 0, -x, y, 0}, new int[] {0, 1, 2, 0, 2, 3});
    }

    /** Turns a scene so that Z is up, as replays and pictures have it. */
    static Pose upright(SandScene scene) {
        return scene.up() == Up.Z ? Pose.IDENTITY : new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_X, Math.PI / 2));
    }

    static Vec3 point(float[] flat, int index) {
        return new Vec3(flat[3 * index], flat[3 * index + 1], flat[3 * index + 2]);
    }

    static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int at = 0; at < values.length; at++) {
            floats[at] = (float) values[at];
        }
        return floats;
    }
}
