package dev.scree.shapes.mesh;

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
        double[] normals = new double[triangles.length];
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
    private static double normal(double[] points, int[] triangles, int at, double[] normals) {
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
        normals[at] = x * perLength;
        normals[at + 1] = y * perLength;
        normals[at + 2] = z * perLength;
        return length / 2;
    }

    /** Each edge is walked once upwards and once downwards. The upward sides are listed by vertex for the others to find. */
    private static int[] countFolds(int vertices, int[] triangles, double[] normals) {
        Sides sides = new Sides(vertices, triangles.length / 2);
        for (int i = 0; i < triangles.length; i += 3) {
            sides.add(triangles[i], triangles[i + 1], i);
            sides.add(triangles[i + 1], triangles[i + 2], i);
            sides.add(triangles[i + 2], triangles[i], i);
        }
        int[] folds = new int[BINS + 1];
        for (int i = 0; i < sides.downCount; i += 3) {
            folds[bin(normals, sides.down[i + 2], sides.upward(sides.down[i], sides.down[i + 1]))]++;
        }
        return folds;
    }

    private static int bin(double[] normals, int first, int second) {
        double x = normals[first] - normals[second];
        double y = normals[first + 1] - normals[second + 1];
        double z = normals[first + 2] - normals[second + 2];
        return (int) (Math.sqrt(x * x + y * y + z * z) * BINS / 2);
    }

    private static final class Sides {
        /** For each vertex, where the last upward side from it is. */
        private final int[] latest;
        /** Of each upward side: where the one before it from that vertex is, its higher vertex and its triangle. */
        private final int[] up;
        /** Of each downward side: its lower vertex, its higher vertex and its triangle. */
        private final int[] down;

        private int upCount;
        private int downCount;

        Sides(int vertices, int edges) {
            latest = new int[vertices];
            up = new int[3 * edges];
            down = new int[3 * edges];
        }

        void add(int from, int to, int triangle) {
            if (from < to) {
                up[upCount] = latest[from];
                up[upCount + 1] = to;
                up[upCount + 2] = triangle;
                latest[from] = upCount;
                upCount += 3;
            } else {
                down[downCount] = to;
                down[downCount + 1] = from;
                down[downCount + 2] = triangle;
                downCount += 3;
            }
        }

        /** The triangle that walks an edge upwards, which a closed mesh always has. */
        int upward(int low, int high) {
            int side = latest[low];
            while (up[side + 1] != high) {
                side = up[side];
            }
            return up[side + 2];
        }
    }
}
