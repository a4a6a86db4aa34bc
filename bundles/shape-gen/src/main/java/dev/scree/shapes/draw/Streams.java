package dev.scree.shapes.draw;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.random.RandomGenerator;

/** Counter-based random streams: neither threads nor the draws for one purpose can move those for another. */
public record Streams(long seed) {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    public RandomGenerator of(String purpose, long index) {
        return new SplitMix(mix(mix(mix(seed + GOLDEN_GAMMA) + purpose.hashCode()) + index));
    }

    /** One uniform draw from each of {@code count} equal parts of (0, 1), in random order. */
    public double[] stratified(String purpose, long index, int count) {
        RandomGenerator random = of(purpose, index);
        int[] strata = shuffled(random, count);
        double[] draws = new double[count];
        for (int i = 0; i < count; i++) {
            draws[i] = Math.min(
                    Math.max((strata[i] + random.nextDouble()) / count, Double.MIN_NORMAL), Math.nextDown(1.0));
        }
        return draws;
    }

    /** The numbers below {@code count}, in random order. */
    public static int[] shuffled(RandomGenerator random, int count) {
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = (int) (random.nextDouble() * (i + 1));
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    public static double between(RandomGenerator random, double from, double to) {
        return from + (to - from) * random.nextDouble();
    }

    /** A unit vector, uniform over the sphere. */
    public static Vec3 direction(RandomGenerator random) {
        double z = between(random, -1, 1);
        double angle = between(random, 0, 2 * Math.PI);
        double across = Math.sqrt(1 - z * z);
        return new Vec3(across * StrictMath.cos(angle), across * StrictMath.sin(angle), z);
    }

    /** A rotation, uniform over all rotations (Shoemake). */
    public static Quat rotation(RandomGenerator random) {
        double split = random.nextDouble();
        double first = between(random, 0, 2 * Math.PI);
        double second = between(random, 0, 2 * Math.PI);
        double outer = Math.sqrt(1 - split);
        double inner = Math.sqrt(split);
        return new Quat(
                outer * StrictMath.sin(first),
                outer * StrictMath.cos(first),
                inner * StrictMath.sin(second),
                inner * StrictMath.cos(second));
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Steele, Lea and Flood's generator, spelt out so that a seed means the same in every Java release. */
    private static final class SplitMix implements RandomGenerator {
        private long counter;

        SplitMix(long start) {
            counter = start;
        }

        @Override
        public long nextLong() {
            counter += GOLDEN_GAMMA;
            return mix(counter);
        }
    }
}
