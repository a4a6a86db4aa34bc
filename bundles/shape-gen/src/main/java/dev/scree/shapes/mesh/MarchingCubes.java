package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainBody;
import dev.scree.api.math.Vec3;
import java.util.Arrays;

/** Meshes a level set by walking from cell to cell along it, so that only cells on the surface are sampled. For one thread. */
final class MarchingCubes {
    /** Keeps vertices this share of a cell from the nodes, so that no triangle collapses. */
    private static final double CLEARANCE = 0.02;

    private static final int FIRST_CAPACITY = 1 << 16;
    /** A slot's marks are the vertices on its three edges, plus one, and whether its cell was queued. */
    private static final int MARKS = 4;

    private static final int QUEUED = 3;
    /** The most that one cell can add to any array. */
    private static final int HEADROOM = 36;

    private final SampledGrid grid;
    /** From a cell's lowest node to each of its corners. */
    private final int[] cornerSteps = new int[8];

    private final int[] edgeVertices = new int[CubeCases.EDGE_NUMBERS];
    private int[] marks = new int[FIRST_CAPACITY];
    private int[] queue = new int[FIRST_CAPACITY];
    private double[] points = new double[FIRST_CAPACITY];
    private int[] triangles = new int[FIRST_CAPACITY];
    /** The slots of the eight corners of each cell in the current wave. */
    private int[] cornerSlots = new int[FIRST_CAPACITY];

    private int queued;
    private int pointCount;
    private int cornerCount;

    /** For at most so many cells from -1 to 1 on any axis. */
    MarchingCubes(double mostCellsAcross) {
        grid = new SampledGrid(mostCellsAcross);
        Arrays.setAll(
                cornerSteps,
                corner -> (corner & 1) * grid.step(0)
                        + ((corner >> 1) & 1) * grid.step(1)
                        + (corner >> 2) * grid.step(2));
    }

    /** A closed, outward mesh. Its arrays are the caller's to change. */
    @SuppressWarnings("ArrayRecordComponent") // A carrier between two steps, never compared.
    record Mesh(double[] points, int[] triangles) {}

    /** The surface around the origin, with so many cells from -1 to 1 on each axis. */
    Mesh mesh(GrainBody.Field field, Vec3 cellsAcross) {
        Arrays.fill(marks, 0, Math.min(marks.length, MARKS * grid.slotCount()), 0);
        grid.start(field, cellsAcross);
        queued = 0;
        pointCount = 0;
        cornerCount = 0;
        int start = lastInsideAlongX();
        makeRoom(1);
        enqueue(start);
        for (int done = 0; done < queued; ) {
            int end = queued;
            findCorners(done, end);
            grid.sample();
            makeRoom(end - done);
            marchWave(done, end);
            done = end;
        }
        return new Mesh(Arrays.copyOf(points, 3 * pointCount), Arrays.copyOf(triangles, cornerCount));
    }

    private int lastInsideAlongX() {
        int node = grid.origin();
        if (!isInside(node)) {
            throw new IllegalArgumentException("the body does not hold the origin");
        }
        while (isInside(node + grid.step(0))) {
            node += grid.step(0);
        }
        return node;
    }

    private boolean isInside(int node) {
        int slot = grid.slot(node);
        grid.sample();
        return grid.level(slot) < 0;
    }

    private void findCorners(int from, int to) {
        cornerSlots = withRoom(cornerSlots, 8 * (to - from));
        for (int cell = from; cell < to; cell++) {
            for (int corner = 0; corner < 8; corner++) {
                cornerSlots[8 * (cell - from) + corner] = grid.slot(queue[cell] + cornerSteps[corner]);
            }
        }
    }

    private void marchWave(int from, int to) {
        for (int cell = from; cell < to; cell++) {
            march(queue[cell], 8 * (cell - from));
        }
    }

    /** {@code corners} is where the cell's corners start in {@link #cornerSlots}. */
    private void march(int node, int corners) {
        int inside = 0;
        for (int corner = 0; corner < 8; corner++) {
            inside |= (grid.level(cornerSlots[corners + corner]) < 0 ? 1 : 0) << corner;
        }
        for (int edge : CubeCases.EDGES[inside]) {
            int mark = MARKS * cornerSlots[corners + (edge >> 2)] + (edge & 3);
            if (marks[mark] == 0) {
                addVertex(node, corners, edge >> 2, edge & 3);
                marks[mark] = pointCount;
            }
            edgeVertices[edge] = marks[mark] - 1;
        }
        for (int edge : CubeCases.TRIANGLES[inside]) {
            triangles[cornerCount++] = edgeVertices[edge];
        }
        for (int faces = CubeCases.FACES[inside]; faces != 0; faces &= faces - 1) {
            int face = Integer.numberOfTrailingZeros(faces);
            enqueue(node + (2 * (face & 1) - 1) * grid.step(face >> 1));
        }
    }

    private void enqueue(int node) {
        int mark = MARKS * grid.slot(node) + QUEUED;
        if (marks[mark] == 0) {
            marks[mark] = 1;
            queue[queued++] = node;
        }
    }

    private void addVertex(int cell, int corners, int corner, int axis) {
        double from = grid.level(cornerSlots[corners + corner]);
        double part = from / (from - grid.level(cornerSlots[corners + (corner | (1 << axis))]));
        int node = cell + cornerSteps[corner];
        int at = 3 * pointCount++;
        points[at] = grid.coordinate(node, 0);
        points[at + 1] = grid.coordinate(node, 1);
        points[at + 2] = grid.coordinate(node, 2);
        // Written so that a level that is not a number still gives a point on the edge.
        points[at + axis] +=
                grid.cellSize(axis) * (part > 1 - CLEARANCE ? 1 - CLEARANCE : part > CLEARANCE ? part : CLEARANCE);
    }

    private void makeRoom(int cells) {
        int room = HEADROOM * cells;
        marks = withRoom(marks, MARKS * grid.slotCount() + room);
        queue = withRoom(queue, queued + room);
        triangles = withRoom(triangles, cornerCount + room);
        if (points.length < 3 * pointCount + room) {
            points = Arrays.copyOf(points, 2 * (3 * pointCount + room));
        }
    }

    private static int[] withRoom(int[] array, int length) {
        return array.length < length ? Arrays.copyOf(array, 2 * length) : array;
    }
}
