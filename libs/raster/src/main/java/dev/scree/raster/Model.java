package dev.scree.raster;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Bounds;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
                finish,
                Visual.Exact.of(new Shape.Plane()).orElseThrow());
    }

    /** A box around it in the world, which is quick to find and may be too large. */
    public Bounds looseBounds() {
        Vec3 half = mesh.box.size().times(scale / 2);
        Vec3 center = mesh.box.center().times(scale);
        return Bounds.of(IntStream.range(0, 8)
                .mapToObj(corner -> pose.transform(center.plus(new Vec3(
                        (corner & 1) == 0 ? half.x() : -half.x(),
                        (corner & 2) == 0 ? half.y() : -half.y(),
                        (corner & 4) == 0 ? half.z() : -half.z())))));
    }

    /** Its points in the world. */
    public Stream<Vec3> points() {
        return IntStream.range(0, mesh.points.length / 3)
                .mapToObj(index -> pose.transform(mesh.point(index).times(scale)));
    }
}
