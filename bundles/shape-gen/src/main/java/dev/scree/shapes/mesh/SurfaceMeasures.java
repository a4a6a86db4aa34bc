package dev.scree.shapes.mesh;

import java.util.Arrays;

/**
 * What the triangles of a closed mesh say of its surface.
 *
 * @param angularityDeg the 95th percentile of the angle between neighbouring triangles
 */
record SurfaceMeasures(double area, double angularityDeg) {
    private static final double PERCENTILE = 0.95;
    /** Folds are counted by the chord between their normals, which is at most 2. A bin is about 0.03 degrees. */
    private static final int BINS = 4096;

    static SurfaceMeasures of(double[] points, int[] triangles) {
        float[] normals = new float[triangles.length];
        double area = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            area += normal(points, triangles, i, normals);
        }
        int[] folds = countFolds(points.length / 3, triangles, normals);
        int left = (int) Math.ceil(PERCENTILE * triangles.length / 2);
        int bin = 0;
        while (left > folds[bin]) {
            left -= folds[bin++];
        }
        return new SurfaceMeasures(area, Math.toDegrees(2 * StrictMath.asin(Math.min(1, (bin + 0.5) / BINS))));
    }

    /** Stores a triangle's unit normal, and returns its area. */
    private static double normal(double[] points, int[] triangles, int at, float[] normals) {
        int a = 3 * triangles[at];
        int b = 3 * triangles[at + 1];
        int c = 3 * triangles[at + 2];
        double ux = points[b] - points[a];
        double uy = points[b + 1] - points[a + 1];
        double uz = points[b + 2] - points[a + 2];
        double vx = points[c] - points[a];
        double vy = points[c + 1] - points[a + 1];
        double vz = points[c + 2] - points[a + 2];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        double length = Math.sqrt(x * x + y * y + z * z);
        double perLength = 1 / length;
        normals[at] = (float) (x * perLength);
        normals[at + 1] = (float) (y * perLength);
        normals[at + 2] = (float) (z * perLength);
        return length / 2;
    }

    /** Pairs the two sides of each edge, through a short list at its lower vertex of the sides seen so far. */
    private static int[] countFolds(int vertices, int[] triangles, float[] normals) {
        int[] folds = new int[BINS + 1];
        int[] latest = new int[vertices];
        Arrays.fill(latest, -1);
        int[] earlier = new int[triangles.length];
        int[] higher = new int[triangles.length];
        for (int side = 0; side < triangles.length; side++) {
            int from = triangles[side];
            int to = triangles[side % 3 == 2 ? side - 2 : side + 1];
            int low = Math.min(from, to);
            int high = Math.max(from, to);
            int twin = latest[low];
            while (twin >= 0 && higher[twin] != high) {
                twin = earlier[twin];
            }
            if (twin >= 0) {
                folds[bin(normals, side - side % 3, twin - twin % 3)]++;
            } else {
                higher[side] = high;
                earlier[side] = latest[low];
                latest[low] = side;
            }
        }
        return folds;
    }

    private static int bin(float[] normals, int first, int second) {
        float x = normals[first] - normals[second];
        float y = normals[first + 1] - normals[second + 1];
        float z = normals[first + 2] - normals[second + 2];
        return (int) (Math.sqrt(x * x + y * y + z * z) * BINS / 2);
    }
}
