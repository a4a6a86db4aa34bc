package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.util.function.UnaryOperator;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** Turns maps of points into matrices, which inner loops apply quickly. */
final class PointMaps {
    private PointMaps() {}

    /** Samples a function, which must be affine. */
    static Matrix4x3dc of(UnaryOperator<Vec3> function) {
        Vec3 origin = function.apply(Vec3.ZERO);
        Vec3 x = function.apply(Vec3.UNIT_X).minus(origin);
        Vec3 y = function.apply(Vec3.UNIT_Y).minus(origin);
        Vec3 z = function.apply(Vec3.UNIT_Z).minus(origin);
        return new Matrix4x3d(
                x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z(), origin.x(), origin.y(), origin.z());
    }

    static Vector3d set(Vector3d target, Vec3 point) {
        return target.set(point.x(), point.y(), point.z());
    }
}
