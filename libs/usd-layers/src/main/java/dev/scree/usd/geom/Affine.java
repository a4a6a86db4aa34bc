package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** An immutable transform with any scale, mirror and skew. */
public final class Affine {
    public static final Affine IDENTITY = scaling(1);

    /** Relative errors below this come from files that store single precision. */
    private static final double ROUNDING = 2e-6;

    private final Matrix4x3dc matrix;

    private Affine(Matrix4x3dc matrix) {
        this.matrix = matrix;
    }

    /** Takes the images of the three axes and of the origin. */
    public Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
        this(new Matrix4x3d(
                x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z(), origin.x(), origin.y(), origin.z()));
    }

    public static Affine scaling(double factor) {
        return scaling(new Vec3(factor, factor, factor));
    }

    public static Affine scaling(Vec3 factors) {
        return new Affine(
                new Vec3(factors.x(), 0, 0), new Vec3(0, factors.y(), 0), new Vec3(0, 0, factors.z()), Vec3.ZERO);
    }

    public static Affine translation(Vec3 offset) {
        return new Affine(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z, offset);
    }

    public static Affine of(Quat rotation) {
        return new Affine(
                rotation.rotate(Vec3.UNIT_X), rotation.rotate(Vec3.UNIT_Y), rotation.rotate(Vec3.UNIT_Z), Vec3.ZERO);
    }

    /** The image of axis 0, 1 or 2. */
    public Vec3 axis(int index) {
        return vector(matrix.getColumn(index, new Vector3d()));
    }

    public Vec3 origin() {
        return vector(matrix.getTranslation(new Vector3d()));
    }

    public Vec3 direction(Vec3 v) {
        return vector(matrix.transformDirection(new Vector3d(v.x(), v.y(), v.z())));
    }

    public Vec3 point(Vec3 p) {
        return vector(matrix.transformPosition(new Vector3d(p.x(), p.y(), p.z())));
    }

    /** Transforms x, y and z of each point. */
    public double[] points(double[] points) {
        double[] moved = new double[points.length];
        Vector3d point = new Vector3d();
        for (int i = 0; i < points.length; i += 3) {
            matrix.transformPosition(point.set(points[i], points[i + 1], points[i + 2]));
            moved[i] = point.x;
            moved[i + 1] = point.y;
            moved[i + 2] = point.z;
        }
        return moved;
    }

    /** The transform that applies {@code first}, then this one. */
    public Affine times(Affine first) {
        return new Affine(matrix.mul(first.matrix, new Matrix4x3d()));
    }

    public double determinant() {
        return matrix.determinant();
    }

    /** Not finite if this transform flattens space. */
    public Affine inverse() {
        return new Affine(matrix.invert(new Matrix4x3d()));
    }

    public boolean isIdentity() {
        return matrix.equals(IDENTITY.matrix, 0);
    }

    public boolean isFinite() {
        return matrix.isFinite();
    }

    /** The largest cosine between two of the axes: 0 without skew. */
    public double skew() {
        return Math.max(cosine(axis(0), axis(1)), Math.max(cosine(axis(1), axis(2)), cosine(axis(2), axis(0))));
    }

    /** Whether the axes stay at right angles. */
    public boolean isSquare() {
        return skew() <= ROUNDING;
    }

    /** Whether it only moves, turns and scales uniformly, without a mirror. */
    public boolean keepsShape() {
        double length = axis(0).length();
        return isSquare()
                && determinant() > 0
                && Math.abs(axis(1).length() - length) <= ROUNDING * length
                && Math.abs(axis(2).length() - length) <= ROUNDING * length;
    }

    /** The absolute scale along each axis; under skew, along the principal direction that is nearest to it. */
    public Vec3 scale() {
        // Which axis gets which value depends on the order of Jacobi's turns. With X and Y swapped, it is OpenUSD's.
        Vec3 squares =
                new Affine(axis(1), axis(0), axis(2), origin()).gram().eigen().values();
        return roots(new Vec3(squares.y(), squares.x(), squares.z()));
    }

    /** The nearest rigid placement. As in OpenUSD, a mirror counts as a negative scale on all three axes. */
    public Pose rigid() {
        Affine turn = this;
        if (!isSquare()) {
            Eigen stretch = gram().eigen();
            Affine principal = of(stretch.axes());
            turn = times(principal)
                    .times(scaling(roots(stretch.values())).inverse())
                    .times(principal.transposed());
        }
        double sign = Math.signum(determinant());
        Quat rotation = Quat.fromAxes(
                turn.axis(0).normalized().times(sign),
                turn.axis(1).normalized().times(sign),
                turn.axis(2).normalized().times(sign));
        return new Pose(origin(), sign != 0 && rotation.isUnit() ? rotation : Quat.IDENTITY);
    }

    /** What is left to apply before {@link #rigid()}: scale, mirror and skew. */
    public Affine distortion() {
        return of(rigid().rotation().inverse()).times(new Affine(axis(0), axis(1), axis(2), Vec3.ZERO));
    }

    /** Transforms second moments about a centre, such as a covariance. */
    public SymmetricMatrix moments(SymmetricMatrix moments) {
        Affine rows = transposed();
        Vec3 byY = moments.times(rows.axis(1));
        Vec3 byZ = moments.times(rows.axis(2));
        return new SymmetricMatrix(
                rows.axis(0).dot(moments.times(rows.axis(0))),
                rows.axis(1).dot(byY),
                rows.axis(2).dot(byZ),
                rows.axis(0).dot(byY),
                rows.axis(0).dot(byZ),
                rows.axis(1).dot(byZ));
    }

    /** The solid at the same density once it is stretched and placed. */
    public Solid solid(Solid solid) {
        double growth = Math.abs(determinant());
        SymmetricMatrix spread = moments(lessFromTrace(solid.inertia(), 0.5));
        return new Solid(
                solid.mass() * growth,
                point(solid.center()),
                lessFromTrace(spread, 1).times(growth));
    }

    /** Converts between an inertia tensor and second moments: a share of the trace, less the matrix. */
    private static SymmetricMatrix lessFromTrace(SymmetricMatrix m, double share) {
        double trace = share * (m.xx() + m.yy() + m.zz());
        return SymmetricMatrix.diagonal(new Vec3(trace, trace, trace)).plus(m.times(-1));
    }

    private static Vec3 roots(Vec3 squares) {
        return new Vec3(
                Math.sqrt(Math.abs(squares.x())), Math.sqrt(Math.abs(squares.y())), Math.sqrt(Math.abs(squares.z())));
    }

    private SymmetricMatrix gram() {
        return isSquare()
                ? SymmetricMatrix.diagonal(new Vec3(axis(0).dot(axis(0)), axis(1).dot(axis(1)), axis(2).dot(axis(2))))
                : new SymmetricMatrix(
                        axis(0).dot(axis(0)),
                        axis(1).dot(axis(1)),
                        axis(2).dot(axis(2)),
                        axis(0).dot(axis(1)),
                        axis(0).dot(axis(2)),
                        axis(1).dot(axis(2)));
    }

    private Affine transposed() {
        return new Affine(matrix.transpose3x3(new Matrix4x3d()));
    }

    private static Vec3 vector(Vector3d v) {
        return new Vec3(v.x, v.y, v.z);
    }

    private static double cosine(Vec3 a, Vec3 b) {
        double dot = Math.abs(a.dot(b));
        return dot == 0 ? 0 : dot / (a.length() * b.length());
    }
}
