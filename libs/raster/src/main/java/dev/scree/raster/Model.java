package dev.scree.raster;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mesh in the world: scaled, then placed. Models may share a mesh. */
public record Model(ShadedMesh mesh, Pose pose, double scale, Finish finish) {
    private static final ShadedMesh SQUARE = new ShadedMesh(
            new TriangleMesh(new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}, new int[] {0, 1, 2, 0, 2, 3}), 0);
    /** In view widths: enough to fill a view that looks down by a degree or two. */
    private static final double PLANE_REACH = 50;

    /** The plane z = 0 of the pose, as far as the camera sees it. */
    public static Model plane(Pose pose, Camera camera, Finish finish) {
        Vec3 beneath = pose.inverse().transform(camera.target());
        return new Model(
                SQUARE,
                pose.times(Pose.at(beneath.x(), beneath.y(), 0)),
                PLANE_REACH * camera.width() * camera.metersPerPixel(),
                finish);
    }

    /** Its points in the world. */
    public Stream<Vec3> points() {
        return IntStream.range(0, mesh.points.length / 3)
                .mapToObj(index -> pose.transform(mesh.point(index).times(scale)));
    }
}
