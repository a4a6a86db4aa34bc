package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Up;
import java.util.random.RandomGenerator;

/** An upright shape that just fits in a box. */
record Space(Region region, Form form, Up up) {
    /** The shapes. A ridge's crest runs along x. */
    public enum Form {
        BOX,
        CYLINDER,
        CONE,
        RIDGE
    }

    /** Whether a point of the box is within the shape. */
    boolean holds(Vec3 point) {
        double x = 2 * share(point, 0) - 1;
        double across = 2 * share(point, up.across()) - 1;
        return switch (form) {
            case BOX -> true;
            case CYLINDER -> x * x + across * across <= 1;
            case CONE -> Math.hypot(x, across) <= 1 - share(point, up.axis());
            case RIDGE -> Math.abs(across) <= 1 - share(point, up.axis());
        };
    }

    double volume() {
        Vec3 size = region.size();
        return size.x()
                * size.y()
                * size.z()
                * switch (form) {
                    case BOX -> 1;
                    case CYLINDER -> Math.PI / 4;
                    case CONE -> Math.PI / 12;
                    case RIDGE -> 0.5;
                };
    }

    /** A centre for a sphere within the box. Where the box is too thin, it is in the middle. */
    Vec3 draw(RandomGenerator random, double radius) {
        double[] point = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = region.center().get(axis) + (random.nextDouble() - 0.5) * room(axis, radius);
        }
        return Vec3.from(point, 0);
    }

    /** How far the centre of a sphere in the box can move along an axis. */
    double room(int axis, double radius) {
        return Math.max(0, region.size().get(axis) - 2 * radius);
    }

    private double share(Vec3 point, int axis) {
        double size = region.size().get(axis);
        return size > 0 ? (point.get(axis) - region.min().get(axis)) / size : 0.5;
    }
}
