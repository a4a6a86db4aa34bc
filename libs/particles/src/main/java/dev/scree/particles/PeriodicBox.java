package dev.scree.particles;

import dev.scree.api.math.Vec3;

/**
 * Space that repeats along some axes.
 *
 * @param origin where the repeating cell starts
 * @param periods its length along each axis; 0 where space is open
 */
public record PeriodicBox(Vec3 origin, Vec3 periods) {
    public static final PeriodicBox OPEN = new PeriodicBox(Vec3.ZERO, Vec3.ZERO);

    /** The image that is the cell itself. Images are numbered (x + 1) + 3 (y + 1) + 9 (z + 1), each from -1 to 1. */
    public static final int HOME = 13;

    private static final int[] IMAGE_STRIDES = {1, 3, 9};

    public boolean repeats(int axis) {
        return periods.get(axis) > 0;
    }

    /** The same place within the cell. A coordinate that is already there keeps its bits. */
    public double wrap(int axis, double coordinate) {
        double period = periods.get(axis);
        double offset = coordinate - origin.get(axis);
        return period == 0 || (offset >= 0 && offset <= period)
                ? coordinate
                : coordinate - period * Math.floor(offset / period);
    }

    /** The shortest of the separations that the repeats make of one. */
    public double nearest(int axis, double separation) {
        double period = periods.get(axis);
        return period == 0 ? separation : separation - period * Math.rint(separation / period);
    }

    /** What to add to a coordinate to reach its copy in an image. */
    public double shift(int image, int axis) {
        return (image / IMAGE_STRIDES[axis] % 3 - 1) * periods.get(axis);
    }

    /** What one period along the axis adds to an image's number. */
    static int imageStride(int axis) {
        return IMAGE_STRIDES[axis];
    }
}
