package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;

/** Which axis is up. The level axes are x and the one that is left. */
public enum Up {
    Y(1, 2),
    Z(2, 1);

    private final int axis;
    private final int across;

    Up(int axis, int across) {
        this.axis = axis;
        this.across = across;
    }

    public int axis() {
        return axis;
    }

    /** The level axis that is not x. */
    public int across() {
        return across;
    }

    public Vec3 vector() {
        return point(0, 0, 1);
    }

    public Vec3 point(double x, double level, double height) {
        return this == Y ? new Vec3(x, height, level) : new Vec3(x, level, height);
    }
}
