package dev.scree.raster;

import java.util.function.IntConsumer;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** Passes over the triangles that lie between the middles of pixels, or behind what is drawn already. Most of a bed's do. */
final class Culling {
    private static final double EDGE_SLACK = 1e-6;

    /** The x, y and z of the mesh's points after they were placed. Only those of offered triangles are up to date. */
    double[] placed = new double[0];

    private final Camera camera;
    private final float[] depths;
    private final Vector3d point = new Vector3d();

    /** For each point: the first column at or past it, the last before it, and the same rows. */
    private int[] cells = new int[0];

    Culling(Camera camera, float[] depths) {
        this.camera = camera;
        this.depths = depths;
    }

    static int first(double from) {
        return Math.max(0, (int) Math.ceil(from - 0.5 - EDGE_SLACK));
    }

    static int last(double to, int size) {
        return Math.min(size - 1, (int) Math.floor(to - 0.5 + EDGE_SLACK));
    }

    /**
     * Offers the first corner of each triangle that may show, the nearer half of the mesh first.
     *
     * @param place into pixels: from the picture's corner, or in perspective from the pinhole
     */
    void forEachShown(ShadedMesh mesh, Matrix4x3dc place, IntConsumer fill) {
        if (placed.length < mesh.points.length) {
            placed = new double[mesh.points.length];
            cells = new int[mesh.points.length / 3 * 4];
        }
        double scale = place.getScale(point).x;
        double middle = place.transformPosition(PointMaps.set(point, mesh.box.center())).z;
        for (int half = 0; half < 2; half++) {
            for (MeshPatch patch : mesh.patches()) {
                place.transformPosition(PointMaps.set(point, patch.center));
                double radius = scale * patch.radius;
                boolean ahead = camera.isParallel() || point.z + radius < 0;
                if ((point.z >= middle) == (half == 0) && (ahead ? !hidesBall(radius) : point.z < radius)) {
                    offer(mesh, patch, place, ahead, fill);
                }
            }
        }
    }

    private void offer(ShadedMesh mesh, MeshPatch patch, Matrix4x3dc place, boolean ahead, IntConsumer fill) {
        for (int index : patch.points) {
            place.transformPosition(
                    point.set(mesh.points[3 * index], mesh.points[3 * index + 1], mesh.points[3 * index + 2]));
            placed[3 * index] = point.x;
            placed[3 * index + 1] = point.y;
            placed[3 * index + 2] = point.z;
            double x = onPicture(point.x, point.z, camera.width());
            double y = onPicture(point.y, point.z, camera.height());
            cells[4 * index] = first(x);
            cells[4 * index + 1] = last(x, camera.width());
            cells[4 * index + 2] = first(y);
            cells[4 * index + 3] = last(y, camera.height());
        }
        for (int corner : patch.corners) {
            if (!ahead || !hides(mesh.triangles[corner], mesh.triangles[corner + 1], mesh.triangles[corner + 2])) {
                fill.accept(corner);
            }
        }
    }

    private double onPicture(double across, double z, int size) {
        return camera.isParallel() ? across : size / 2.0 - camera.focalPixels() * across / z;
    }

    /** The ball around the point that was placed last. */
    private boolean hidesBall(double radius) {
        return hides(
                first(edge(point.x, -radius, camera.width())),
                last(edge(point.x, radius, camera.width()), camera.width()),
                first(edge(point.y, -radius, camera.height())),
                last(edge(point.y, radius, camera.height()), camera.height()),
                point.z + radius);
    }

    /** Of the cube around the ball: its near face reaches farthest away from the middle, and its far face least. */
    private double edge(double across, double reach, int size) {
        return onPicture(across + reach, point.z + Math.copySign(reach, (across + reach) * reach), size);
    }

    private boolean hides(int a, int b, int c) {
        double nearer = placed[3 * a + 2] > placed[3 * b + 2] ? placed[3 * a + 2] : placed[3 * b + 2];
        return hides(
                Math.min(cells[4 * a], Math.min(cells[4 * b], cells[4 * c])),
                Math.max(cells[4 * a + 1], Math.max(cells[4 * b + 1], cells[4 * c + 1])),
                Math.min(cells[4 * a + 2], Math.min(cells[4 * b + 2], cells[4 * c + 2])),
                Math.max(cells[4 * a + 3], Math.max(cells[4 * b + 3], cells[4 * c + 3])),
                nearer > placed[3 * c + 2] ? nearer : placed[3 * c + 2]);
    }

    private boolean hides(int left, int right, int top, int bottom, double nearest) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (depths[y * camera.width() + x] <= nearest) {
                    return false;
                }
            }
        }
        return true;
    }
}
