package dev.scree.particles;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Finds the spheres that are near each other, in time linear in their number. Discs are spheres with z = 0.
 *
 * <p>{@link #sort} ranks the spheres so that a run of ranks is compact in space, and {@link #pairs} speaks of ranks.
 * Sorting spheres that are already in rank order leaves them so.
 */
public final class NeighborSearch {
    /** The numbers that a sphere has: x, y, z and radius. */
    public static final int WIDTH = 4;

    /** Rows of cells are ranked in strips of this many, which keeps a run of ranks from being a thin sheet. */
    private static final int STRIP = 8;

    private static final int CELLS_PER_SPHERE = 8;
    private static final int SPARE_CELLS = 512;

    private final PeriodicBox box;
    private final double[] shifts = new double[3 * 27];
    // From the fewest cells to the most; rows run along the first.
    private final GridAxis[] axes = new GridAxis[3];
    private double margin;
    private double[] sorted = new double[0];
    private int[] order = new int[0];
    private int[] cellOfSphere = new int[0];
    private int[] cellStarts = new int[0];

    public NeighborSearch(PeriodicBox box) {
        this.box = box;
        Arrays.setAll(shifts, index -> box.shift(index / 3, index % 3));
    }

    /**
     * Takes a copy of the spheres, whose numbers must be finite, wrapped into the box.
     *
     * @param stride how far apart their records start; the first {@link #WIDTH} numbers of each are read
     * @param gap the widest gap between two surfaces that still makes a pair
     */
    public void sort(double[] spheres, int stride, int count, double gap) {
        margin = gap;
        if (order.length < count) {
            int capacity = count + order.length / 4;
            order = new int[capacity];
            cellOfSphere = new int[capacity];
            sorted = new double[WIDTH * capacity];
        }
        if (count > 0) {
            wrap(spheres, stride, count);
            int cells = layOut(count);
            rank(count, cells);
            gather(spheres, stride, count);
        }
    }

    /** The index that the sphere of each rank had. The array is live, and may be longer than the count. */
    public int[] order() {
        return order;
    }

    /** The wrapped spheres by rank, as they were when sorted. The array is live, and may be longer than they need. */
    public double[] sorted() {
        return sorted;
    }

    /**
     * Adds each pair whose lower rank is from {@code from} to below {@code to}, in the order of that rank. Threads may
     * call it at once, each with its own list. A sphere is never paired with its own image.
     */
    public void pairs(int from, int to, PairList found) {
        IntList runs = new IntList();
        int cellEnd = from;
        for (int rank = from; rank < to; rank++) {
            if (rank >= cellEnd) {
                cellEnd = runsAround(rank, runs);
            }
            for (int run = 0; run < runs.size(); run += 3) {
                scan(rank, Math.max(rank + 1, runs.get(run)), runs.get(run + 1), runs.get(run + 2), found);
            }
        }
    }

    private void scan(int rank, int from, int to, int image, PairList found) {
        double[] at = sorted;
        double x = at[WIDTH * rank] - shifts[3 * image];
        double y = at[WIDTH * rank + 1] - shifts[3 * image + 1];
        double z = at[WIDTH * rank + 2] - shifts[3 * image + 2];
        double own = at[WIDTH * rank + 3] + margin;
        for (int other = from; other < to; other++) {
            double dx = x - at[WIDTH * other];
            double dy = y - at[WIDTH * other + 1];
            double dz = z - at[WIDTH * other + 2];
            double reach = own + at[WIDTH * other + 3];
            if (dx * dx + dy * dy + dz * dz < reach * reach) {
                found.add(rank, other, image);
            }
        }
    }

    /** Lists the start, end and image of each run of later ranks around a sphere's cell, and returns that cell's end. */
    private int runsAround(int rank, IntList runs) {
        runs.clear();
        int along = cellAlong(0, rank);
        int across = cellAlong(1, rank);
        int layer = cellAlong(2, rank);
        for (int neighbor = 0; neighbor < 9; neighbor++) {
            int nextAcross = across + neighbor % 3 - 1;
            int nextLayer = layer + neighbor / 3 - 1;
            int turnsAcross = axes[1].turns(nextAcross);
            int turnsLayer = axes[2].turns(nextLayer);
            if ((turnsAcross == 0 || axes[1].wraps()) && (turnsLayer == 0 || axes[2].wraps())) {
                int row =
                        rowStart(nextAcross - turnsAcross * axes[1].cells(), nextLayer - turnsLayer * axes[2].cells());
                int image = PeriodicBox.HOME + axes[1].imageOffset(turnsAcross) + axes[2].imageOffset(turnsLayer);
                addRow(rank, row, along, image, runs);
            }
        }
        return cellStarts[rowStart(across, layer) + along + 1];
    }

    private void addRow(int rank, int row, int along, int image, IntList runs) {
        GridAxis axis = axes[0];
        int last = axis.cells() - 1;
        addRun(rank, row + Math.max(along - 1, 0), row + Math.min(along + 1, last), image, runs);
        if (axis.wraps() && along == 0) {
            addRun(rank, row + last, row + last, image + axis.imageOffset(-1), runs);
        }
        if (axis.wraps() && along == last) {
            addRun(rank, row, row, image + axis.imageOffset(1), runs);
        }
    }

    private void addRun(int rank, int firstCell, int lastCell, int image, IntList runs) {
        int end = cellStarts[lastCell + 1];
        if (end > Math.max(rank + 1, cellStarts[firstCell])) {
            runs.add(cellStarts[firstCell]);
            runs.add(end);
            runs.add(image);
        }
    }

    private int cellAlong(int gridAxis, int sphere) {
        return axes[gridAxis].cellOf(sorted[WIDTH * sphere + axes[gridAxis].axis]);
    }

    private int rowStart(int across, int layer) {
        int stripStart = across & -STRIP;
        int stripWidth = Math.min(STRIP, axes[1].cells() - stripStart);
        return (stripStart * axes[2].cells() + layer * stripWidth + across - stripStart) * axes[0].cells();
    }

    private void wrap(double[] spheres, int stride, int count) {
        for (int sphere = 0; sphere < count; sphere++) {
            copy(spheres, stride * sphere, sphere);
        }
    }

    private void copy(double[] spheres, int from, int sphere) {
        sorted[WIDTH * sphere] = box.wrap(0, spheres[from]);
        sorted[WIDTH * sphere + 1] = box.wrap(1, spheres[from + 1]);
        sorted[WIDTH * sphere + 2] = box.wrap(2, spheres[from + 2]);
        sorted[WIDTH * sphere + 3] = spheres[from + 3];
    }

    private int layOut(int count) {
        double cellSize = 2 * extreme(3, count, 1) + margin;
        for (int axis = 0; axis < 3; axis++) {
            axes[axis] = box.repeats(axis)
                    ? new GridAxis(box, axis, 0, 0, cellSize)
                    : new GridAxis(box, axis, extreme(axis, count, -1), extreme(axis, count, 1), cellSize);
        }
        while (true) {
            Arrays.sort(axes, Comparator.comparingInt(GridAxis::cells));
            long cells = (long) axes[0].cells() * axes[1].cells() * axes[2].cells();
            if (cells <= (long) CELLS_PER_SPHERE * count + SPARE_CELLS) {
                return (int) cells;
            }
            axes[2].halve();
        }
    }

    /** The greatest of one of the spheres' numbers, or with a sign of -1 the least. */
    private double extreme(int component, int count, double sign) {
        double most = Double.NEGATIVE_INFINITY;
        for (int at = component; at < WIDTH * count; at += WIDTH) {
            if (sign * sorted[at] > most) {
                most = sign * sorted[at];
            }
        }
        return sign * most;
    }

    /** A stable counting sort by cell. */
    private void rank(int count, int cells) {
        if (cellStarts.length <= cells) {
            cellStarts = new int[cells + cells / 4 + 1];
        }
        Arrays.fill(cellStarts, 0, cells + 1, 0);
        countCells(count);
        accumulate(cells);
        for (int sphere = count - 1; sphere >= 0; sphere--) {
            order[--cellStarts[cellOfSphere[sphere]]] = sphere;
        }
    }

    private void countCells(int count) {
        for (int sphere = 0; sphere < count; sphere++) {
            cellOfSphere[sphere] = rowStart(cellAlong(1, sphere), cellAlong(2, sphere)) + cellAlong(0, sphere);
            cellStarts[cellOfSphere[sphere]]++;
        }
    }

    private void accumulate(int cells) {
        for (int cell = 1; cell <= cells; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
    }

    private void gather(double[] spheres, int stride, int count) {
        for (int rank = 0; rank < count; rank++) {
            copy(spheres, stride * order[rank], rank);
        }
    }
}
