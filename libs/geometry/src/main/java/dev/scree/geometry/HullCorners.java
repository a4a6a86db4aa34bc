package dev.scree.geometry;

import java.util.Arrays;

/** Rids a hull of vertices in the middle of its faces and edges, which stay when they are added before the corners. */
final class HullCorners {
    /** A vertex less than this many lattice cells above a neighbour may be level with it. */
    private static final double LEVEL = 16;

    private HullCorners() {}

    /** Builds the hull again, if need be, with its sure corners first: then those other points are no longer outside. */
    static HullFace[] only(IntegerPoints lattice, HullFace[] faces) {
        double[] normals = new double[3 * lattice.count()];
        boolean[] doubtful = new boolean[lattice.count()];
        Arrays.fill(doubtful, true);
        for (HullFace face : faces) {
            for (int side = 0; side < 3; side++) {
                int vertex = face.corner(side);
                doubtful[vertex] = false;
                normals[3 * vertex] += face.normalX;
                normals[3 * vertex + 1] += face.normalY;
                normals[3 * vertex + 2] += face.normalZ;
            }
        }
        boolean any = false;
        for (HullFace face : faces) {
            for (int side = 0; side < 3; side++) {
                if (isLevel(lattice.coordinates, normals, face.corner(side), face.corner(side + 1))) {
                    doubtful[face.corner(side)] = true;
                    any = true;
                }
            }
        }
        return any
                ? new Quickhull(lattice, lattice.tetrahedron(), doubtful).growFarthestFirst(Integer.MAX_VALUE)
                : faces;
    }

    /** A corner stands above all its neighbours along the mean normal of its faces. */
    private static boolean isLevel(double[] points, double[] normals, int vertex, int neighbour) {
        double drop = 0;
        double squaredLength = 0;
        for (int axis = 0; axis < 3; axis++) {
            double normal = normals[3 * vertex + axis];
            drop += normal * (points[3 * vertex + axis] - points[3 * neighbour + axis]);
            squaredLength += normal * normal;
        }
        return drop * drop <= LEVEL * LEVEL * squaredLength;
    }
}
