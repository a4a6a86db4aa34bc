package dev.scree.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** Grows a hull from a tetrahedron, always by the point that lies farthest outside (Barber, Dobkin and Huhdanpaa). */
final class Quickhull {
    /** A point less than this many lattice cells outside a face may be there by rounding alone, and is left out. */
    private static final double OUTSIDE = 4;
    /** A vertex less than this many cells above a neighbour may be the middle of a face or of an edge. */
    private static final double CORNER = 16;
    /** More than any height on the lattice. */
    private static final double HEAD_START = 0x1p32;

    private final double[] points;
    private final boolean[] addLast;
    private final int[] nextOutside;
    private final HullFace[] newFaceFrom;
    private final List<HullFace> faces = new ArrayList<>();
    private final List<HullFace> visible = new ArrayList<>();
    private final PriorityQueue<HullFace> waiting = new PriorityQueue<>();
    private int faceCount;

    private Quickhull(Lattice lattice, boolean[] addLast, int maxVertices) {
        this.points = lattice.coordinates;
        this.addLast = addLast;
        nextOutside = new int[lattice.count()];
        newFaceFrom = new HullFace[lattice.count()];
        start(lattice.tetrahedron());
        // By Euler's formula, a closed surface of F triangles has F / 2 + 2 vertices.
        while (!waiting.isEmpty() && faceCount / 2 + 2 < maxVertices) {
            HullFace face = waiting.remove();
            if (!face.removed) {
                addEye(face);
            }
        }
        faces.removeIf(face -> face.removed);
    }

    /** Outward triangles, as indices into the points. Stops early when the hull has {@code maxVertices}. */
    static int[] triangles(double[] points, int maxVertices) {
        Lattice lattice = new Lattice(points);
        Quickhull hull = new Quickhull(lattice, new boolean[lattice.count()], maxVertices);
        boolean[] doubtful = new boolean[lattice.count()];
        if (hull.markDoubtfulPoints(doubtful)) {
            // Added after the true corners, points in the middle of faces and edges are no longer outside.
            hull = new Quickhull(lattice, doubtful, maxVertices);
        }
        int[] triangles = new int[3 * hull.faces.size()];
        int at = 0;
        for (HullFace face : hull.faces) {
            triangles[at++] = face.a;
            triangles[at++] = face.b;
            triangles[at++] = face.c;
        }
        return triangles;
    }

    private void start(int[] corners) {
        HullFace base = new HullFace(points, corners[0], corners[1], corners[2]);
        faces.add(base);
        faceCount = 1;
        for (int i = 0; i < 3; i++) {
            raise(corners[(i + 1) % 3], corners[i], corners[3], base);
        }
        joinNewFaces(1);
        for (int point = 0; point < nextOutside.length; point++) {
            assign(point, 0);
        }
        enqueueFrom(0);
    }

    private void addEye(HullFace seed) {
        int eye = seed.eye;
        int firstNew = faces.size();
        visible.clear();
        remove(seed);
        for (int i = 0; i < visible.size(); i++) {
            HullFace face = visible.get(i);
            crossEdge(face.a, face.b, eye, face.acrossAb);
            crossEdge(face.b, face.c, eye, face.acrossBc);
            crossEdge(face.c, face.a, eye, face.acrossCa);
        }
        joinNewFaces(firstNew);
        for (int i = 0; i < visible.size(); i++) {
            int point = visible.get(i).firstOutside;
            while (point != HullFace.NONE) {
                int next = nextOutside[point];
                if (point != eye) {
                    assign(point, firstNew);
                }
                point = next;
            }
        }
        enqueueFrom(firstNew);
    }

    private void remove(HullFace face) {
        face.removed = true;
        faceCount--;
        visible.add(face);
    }

    /** Spreads the visible region over an edge, or, where the edge is on the horizon, raises a face on it. */
    private void crossEdge(int from, int to, int eye, HullFace across) {
        if (across.removed) {
            return;
        }
        if (across.sees(points, eye)) {
            remove(across);
        } else {
            raise(from, to, eye, across);
        }
    }

    private void raise(int from, int to, int apex, HullFace across) {
        HullFace face = new HullFace(points, from, to, apex);
        face.acrossAb = across;
        across.join(to, face);
        newFaceFrom[from] = face;
        faces.add(face);
        faceCount++;
    }

    private void joinNewFaces(int first) {
        for (int i = first; i < faces.size(); i++) {
            HullFace face = faces.get(i);
            face.acrossBc = newFaceFrom[face.b];
            face.acrossBc.acrossCa = face;
        }
    }

    private void assign(int point, int firstFace) {
        for (int i = firstFace; i < faces.size(); i++) {
            HullFace face = faces.get(i);
            double height = face.height(points, point);
            if (height > OUTSIDE) {
                nextOutside[point] = face.firstOutside;
                face.firstOutside = point;
                double urgency = addLast[point] ? height : height + HEAD_START;
                if (urgency > face.urgency) {
                    face.urgency = urgency;
                    face.eye = point;
                }
                return;
            }
        }
    }

    private void enqueueFrom(int firstFace) {
        for (int i = firstFace; i < faces.size(); i++) {
            if (faces.get(i).eye != HullFace.NONE) {
                waiting.add(faces.get(i));
            }
        }
    }

    /**
     * Marks every point but the sure corners, which stand above all their neighbours along the mean normal of their faces.
     * Says whether it marked a vertex.
     */
    private boolean markDoubtfulPoints(boolean[] doubtful) {
        double[] normals = new double[points.length];
        Arrays.fill(doubtful, true);
        for (HullFace face : faces) {
            doubtful[face.a] = false;
            doubtful[face.b] = false;
            doubtful[face.c] = false;
            addNormal(normals, face.a, face);
            addNormal(normals, face.b, face);
            addNormal(normals, face.c, face);
        }
        boolean any = false;
        for (HullFace face : faces) {
            any |= markIfLevel(normals, face.a, face.b, doubtful);
            any |= markIfLevel(normals, face.b, face.c, doubtful);
            any |= markIfLevel(normals, face.c, face.a, doubtful);
        }
        return any;
    }

    private static void addNormal(double[] normals, int vertex, HullFace face) {
        normals[3 * vertex] += face.normalX;
        normals[3 * vertex + 1] += face.normalY;
        normals[3 * vertex + 2] += face.normalZ;
    }

    private boolean markIfLevel(double[] normals, int vertex, int neighbour, boolean[] doubtful) {
        double drop = 0;
        double squaredLength = 0;
        for (int axis = 0; axis < 3; axis++) {
            double normal = normals[3 * vertex + axis];
            drop += normal * (points[3 * vertex + axis] - points[3 * neighbour + axis]);
            squaredLength += normal * normal;
        }
        boolean level = drop * drop <= CORNER * CORNER * squaredLength;
        doubtful[vertex] |= level;
        return level;
    }
}
