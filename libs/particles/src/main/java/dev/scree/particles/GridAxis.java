package dev.scree.particles;

/** The cells along one axis of a grid. */
final class GridAxis {
    /** With fewer, a cell of a folded axis would be its own neighbour's neighbour twice over. */
    private static final int FEWEST_FOLDED = 3;

    private static final int MOST_CELLS = 1 << 20;

    final int axis;
    final double period;
    private final double start;
    private double cellsPerMeter;
    private int cells;
    private boolean folded;

    GridAxis(PeriodicBox box, int axis, double low, double high, double cellSize) {
        this.axis = axis;
        period = box.periods().get(axis);
        start = period > 0 ? box.origin().get(axis) : low;
        double wanted =
                period > 0 ? Math.max(1, Math.floor(period / cellSize)) : Math.floor((high - low) / cellSize) + 1;
        cells = (int) Math.min(wanted, MOST_CELLS);
        folded = period == 0 && wanted > cells;
        cellsPerMeter = period > 0 ? cells / period : 1 / cellSize;
    }

    int cells() {
        return cells;
    }

    /** Whether the last cell is next to the first. */
    boolean wraps() {
        return period > 0 || folded;
    }

    /** A periodic axis gets longer cells. An open one folds over itself, so that a stray sphere costs nothing. */
    void halve() {
        cells = Math.max(FEWEST_FOLDED, cells / 2);
        if (period > 0) {
            cellsPerMeter = cells / period;
        } else {
            folded = true;
        }
    }

    int cellOf(double coordinate) {
        long cell = (long) ((coordinate - start) * cellsPerMeter);
        return (int) (folded ? cell % cells : Math.min(cell, cells - 1));
    }

    /** -1 or 1 for a cell that lies beyond an end, else 0. */
    int turns(int cell) {
        return cell < 0 ? -1 : cell >= cells ? 1 : 0;
    }

    /** What crossing the ends so many times adds to an image's number. */
    int imageOffset(int turns) {
        return period > 0 ? turns * PeriodicBox.imageStride(axis) : 0;
    }
}
