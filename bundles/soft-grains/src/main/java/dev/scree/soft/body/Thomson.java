package dev.scree.soft.body;

import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Charges on an ellipse or ellipsoid, moved downhill on the sum of one over their distances. */
final class Thomson {
    private static final int MOST_STEPS = 10_000;
    /** Many charges take fewer steps, so that none takes more than a few seconds. */
    private static final double MOST_PAIR_VISITS = 2e8;

    private static final double FIRST_RATE = 0.01;
    private static final double GROWTH = 1.2;
    private static final double SETTLED = 1e-12;

    private final List<Vec3> points;
    private final double[] forces;
    private final double energy;

    private Thomson(List<Vec3> points) {
        this.points = points;
        double[] at = Layouts.flat(points);
        forces = new double[at.length];
        double sum = 0;
        for (int one = 0; one < at.length; one += 3) {
            sum += repel(at, one);
        }
        energy = sum;
    }

    /** Starts from points on the unit circle or sphere. */
    static List<Vec3> spread(List<Vec3> start, Vec3 axes) {
        Thomson best = new Thomson(
                start.stream().map(point -> Layouts.stretched(point, axes)).toList());
        double steps = Math.min(MOST_STEPS, MOST_PAIR_VISITS / start.size() / start.size());
        double rate = FIRST_RATE;
        for (int step = 0; step < steps && rate > SETTLED; step++) {
            Thomson trial = best.moved(rate, axes);
            if (trial.energy < best.energy) {
                best = trial;
                rate *= GROWTH;
            } else {
                rate /= 2;
            }
        }
        return best.points;
    }

    private double repel(double[] at, int one) {
        double sum = 0;
        for (int other = 0; other < one; other += 3) {
            double dx = at[one] - at[other];
            double dy = at[one + 1] - at[other + 1];
            double dz = at[one + 2] - at[other + 2];
            double inverse = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
            double push = inverse * inverse * inverse;
            sum += inverse;
            forces[one] += push * dx;
            forces[one + 1] += push * dy;
            forces[one + 2] += push * dz;
            forces[other] -= push * dx;
            forces[other + 1] -= push * dy;
            forces[other + 2] -= push * dz;
        }
        return sum;
    }

    private Thomson moved(double rate, Vec3 axes) {
        Vec3 inverse = new Vec3(1 / axes.x(), 1 / axes.y(), 1 / axes.z());
        List<Vec3> next = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            Vec3 normal = Layouts.stretched(Layouts.stretched(points.get(index), inverse), inverse)
                    .normalized();
            Vec3 force = Vec3.from(forces, 3 * index);
            Vec3 point = points.get(index)
                    .plus(force.minus(normal.times(force.dot(normal))).times(rate));
            next.add(point.times(1 / Layouts.stretched(point, inverse).length()));
        }
        return new Thomson(next);
    }
}
