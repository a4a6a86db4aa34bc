package dev.scree.soft.solver;

import java.util.stream.IntStream;

/** The angle of a direction, to rounding. {@link Math#atan2} would take more time than all the rest of a step. */
final class Arctangent {
    private static final int STEPS = 64;
    private static final double[] TABLE = IntStream.rangeClosed(0, STEPS)
            .mapToDouble(step -> Math.atan((double) step / STEPS))
            .toArray();

    private Arctangent() {}

    /** From -pi to pi; NaN for no direction. */
    static double of(double sine, double cosine) {
        double up = Math.abs(sine);
        double along = Math.abs(cosine);
        double acute = up <= along ? upToOne(up / along) : Math.PI / 2 - upToOne(along / up);
        double angle = cosine < 0 ? Math.PI - acute : acute;
        return sine < 0 ? -angle : angle;
    }

    /** The table's nearest angle, plus the series for what remains, which is under 1/128. */
    private static double upToOne(double tangent) {
        int step = (int) (tangent * STEPS + 0.5);
        double near = step * (1.0 / STEPS);
        double rest = (tangent - near) / (1 + tangent * near);
        double square = rest * rest;
        return TABLE[step] + (rest - rest * square * (1.0 / 3 - square * (1.0 / 5 - square * (1.0 / 7))));
    }
}
