package dev.scree.geometry;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/** A symmetric 3 by 3 matrix, such as an inertia tensor or a covariance. */
public record SymmetricMatrix(double xx, double yy, double zz, double xy, double xz, double yz) {
    public static SymmetricMatrix diagonal(Vec3 values) {
        return new SymmetricMatrix(values.x(), values.y(), values.z(), 0, 0, 0);
    }

    /** A vector times its own transpose. */
    public static SymmetricMatrix outer(Vec3 v) {
        return new SymmetricMatrix(
                v.x() * v.x(), v.y() * v.y(), v.z() * v.z(), v.x() * v.y(), v.x() * v.z(), v.y() * v.z());
    }

    public SymmetricMatrix plus(SymmetricMatrix other) {
        return new SymmetricMatrix(
                xx + other.xx, yy + other.yy, zz + other.zz, xy + other.xy, xz + other.xz, yz + other.yz);
    }

    public SymmetricMatrix times(double factor) {
        return new SymmetricMatrix(xx * factor, yy * factor, zz * factor, xy * factor, xz * factor, yz * factor);
    }

    public Vec3 times(Vec3 v) {
        return new Vec3(
                xx * v.x() + xy * v.y() + xz * v.z(),
                xy * v.x() + yy * v.y() + yz * v.z(),
                xz * v.x() + yz * v.y() + zz * v.z());
    }

    /** The tensor of the same thing after it has been turned. */
    public SymmetricMatrix rotated(Quat rotation) {
        Quat back = rotation.inverse();
        Vec3 x = rotation.rotate(times(back.rotate(Vec3.UNIT_X)));
        Vec3 y = rotation.rotate(times(back.rotate(Vec3.UNIT_Y)));
        Vec3 z = rotation.rotate(times(back.rotate(Vec3.UNIT_Z)));
        return new SymmetricMatrix(x.x(), y.y(), z.z(), x.y(), x.z(), y.z());
    }

    /** The trace times the identity, less this matrix: turns second moments of mass into an inertia tensor. */
    SymmetricMatrix traceComplement() {
        return new SymmetricMatrix(yy + zz, xx + zz, xx + yy, -xy, -xz, -yz);
    }

    public Eigen eigen() {
        return Eigen.of(this);
    }
}
