package dev.scree.geometry;

import dev.scree.api.math.Vec3;

/** Sums volume and moments over the tetrahedra that join each triangle to one point of the mesh. */
final class MeshIntegral {
    /** A volume this small beside the sum of its terms' sizes is rounding noise. */
    private static final double EMPTY = 1e-12;

    private final double[] points;
    /** On the mesh, so that a mesh far from the origin loses no digits. */
    private final Vec3 apex;

    // Six times the volume, 24 times the first moments and 120 times the second.
    private double volume;
    private double unsignedVolume;
    private double x;
    private double y;
    private double z;
    private double xx;
    private double yy;
    private double zz;
    private double xy;
    private double xz;
    private double yz;

    private MeshIntegral(double[] points, Vec3 apex) {
        this.points = points;
        this.apex = apex;
    }

    static Solid solid(double[] points, int[] triangles) {
        MeshIntegral sum = new MeshIntegral(points, Vec3.from(points, 3 * triangles[0]));
        for (int i = 0; i < triangles.length; i += 3) {
            sum.add(3 * triangles[i], 3 * triangles[i + 1], 3 * triangles[i + 2]);
        }
        return sum.toSolid();
    }

    private void add(int a, int b, int c) {
        double ax = points[a] - apex.x();
        double ay = points[a + 1] - apex.y();
        double az = points[a + 2] - apex.z();
        double bx = points[b] - apex.x();
        double by = points[b + 1] - apex.y();
        double bz = points[b + 2] - apex.z();
        double cx = points[c] - apex.x();
        double cy = points[c + 1] - apex.y();
        double cz = points[c + 2] - apex.z();
        double weight = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
        double sx = ax + bx + cx;
        double sy = ay + by + cy;
        double sz = az + bz + cz;
        volume += weight;
        unsignedVolume += Math.abs(weight);
        x += weight * sx;
        y += weight * sy;
        z += weight * sz;
        xx += weight * (ax * ax + bx * bx + cx * cx + sx * sx);
        yy += weight * (ay * ay + by * by + cy * cy + sy * sy);
        zz += weight * (az * az + bz * bz + cz * cz + sz * sz);
        xy += weight * (ax * ay + bx * by + cx * cy + sx * sy);
        xz += weight * (ax * az + bx * bz + cx * cz + sx * sz);
        yz += weight * (ay * az + by * bz + cy * cz + sy * sz);
    }

    private Solid toSolid() {
        if (!(Math.abs(volume) > EMPTY * unsignedVolume)) {
            throw new IllegalArgumentException("the mesh encloses no volume");
        }
        double mass = Math.abs(volume) / 6;
        Vec3 center = new Vec3(x, y, z).times(1 / (4 * volume));
        SymmetricMatrix covariance = new SymmetricMatrix(xx, yy, zz, xy, xz, yz)
                .times(1 / (20 * volume))
                .plus(SymmetricMatrix.outer(center).times(-1));
        return new Solid(mass, center.plus(apex), covariance.traceComplement().times(mass));
    }
}
