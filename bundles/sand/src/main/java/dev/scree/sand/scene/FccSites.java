package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.sand.wind.Up;
import java.util.function.Consumer;

/** Face-centred cubic sites in a space, for spheres up to a radius, from the bottom up. */
record FccSites(Space space, double radius) {
    /** A little more than the closest packing, so that no two spheres start in contact. */
    private static final double PITCH_IN_RADII = 1.01 * Math.sqrt(2);

    /** About how many sites the space's box has. */
    double sites() {
        return (double) planes(0) * planes(1) * planes(2) / 2;
    }

    void forEach(Consumer<Vec3> site) {
        Up up = space.up();
        for (int layer = 0; layer < planes(up.axis()); layer++) {
            for (int row = 0; row < planes(up.across()); row++) {
                for (int column = (layer + row) % 2; column < planes(0); column += 2) {
                    Vec3 point = up.point(at(0, column), at(up.across(), row), at(up.axis(), layer));
                    if (space.holds(point)) {
                        site.accept(point);
                    }
                }
            }
        }
    }

    private int planes(int axis) {
        return (int) (space.room(axis, radius) / (PITCH_IN_RADII * radius) + 1);
    }

    /** Level planes are centred in the box, and the lowest layer lies at its bottom. */
    private double at(int axis, int plane) {
        double pitch = PITCH_IN_RADII * radius;
        double span = axis == space.up().axis() ? space.room(axis, radius * 1.001) : (planes(axis) - 1) * pitch;
        return space.region().center().get(axis) - span / 2 + plane * pitch;
    }
}
