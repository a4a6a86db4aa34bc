package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.SphereArray;
import java.util.Arrays;

/** The surface that a wind blows over: the top of the resting sand, column by column, and the still air in its lee. */
public final class SandSurface {
    private static final int MOST_COLUMNS = 96;
    private static final double COLUMN_DIAMETERS = 3;
    private static final double PACKING = 0.6;
    /** Sand that moves slower than this share of the wind's speed is part of the ground. */
    private static final double RESTING = 0.03;
    /** The wind leaves a crest at about 15 degrees below level. */
    private static final double LEE_SLOPE = Math.tan(Math.toRadians(15));

    private final Region area;
    private final Up up;
    private final PeriodicBox box;
    private final double level;
    private final int[] axes;
    private final int[] columns = new int[2];
    private final double[] widths = new double[2];
    private final double[] depths;

    /** Follows the sand within an area. Beyond it, the ground is flat at {@code level}. */
    public SandSurface(Region area, Up up, PeriodicBox box, double level, double diameter) {
        this.area = area;
        this.up = up;
        this.box = box;
        this.level = level;
        axes = new int[] {0, up.across()};
        for (int side = 0; side < 2; side++) {
            double length = Math.max(diameter, area.size().get(axes[side]));
            columns[side] = (int) Math.max(1, Math.min(MOST_COLUMNS, length / (COLUMN_DIAMETERS * diameter)));
            widths[side] = length / columns[side];
        }
        depths = new double[columns[0] * columns[1]];
    }

    double heightAbove(Vec3 position) {
        int column = columnOf(position);
        return position.get(up.axis()) - level - (column < 0 ? 0 : depths[column]);
    }

    void survey(SphereArray grains, Vec3 wind) {
        Arrays.fill(depths, 0);
        double resting = RESTING * wind.length();
        double depthPerCubedRadius = 4.0 / 3 * Math.PI / (PACKING * widths[0] * widths[1]);
        for (int slot = 0; slot < grains.count(); slot++) {
            int column = columnOf(grains.position(slot));
            double radius = grains.radius(slot);
            if (column >= 0 && grains.velocity(slot).length() <= resting) {
                depths[column] += depthPerCubedRadius * radius * radius * radius;
            }
        }
        int side = Math.abs(wind.x()) >= Math.abs(wind.get(axes[1])) ? 0 : 1;
        for (int row = 0; row < columns[1 - side]; row++) {
            shelter(side, row, wind.get(axes[side]) >= 0);
        }
    }

    /** Raises a row of columns to the line that falls from each crest. A periodic row is walked twice, to carry it round. */
    private void shelter(int side, int row, boolean forwards) {
        int length = columns[side];
        double shadow = 0;
        for (int walked = 0; walked < (box.repeats(axes[side]) ? 2 : 1) * length; walked++) {
            int along = forwards ? walked % length : length - 1 - walked % length;
            int column = side == 0 ? along + columns[0] * row : row + columns[0] * along;
            shadow = Math.max(depths[column], shadow - LEE_SLOPE * widths[side]);
            depths[column] = shadow;
        }
    }

    private int columnOf(Vec3 position) {
        int x = indexAlong(0, position);
        int across = indexAlong(1, position);
        return x < 0 || across < 0 ? -1 : x + columns[0] * across;
    }

    private int indexAlong(int side, Vec3 position) {
        int axis = axes[side];
        double index = (box.wrap(axis, position.get(axis)) - area.min().get(axis)) / widths[side];
        return index >= 0 && index < columns[side] ? (int) index : -1;
    }
}
