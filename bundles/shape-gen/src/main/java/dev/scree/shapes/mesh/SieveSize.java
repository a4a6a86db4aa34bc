package dev.scree.shapes.mesh;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.shapes.draw.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Finds the side of the smallest square hole that a grain passes straight through, turned as suits it best. */
final class SieveSize {
    private static final int ROLLS = 8;
    private static final int TRIALS = 240;
    private static final double WIDEST_TRIAL_RAD = 0.6;
    private static final double NARROWEST_TRIAL_RAD = 0.01;
    /** Each axis as the way through, at each roll within a quarter turn. */
    private static final List<Quat> STARTS = starts();
    /** Ever smaller turns about random axes, the same for every grain. */
    private static final List<Quat> NUDGES = nudges();

    private SieveSize() {}

    /** Searches on the few points of the collider, then measures the best attitude on the full hull. */
    static double of(double[] collider, double[] hull) {
        Quat best = Quat.IDENTITY;
        double least = Double.POSITIVE_INFINITY;
        for (int trial = 0; trial < STARTS.size() + TRIALS; trial++) {
            Quat attitude = trial < STARTS.size() ? STARTS.get(trial) : best.times(NUDGES.get(trial - STARTS.size()));
            double side = side(collider, attitude, least);
            if (side < least) {
                least = side;
                best = attitude;
            }
        }
        return side(hull, best, Double.POSITIVE_INFINITY);
    }

    /** The side of the hole that lies in the attitude's XY plane; any value from {@code limit} up, if it is no smaller. */
    private static double side(double[] points, Quat attitude, double limit) {
        double first = PrincipalExtents.along(points, attitude.rotate(Vec3.UNIT_X));
        return first >= limit ? first : Math.max(first, PrincipalExtents.along(points, attitude.rotate(Vec3.UNIT_Y)));
    }

    private static List<Quat> starts() {
        List<Quat> starts = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            Quat through = Quat.about(new Vec3(1, 1, 1), axis * 2 * Math.PI / 3);
            for (int roll = 0; roll < ROLLS; roll++) {
                starts.add(through.times(Quat.about(Vec3.UNIT_Z, roll * Math.PI / (2 * ROLLS))));
            }
        }
        return List.copyOf(starts);
    }

    private static List<Quat> nudges() {
        RandomGenerator random = new Streams(0).of("sieve", 0);
        List<Quat> nudges = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            double angle =
                    WIDEST_TRIAL_RAD * StrictMath.pow(NARROWEST_TRIAL_RAD / WIDEST_TRIAL_RAD, (double) trial / TRIALS);
            nudges.add(Quat.about(Streams.direction(random), angle));
        }
        return List.copyOf(nudges);
    }
}
