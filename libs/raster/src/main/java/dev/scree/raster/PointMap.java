package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.util.function.UnaryOperator;

/** A map of points that keeps lines straight, in the form that inner loops apply without making objects. */
record PointMap(Vec3 origin, Vec3 alongX, Vec3 alongY, Vec3 alongZ) {
    /** Samples a function, which must be affine. */
    static PointMap of(UnaryOperator<Vec3> function) {
        Vec3 origin = function.apply(Vec3.ZERO);
        return new PointMap(
                origin,
                function.apply(Vec3.UNIT_X).minus(origin),
                function.apply(Vec3.UNIT_Y).minus(origin),
                function.apply(Vec3.UNIT_Z).minus(origin));
    }

    double x(double x, double y, double z) {
        return origin.x() + alongX.x() * x + alongY.x() * y + alongZ.x() * z;
    }

    double y(double x, double y, double z) {
        return origin.y() + alongX.y() * x + alongY.y() * y + alongZ.y() * z;
    }

    double z(double x, double y, double z) {
        return origin.z() + alongX.z() * x + alongY.z() * y + alongZ.z() * z;
    }
}
