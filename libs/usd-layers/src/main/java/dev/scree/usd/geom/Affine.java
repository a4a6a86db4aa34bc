package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;

/** A transform with any scale, mirror and skew, as the images of the three axes and of the origin. */
public record Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    public static final Affine IDENTITY = scaling(1);

    /** Relative errors below this come from files that store single precision. */
    private static final double ROUNDING = 2e-6;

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
        return index == 0 ? x : index == 1 ? y : z;
    }

    public Vec3 direction(Vec3 v) {
        return new Vec3(
                x.x() * v.x() + y.x() * v.y() + z.x() * v.z(),
                x.y() * v.x() + y.y() * v.y() + z.y() * v.z(),
                x.z() * v.x() + y.z() * v.y() + z.z() * v.z());
    }

    public Vec3 point(Vec3 p) {
        return direction(p).plus(origin);
    }

    /** Transforms x, y and z of each point. */
    public double[] points(double[] points) {
        double[] moved = new double[points.length];
        for (int i = 0; i < points.length; i += 3) {
            Vec3 point = point(Vec3.from(points, i));
            moved[i] = point.x();
            moved[i + 1] = point.y();
            moved[i + 2] = point.z();
        }
        return moved;
    }

    /** The transform that applies {@code first}, then this one. */
    public Affine times(Affine first) {
        return new Affine(direction(first.x), direction(first.y), direction(first.z), point(first.origin));
    }

    public double determinant() {
        return x.dot(y.cross(z));
    }

    /** Not finite if this transform flattens space. */
    public Affine inverse() {
        double scale = 1 / determinant();
        Affine linear = new Affine(
                        y.cross(z).times(scale),
                        z.cross(x).times(scale),
                        x.cross(y).times(scale),
                        Vec3.ZERO)
                .transposed();
        return new Affine(linear.x, linear.y, linear.z, linear.direction(origin).times(-1));
    }

    public boolean isFinite() {
        return x.isFinite() && y.isFinite() && z.isFinite() && origin.isFinite();
    }

    /** The largest cosine between two of the axes: 0 without skew. */
    public double skew() {
        return Math.max(cosine(x, y), Math.max(cosine(y, z), cosine(z, x)));
    }

    /** Whether the axes stay at right angles. */
    public boolean isSquare() {
        return skew() <= ROUNDING;
    }

    /** Whether it only moves, turns and scales uniformly, without a mirror. */
    public boolean keepsShape() {
        double length = x.length();
        return isSquare()
                && determinant() > 0
                && Math.abs(y.length() - length) <= ROUNDING * length
                && Math.abs(z.length() - length) <= ROUNDING * length;
    }

    /** The absolute scale along each axis; under skew, along the principal direction that is nearest to it. */
    public Vec3 scale() {
        // Which axis gets which value depends on the order of Jacobi's turns. With X and Y swapped, it is OpenUSD's.
        Vec3 squares = new Affine(y, x, z, origin).gram().eigen().values();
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
                turn.x.normalized().times(sign),
                turn.y.normalized().times(sign),
                turn.z.normalized().times(sign));
        return new Pose(origin, sign != 0 && rotation.isUnit() ? rotation : Quat.IDENTITY);
    }

    /** What is left to apply before {@link #rigid()}: scale, mirror and skew. */
    public Affine distortion() {
        return of(rigid().rotation().inverse()).times(new Affine(x, y, z, Vec3.ZERO));
    }

    /** Transforms second moments about a centre, such as a covariance. */
    public SymmetricMatrix moments(SymmetricMatrix moments) {
        Affine rows = transposed();
        Vec3 byY = moments.times(rows.y);
        Vec3 byZ = moments.times(rows.z);
        return new SymmetricMatrix(
                rows.x.dot(moments.times(rows.x)),
                rows.y.dot(byY),
                rows.z.dot(byZ),
                rows.x.dot(byY),
                rows.x.dot(byZ),
                rows.y.dot(byZ));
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
                ? SymmetricMatrix.diagonal(new Vec3(x.dot(x), y.dot(y), z.dot(z)))
                : new SymmetricMatrix(x.dot(x), y.dot(y), z.dot(z), x.dot(y), x.dot(z), y.dot(z));
    }

    private Affine transposed() {
        return new Affine(
                new Vec3(x.x(), y.x(), z.x()), new Vec3(x.y(), y.y(), z.y()), new Vec3(x.z(), y.z(), z.z()), Vec3.ZERO);
    }

    private static double cosine(Vec3 a, Vec3 b) {
        double dot = Math.abs(a.dot(b));
        return dot == 0 ? 0 : dot / (a.length() * b.length());
    }
}
