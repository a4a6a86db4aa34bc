package dev.scree.raster;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.Bounds;
import java.util.stream.Stream;

/** Measures what is to be drawn. */
public final class Points {
    private Points() {}

    /** The smallest box that holds them. */
    public static Bounds bounds(Stream<Vec3> points) {
        return points.map(point -> new Bounds(point, point)).reduce(Bounds.EMPTY, Bounds::union);
    }
}
