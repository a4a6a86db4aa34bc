package dev.scree.raster;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import dev.scree.geometry.Bounds;
import org.jspecify.annotations.Nullable;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mesh in the world: scaled, then placed. Models may share a mesh.
 *
 * @param exact what a pinhole camera draws in place of the mesh
 */
public record Model(ShadedMesh mesh, Pose pose, double scale, Finish finish, Visual.@Nullable Exact exact) {
    private static final ShadedMesh SQUARE = new ShadedMesh(
            new TriangleMesh(new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}, new int[] {0, 1, 2, 0, 2, 3}), 0);
    /** In view widths: enough to fill a view that looks down by a degree or two. */
    private static final double PLANE_REACH = 50;

    public Model(ShadedMesh mesh, Pose pose, double scale, Finish finish) {
        this(mesh, pose, scale, finish, null);
    }

    /** The plane z = 0 of the pose, as far as the camera sees it. */
    public static Model plane(Pose pose, Camera camera, Finish finish) {
        Vec3 beneath = pose.inverse().transform(camera.target());
        return new Model(
                SQUARE,
                pose.times(Pose.at(beneath.x(), beneath.y(), 0)),
                PLANE_REACH * camera.width() * camera.metersPerPixel(),
                finish, Visual.Exact.of(new Shape.Plane()).orElseThrow());
    }

    /** The box around its points in the world. */
    public Bounds bounds() {
        Matrix4x3dc place = PointMaps.of(point -> pose.transform(point.times(scale)));
        Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int i = 0; i < mesh.points.length; i += 3) {
            place.transformPosition(point.set(mesh.points[i], mesh.points[i + 1], mesh.points[i + 2]));
            least.min(point);
            most.max(point);
        }
        return new Bounds(new Vec3(least.x, least.y, least.z), new Vec3(most.x, most.y, most.z));
    }

    /** Its points in the world. */
    public Stream<Vec3> points() {
        return IntStream.range(0, mesh.points.length / 3)
                .mapToObj(index -> pose.transform(mesh.point(index).times(scale)));
    }
}
