package dev.scree.raster;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** What a camera sees at each pixel: the nearest surface's height toward the viewer, its model and its normal. */
final class DepthBuffer {
    static final float EMPTY = Float.NEGATIVE_INFINITY;
    /** Closes the hairline gaps that rounding would leave between triangles. */
    private static final double EDGE_SLACK = -1e-9;

    final Camera camera;
    /** In pixels, from the target, or in perspective from the pinhole. */
    final float[] depths;
    /** Indices into the list of models. */
    final int[] models;
    /** Three numbers a pixel, in the camera's axes, facing the viewer and not of unit length. */
    final float[] normals;

    final Culling culling;

    private final float[] cornerNormals = new float[9];

    /** Draws the models. A shadow map needs only depths, and so no surfaces. */
    DepthBuffer(Camera camera, List<Model> all, boolean withSurfaces) {
        this.camera = camera;
        depths = new float[camera.width() * camera.height()];
        models = new int[withSurfaces ? depths.length : 0];
        normals = new float[3 * models.length];
        Arrays.fill(depths, EMPTY);
        culling = new Culling(camera, depths);
        Pinhole pinhole = camera.isParallel() ? null : new Pinhole(this);
        for (int index : nearestFirst(all)) {
            Model model = all.get(index);
            Matrix4x3dc turn =
                    PointMaps.of(normal -> camera.turn(model.pose().rotation().rotate(normal)));
            if (pinhole == null) {
                draw(model, index, turn);
            } else {
                pinhole.draw(model, index, turn);
            }
        }
    }

    /** In this order, what is hidden is found so before it is drawn. */
    private int[] nearestFirst(List<Model> all) {
        double[] heights = all.stream()
                .mapToDouble(model -> camera.project(model.pose().position()).z())
                .toArray();
        return IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -heights[index]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The size of a pixel at a depth, over that at the target. */
    double spreadAt(double depth) {
        return camera.isParallel() ? 1 : -depth / camera.focalPixels();
    }

    /** What a pixel shows, as {@link Camera#project} would give it. */
    Vector3d pointAt(int x, int y) {
        float depth = depthAt(x, y);
        return camera.isParallel()
                ? new Vector3d(x + 0.5, y + 0.5, depth)
                : new Vector3d(x + 0.5 - camera.width() / 2.0, y + 0.5 - camera.height() / 2.0, 0)
                        .mul(spreadAt(depth))
                        .add(camera.width() / 2.0, camera.height() / 2.0, camera.focalPixels() + depth);
    }

    /** {@link #EMPTY} beyond the edges. */
    float depthAt(int x, int y) {
        return x < 0 || y < 0 || x >= camera.width() || y >= camera.height() ? EMPTY : depths[y * camera.width() + x];
    }

    private void draw(Model model, int index, Matrix4x3dc turn) {
        Matrix4x3dc place = PointMaps.of(point -> camera.project(model.pose().transform(point.times(model.scale()))));
        culling.forEachShown(model.mesh(), place, corner -> fill(model.mesh(), corner, turn, index));
    }

    private void fill(ShadedMesh mesh, int corner, Matrix4x3dc turn, int model) {
        double[] projected = culling.placed;
        int a = 3 * mesh.triangles[corner];
        int b = 3 * mesh.triangles[corner + 1];
        int c = 3 * mesh.triangles[corner + 2];
        double abX = projected[b] - projected[a];
        double abY = projected[b + 1] - projected[a + 1];
        double acX = projected[c] - projected[a];
        double acY = projected[c + 1] - projected[a + 1];
        double area = abX * acY - abY * acX;
        int left = firstPixel(a, b, c);
        int right = lastPixel(a, b, c, camera.width());
        int top = firstPixel(a + 1, b + 1, c + 1);
        int bottom = lastPixel(a + 1, b + 1, c + 1, camera.height());
        if (left > right || top > bottom || area == 0 || !Double.isFinite(area)) {
            return;
        }
        if (models.length > 0) {
            // With y down, a face toward the viewer has a negative area. The back of an open mesh is lit too.
            turnNormals(mesh, corner, turn, -Math.signum(area));
        }
        double perArea = 1 / area;
        for (int y = top; y <= bottom; y++) {
            double dy = y + 0.5 - projected[a + 1];
            boolean entered = false;
            for (int x = left; x <= right; x++) {
                double dx = x + 0.5 - projected[a];
                double ofB = (dx * acY - dy * acX) * perArea;
                double ofC = (abX * dy - abY * dx) * perArea;
                double ofA = 1 - ofB - ofC;
                if (ofA >= EDGE_SLACK && ofB >= EDGE_SLACK && ofC >= EDGE_SLACK) {
                    entered = true;
                    plot(
                            y * camera.width() + x,
                            (float) (ofA * projected[a + 2] + ofB * projected[b + 2] + ofC * projected[c + 2]),
                            model,
                            ofB,
                            ofC);
                } else if (entered) {
                    break;
                }
            }
        }
    }

    void plot(int pixel, float depth, int model, Vector3d normal) {
        if (depth > depths[pixel]) {
            depths[pixel] = depth;
            models[pixel] = model;
            normals[3 * pixel] = (float) normal.x;
            normals[3 * pixel + 1] = (float) normal.y;
            normals[3 * pixel + 2] = (float) normal.z;
        }
    }

    /** With the normals that were last turned. */
    void plot(int pixel, float depth, int model, double ofB, double ofC) {
        if (depth > depths[pixel]) {
            depths[pixel] = depth;
            if (models.length > 0) {
                models[pixel] = model;
                float b = (float) ofB;
                float c = (float) ofC;
                float a = 1 - b - c;
                normals[3 * pixel] = a * cornerNormals[0] + b * cornerNormals[3] + c * cornerNormals[6];
                normals[3 * pixel + 1] = a * cornerNormals[1] + b * cornerNormals[4] + c * cornerNormals[7];
                normals[3 * pixel + 2] = a * cornerNormals[2] + b * cornerNormals[5] + c * cornerNormals[8];
            }
        }
    }

    void turnNormals(ShadedMesh mesh, int firstCorner, Matrix4x3dc turn, double side) {
        Vector3d normal = new Vector3d();
        for (int i = 0; i < cornerNormals.length; i += 3) {
            int at = 3 * firstCorner + i;
            turn.transformDirection(normal.set(mesh.normals[at], mesh.normals[at + 1], mesh.normals[at + 2]));
            cornerNormals[i] = (float) (side * normal.x);
            cornerNormals[i + 1] = (float) (side * normal.y);
            cornerNormals[i + 2] = (float) (side * normal.z);
        }
    }

    private int firstPixel(int a, int b, int c) {
        double[] projected = culling.placed;
        return Culling.first(Math.min(projected[a], Math.min(projected[b], projected[c])));
    }

    private int lastPixel(int a, int b, int c, int size) {
        double[] projected = culling.placed;
        return Culling.last(Math.max(projected[a], Math.max(projected[b], projected[c])), size);
    }
}
