package dev.scree.shapes.family;

import dev.scree.api.math.Vec3;
import dev.scree.geometry.ConvexHull;
import dev.scree.shapes.draw.Streams;
import dev.scree.shapes.mesh.Stretch;
import java.util.random.RandomGenerator;

/** A rounded, chipped polyhedron, as the factor by which it must grow to reach a point: 1 on its surface. */
final class Gauge {
    /** A chip's plane lies between these shares of the body's reach in its direction. */
    private static final double DEEPEST_CHIP = 0.55;

    private static final double SHALLOWEST_CHIP = 0.85;
    private static final double CHIP_EASE = 0.08;

    /** For each face, the vector whose dot product with a point of that face is 1. */
    private final double[] facePoles;

    private final double[] chipPoles;
    private final PNorm rounding;
    private final double[] terms;

    private Gauge(double[] facePoles, double[] chipPoles, PNorm rounding) {
        this.facePoles = facePoles;
        this.chipPoles = chipPoles;
        this.rounding = rounding;
        this.terms = new double[facePoles.length / 3];
    }

    /** The hull of corners around the origin, with its edges rounded: the lower the exponent, the rounder. */
    static Gauge rounded(double[] corners, double exponent) {
        ConvexHull hull = ConvexHull.of(corners);
        double[] points = hull.points();
        int[] triangles = hull.triangles();
        double[] poles = new double[triangles.length];
        for (int i = 0; i < triangles.length; i += 3) {
            Vec3 a = Vec3.from(points, 3 * triangles[i]);
            Vec3 normal = Vec3.from(points, 3 * triangles[i + 1])
                    .minus(a)
                    .cross(Vec3.from(points, 3 * triangles[i + 2]).minus(a));
            Stretch.put(poles, i, normal.times(1 / normal.dot(a)));
        }
        return new Gauge(poles, new double[0], new PNorm(exponent, poles.length / 3));
    }

    /** This body cut by random planes. Its reach is taken over the points of its skin that lie along the probes. */
    Gauge chipped(int chips, RandomGenerator random, double[] probes) {
        double[] skin = skin(probes);
        double[] poles = new double[3 * chips];
        for (int i = 0; i < poles.length; i += 3) {
            Vec3 normal = Streams.direction(random);
            double reach = 0;
            for (int point = 0; point < skin.length; point += 3) {
                reach = Math.max(reach, normal.dot(Vec3.from(skin, point)));
            }
            Stretch.put(poles, i, normal.times(1 / (reach * Streams.between(random, DEEPEST_CHIP, SHALLOWEST_CHIP))));
        }
        return new Gauge(facePoles, poles, rounding);
    }

    /** Where rays from the origin through the probes meet the surface. */
    double[] skin(double[] probes) {
        double[] skin = new double[probes.length];
        for (int i = 0; i < probes.length; i += 3) {
            Stretch.put(skin, i, Vec3.from(probes, i).times(1 / at(probes[i], probes[i + 1], probes[i + 2])));
        }
        return skin;
    }

    double at(double x, double y, double z) {
        double largest = 0;
        for (int face = 0; face < terms.length; face++) {
            double term = facePoles[3 * face] * x + facePoles[3 * face + 1] * y + facePoles[3 * face + 2] * z;
            terms[face] = term;
            if (term > largest) {
                largest = term;
            }
        }
        double gauge = rounding.of(terms, largest);
        double ease = CHIP_EASE * gauge;
        for (int i = 0; i < chipPoles.length; i += 3) {
            gauge = Features.intersect(gauge, chipPoles[i] * x + chipPoles[i + 1] * y + chipPoles[i + 2] * z, ease);
        }
        return gauge;
    }
}
