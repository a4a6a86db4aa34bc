package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import dev.scree.shapes.draw.Streams;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Lumps and roughness: a sum of plane waves, to take from a level. */
final class Relief {
    /** The height of broad swellings, over the radius. */
    static final ShapeParameter LUMPS = ShapeParameter.number("lumps", Aspect.SHAPE, 0, 0.3, 0);
    /** The height of fine ripples, over the radius. */
    static final ShapeParameter ROUGHNESS = ShapeParameter.number("roughness", Aspect.ROUNDNESS, 0, 0.1, 0);

    private static final Band LUMP_BAND = new Band("lumps", 8, 1.5, 4);
    private static final Band ROUGH_BAND = new Band("roughness", 16, 5, 16);
    /** The peak of a sum of waves is about this many times its root mean square. */
    private static final double CREST = 2;

    private static final int TURN = 2048;
    private static final double[] COSINES = cosines();
    /** Keeps phases positive, so that a cast rounds them all the same way. */
    private static final int WHOLE_TURNS = 256 * TURN;
    /** A wave is its vector and its phase, in steps of the table, and its amplitude. */
    private static final int STRIDE = 5;

    private final double[] waves;

    private Relief(double[] waves) {
        this.waves = waves;
    }

    /** From the parameters {@link #LUMPS} and {@link #ROUGHNESS}. */
    static Relief of(ShapeDraw draw) {
        double[] lumps = LUMP_BAND.waves(draw, draw.value(LUMPS));
        double[] ripples = ROUGH_BAND.waves(draw, draw.value(ROUGHNESS));
        double[] both = Arrays.copyOf(lumps, lumps.length + ripples.length);
        System.arraycopy(ripples, 0, both, lumps.length, ripples.length);
        return new Relief(both);
    }

    /** The ragged face that a break leaves. */
    static Relief fracture(ShapeDraw draw, double height) {
        return new Relief(new Band("fracture", 10, 2, 7).waves(draw, height));
    }

    double height(double x, double y, double z) {
        double height = 0;
        for (int i = 0; i < waves.length; i += STRIDE) {
            int phase = (int) (waves[i] * x + waves[i + 1] * y + waves[i + 2] * z + waves[i + 3]);
            height += waves[i + 4] * COSINES[phase & (TURN - 1)];
        }
        return height;
    }

    private static double[] cosines() {
        double[] cosines = new double[TURN];
        for (int step = 0; step < TURN; step++) {
            cosines[step] = Math.cos(2 * Math.PI * step / TURN);
        }
        return cosines;
    }

    /** Waves whose numbers, in radians over the radius, lie in a range. */
    private record Band(String purpose, int count, double lowest, double highest) {
        double[] waves(ShapeDraw draw, double peak) {
            RandomGenerator random = draw.random(purpose);
            double[] waves = new double[peak > 0 ? STRIDE * count : 0];
            for (int i = 0; i < waves.length; i += STRIDE) {
                Vec3 vector = Streams.direction(random)
                        .times(Streams.between(random, lowest, highest) * TURN / (2 * Math.PI));
                waves[i] = vector.x();
                waves[i + 1] = vector.y();
                waves[i + 2] = vector.z();
                waves[i + 3] = WHOLE_TURNS + TURN * random.nextDouble();
                waves[i + 4] = peak / (CREST * Math.sqrt(count / 2.0));
            }
            return waves;
        }
    }
}
