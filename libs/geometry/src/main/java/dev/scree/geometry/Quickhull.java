package dev.scree.geometry;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.Queue;

/** Grows a hull from a tetrahedron, each time by the point farthest outside a face (Barber, Dobkin and Huhdanpaa). */
final class Quickhull {
    /** A point less than this many lattice cells outside a face may be there by rounding alone, and is left out. */
    private static final double OUTSIDE = 4;
    /** More than any height on the lattice. */
    private static final double HEAD_START = 0x1p32;

    private final IntegerPoints lattice;
    private final double[] points;
    private final boolean[] addLast;
    /** Removed faces that had no points waiting, and so are in no queue. */
    private final Deque<HullFace> spare = new ArrayDeque<>();

    private final int[] nextOutside;
    /** For each vertex, the latest face whose first edge starts there. */
    private final HullFace[] newFaceFrom;

    // The faces that the last point removed, and those that it raised.
    private HullFace[] visible = new HullFace[16];
    private HullFace[] raised = new HullFace[16];
    private int visibleCount;
    private int raisedCount;
    private int faceCount;
    private Queue<HullFace> waiting = new PriorityQueue<>();

    /** Starts from a tetrahedron. Marked points are added only when no other is left. */
    Quickhull(IntegerPoints lattice, int[] tetrahedron, boolean[] addLast) {
        this.lattice = lattice;
        this.points = lattice.coordinates;
        this.addLast = addLast;
        nextOutside = new int[lattice.count()];
        newFaceFrom = new HullFace[lattice.count()];
        start(tetrahedron);
    }

    Quickhull(IntegerPoints lattice, int[] tetrahedron) {
        this(lattice, tetrahedron, new boolean[lattice.count()]);
    }

    /** Adds the point that is farthest out of all, until the hull is whole or has so many vertices. */
    HullFace[] growFarthestFirst(int maxVertices) {
        return grow(maxVertices);
    }

    /** Completes the hull one region after another, which needs no heap and keeps its faces in the cache. */
    HullFace[] finishDepthFirst() {
        waiting = Collections.asLifoQueue(new ArrayDeque<>(waiting));
        return grow(Integer.MAX_VALUE);
    }

    private void start(int[] corners) {
        HullFace base = new HullFace().reset(points, corners[0], corners[1], corners[2]);
        for (int i = 0; i < 3; i++) {
            raise(corners[(i + 1) % 3], corners[i], corners[3], base);
        }
        joinRaised();
        raised[raisedCount++] = base;
        faceCount = raisedCount;
        for (int point = 0; point < nextOutside.length; point++) {
            assign(point);
        }
        enqueueRaised();
    }

    private HullFace[] grow(int maxVertices) {
        // By Euler's formula, a closed surface of F triangles has F / 2 + 2 vertices.
        while (!waiting.isEmpty() && faceCount / 2 + 2 < maxVertices) {
            HullFace face = waiting.remove();
            if (!face.removed) {
                carve(face);
                joinRaised();
                reassign(face.eye);
                enqueueRaised();
                faceCount += raisedCount - visibleCount;
            }
        }
        return collect();
    }

    /** Removes the faces that a face's eye sees, and raises one from each edge of their horizon to the eye. */
    private void carve(HullFace seed) {
        visibleCount = 0;
        raisedCount = 0;
        remove(seed);
        for (int i = 0; i < visibleCount; i++) {
            HullFace face = visible[i];
            for (int side = 0; side < 3; side++) {
                HullFace across = face.across(side);
                if (across.removed) {
                    continue;
                }
                if (across.sees(points, seed.eye)) {
                    remove(across);
                } else {
                    raise(face.corner(side), face.corner(side + 1), seed.eye, across);
                }
            }
        }
    }

    private void remove(HullFace face) {
        face.removed = true;
        if (visibleCount == visible.length) {
            visible = Arrays.copyOf(visible, 2 * visibleCount);
        }
        visible[visibleCount++] = face;
    }

    private void raise(int from, int to, int apex, HullFace across) {
        HullFace face = (spare.isEmpty() ? new HullFace() : spare.pop()).reset(points, from, to, apex);
        face.acrossAb = across;
        across.join(to, face);
        newFaceFrom[from] = face;
        if (raisedCount == raised.length) {
            raised = Arrays.copyOf(raised, 2 * raisedCount);
        }
        raised[raisedCount++] = face;
    }

    private void joinRaised() {
        for (int i = 0; i < raisedCount; i++) {
            HullFace face = raised[i];
            face.acrossBc = newFaceFrom[face.b];
            face.acrossBc.acrossCa = face;
        }
    }

    private void reassign(int eye) {
        for (int i = 0; i < visibleCount; i++) {
            int point = visible[i].firstOutside;
            if (point == HullFace.NONE) {
                spare.push(visible[i]);
            }
            while (point != HullFace.NONE) {
                int next = nextOutside[point];
                if (point != eye) {
                    assign(point);
                }
                point = next;
            }
        }
    }

    private void assign(int point) {
        double x = points[3 * point];
        double y = points[3 * point + 1];
        double z = points[3 * point + 2];
        for (int i = 0; i < raisedCount; i++) {
            HullFace face = raised[i];
            double height = face.height(x, y, z);
            if (height > OUTSIDE) {
                nextOutside[point] = face.firstOutside;
                face.firstOutside = point;
                double urgency = addLast[point] ? height : height + HEAD_START;
                if (urgency > face.urgency) {
                    face.urgency = urgency;
                    face.eye = point;
                }
                // The next point on the list is usually near this one, so this face is tried first.
                if (i > 0) {
                    raised[i] = raised[0];
                    raised[0] = face;
                }
                return;
            }
        }
    }

    private void enqueueRaised() {
        for (int i = 0; i < raisedCount; i++) {
            HullFace face = raised[i];
            if (face.eye != HullFace.NONE) {
                face.urgency = lattice.prominence(face, face.eye) + (addLast[face.eye] ? 0 : HEAD_START);
                waiting.add(face);
            }
        }
    }

    /** Finds all faces by spreading from the last one raised, marking them as removed for the while. */
    private HullFace[] collect() {
        visibleCount = 0;
        remove(raised[0]);
        for (int i = 0; i < visibleCount; i++) {
            for (int side = 0; side < 3; side++) {
                if (!visible[i].across(side).removed) {
                    remove(visible[i].across(side));
                }
            }
        }
        for (int i = 0; i < visibleCount; i++) {
            visible[i].removed = false;
        }
        return Arrays.copyOf(visible, visibleCount);
    }
}
