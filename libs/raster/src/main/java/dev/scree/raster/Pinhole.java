package dev.scree.raster;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * Draws into a depth buffer in perspective. Each pixel's ray meets the true surface, so that depths are exact. Points
 * are in the camera's pixels, from the eye, which looks along -z.
 */
final class Pinhole {
    /** Closes the hairline gaps that rounding would leave between triangles. */
    private static final double EDGE_SLACK = 1e-9;

    /** In focal lengths. It only keeps the bounds of a triangle that passes the eye finite. */
    private static final double NEAREST = 1e-9;

    private final DepthBuffer buffer;
    private final Camera camera;
    private final double focal;
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final Vector3d acrossA = new Vector3d();
    private final Vector3d acrossB = new Vector3d();
    private final Vector3d acrossC = new Vector3d();

    // The bounds of what is being drawn, from the picture's middle.
    private double left;
    private double right;
    private double top;
    private double bottom;

    Pinhole(DepthBuffer buffer) {
        this.buffer = buffer;
        camera = buffer.camera;
        focal = camera.focalPixels();
    }

    void draw(Model model, int index, Matrix4x3dc turn) {
        Vec3 eye = new Vec3(camera.width() / 2.0, camera.height() / 2.0, focal);
        Matrix4x3dc place = PointMaps.of(point -> camera.project(model.pose().transform(point.times(model.scale())))
                .minus(eye));
        Visual.Exact exact = model.exact();
        if (exact == null) {
            buffer.culling.forEachShown(model.mesh(), place, corner -> fill(model.mesh(), corner, turn, index));
        } else {
            boundRound(exact.shape() instanceof Shape.Plane ? new float[0] : model.mesh().points, place);
            trace(exact, new Matrix4x3d(place).mul(PointMaps.of(exact::toMesh)), index);
        }
    }

    private void fill(ShadedMesh mesh, int corner, Matrix4x3dc turn, int model) {
        load(a, 3 * mesh.triangles[corner]);
        load(b, 3 * mesh.triangles[corner + 1]);
        load(c, 3 * mesh.triangles[corner + 2]);
        clearBounds();
        boundEdge(a, b);
        boundEdge(b, c);
        boundEdge(c, a);
        int firstX = first(left, camera.width());
        int lastX = last(right, camera.width());
        int lastY = last(bottom, camera.height());
        if (firstX > lastX || first(top, camera.height()) > lastY) {
            return;
        }
        // A ray's products with these are its weights of the three corners.
        b.cross(c, acrossA);
        c.cross(a, acrossB);
        a.cross(b, acrossC);
        double volume = a.dot(acrossA);
        boolean turned = false;
        for (int y = first(top, camera.height()); y <= lastY; y++) {
            double down = y + 0.5 - camera.height() / 2.0;
            for (int x = firstX; x <= lastX; x++) {
                double across = x + 0.5 - camera.width() / 2.0;
                double ofB = acrossB.dot(across, down, -focal);
                double ofC = acrossC.dot(across, down, -focal);
                double whole = acrossA.dot(across, down, -focal) + ofB + ofC;
                ofB /= whole;
                ofC /= whole;
                if (ofB >= -EDGE_SLACK && ofC >= -EDGE_SLACK && ofB + ofC <= 1 + EDGE_SLACK && volume / whole > 0) {
                    if (!turned) {
                        buffer.turnNormals(mesh, corner, turn, Math.signum(volume));
                        turned = true;
                    }
                    buffer.plot(y * camera.width() + x, (float) (-focal * volume / whole), model, ofB, ofC);
                }
            }
        }
    }

    private void trace(Visual.Exact exact, Matrix4x3dc toView, int model) {
        Matrix4x3dc toShape = toView.invert(new Matrix4x3d());
        Matrix4x3dc turnNormal = toView.normal(new Matrix4x3d());
        Vec3 origin = vectorOf(toShape.getTranslation(a));
        for (int y = first(top, camera.height()); y <= last(bottom, camera.height()); y++) {
            for (int x = first(left, camera.width()); x <= last(right, camera.width()); x++) {
                b.set(x + 0.5 - camera.width() / 2.0, y + 0.5 - camera.height() / 2.0, -focal);
                RayHit hit = new RayHit(exact.shape(), origin, vectorOf(toShape.transformDirection(b, a)));
                turnNormal.transformDirection(c.set(hit.normal.x(), hit.normal.y(), hit.normal.z()));
                buffer.plot(
                        y * camera.width() + x,
                        (float) (-focal * hit.distance),
                        model,
                        c.normalize(c.dot(b) > 0 ? -1 : 1));
            }
        }
    }

    /** A round shape bulges a little past its mesh. One that passes the eye, or has no end, may cover any pixel. */
    private void boundRound(float[] points, Matrix4x3dc place) {
        int numbers = points.length;
        clearBounds();
        int ahead = 0;
        for (int i = 0; i < numbers; i += 3) {
            place.transformPosition(a.set(points[i], points[i + 1], points[i + 2]));
            boundEdge(a, a);
            ahead += a.z < 0 ? 3 : 0;
        }
        boolean everywhere = numbers == 0 || (ahead > 0 && ahead < numbers);
        double margin = Math.max(0, Math.max(right - left, bottom - top)) / 8;
        left = everywhere ? -camera.width() : left - margin;
        right = everywhere ? camera.width() : right + margin;
        top = everywhere ? -camera.height() : top - margin;
        bottom = everywhere ? camera.height() : bottom + margin;
    }

    private void clearBounds() {
        left = Double.POSITIVE_INFINITY;
        top = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        bottom = Double.NEGATIVE_INFINITY;
    }

    /** Takes in an edge's start, and where the edge passes the eye. */
    private void boundEdge(Vector3d from, Vector3d to) {
        double near = -NEAREST * focal;
        if (from.z <= near) {
            bound(from.x, from.y, from.z);
        }
        if ((from.z <= near) != (to.z <= near)) {
            double share = (near - from.z) / (to.z - from.z);
            bound(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), near);
        }
    }

    private void bound(double x, double y, double z) {
        double scale = -focal / z;
        left = Math.min(left, scale * x);
        right = Math.max(right, scale * x);
        top = Math.min(top, scale * y);
        bottom = Math.max(bottom, scale * y);
    }

    private void load(Vector3d point, int at) {
        double[] placed = buffer.culling.placed;
        point.set(placed[at], placed[at + 1], placed[at + 2]);
    }

    private static int first(double from, int size) {
        return Culling.first(from + size / 2.0);
    }

    private static int last(double to, int size) {
        return Culling.last(to + size / 2.0, size);
    }

    private static Vec3 vectorOf(Vector3d vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }
}
