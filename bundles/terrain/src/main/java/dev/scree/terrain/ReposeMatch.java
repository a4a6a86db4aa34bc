package dev.scree.terrain;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Spheres whose rolling resistance makes them stand at an angle.
 *
 * @param reposeDeg the mean of the trials after the first, which scatter around these spheres
 */
record ReposeMatch(Spheres spheres, double reposeDeg) {
    /** A slope is what its last avalanche left, so one trial is off by a degree or two. */
    private static final int TRIALS = 4;

    /** About how the angle rises with the root of the rolling resistance, from that of spheres that roll freely. */
    private static final double DEGREES_PER_ROOT = 30;

    private static final double FREE_DEG = 18;

    /** Beyond this, more rolling resistance or friction stiffens a bed, and no longer steepens it. */
    private static final double MOST_ROOT = 0.8;

    /** Spheres that roll freely stand about this much lower with an e-th of their friction. */
    private static final double DEGREES_PER_FRICTION = 8;

    private static final double HARDNESS = 1e4;

    /** The ledge, in grains. */
    private static final double LENGTH = 30;

    private static final double DEPTH = 30;
    private static final double LIP = 2;

    /** When the gate starts to sink and ends, and when the slope is read, in ticks. */
    private static final double OPENING = 12;

    private static final double OPEN = 62;
    private static final double AT_REST = 78;

    /**
     * Each trial runs at the mean of what those before it point to, so that no single avalanche decides.
     *
     * @param width of the ledge, in grains
     */
    static ReposeMatch of(SceneRunner runner, Spheres given, double wantedDeg, double width)
            throws InterruptedException {
        double root = (wantedDeg - FREE_DEG) / DEGREES_PER_ROOT;
        double laterDeg = 0;
        for (int trial = 1; trial <= TRIALS; trial++) {
            double angle = slope(runner, roughened(given, wantedDeg, root), width, trial);
            laterDeg += trial > 1 ? angle / (TRIALS - 1) : 0;
            root -= (angle - wantedDeg) / DEGREES_PER_ROOT / trial;
        }
        return new ReposeMatch(roughened(given, wantedDeg, root), laterDeg);
    }

    private static Spheres roughened(Spheres given, double wantedDeg, double root) {
        // Rolling resistance cannot hold a slope on which the grains slide.
        double friction = Math.max(given.friction(), Math.tan(Math.toRadians(wantedDeg)));
        double held = Math.max(0, Math.min(MOST_ROOT, root));
        friction *= Math.exp(Math.min(0, root) * DEGREES_PER_ROOT / DEGREES_PER_FRICTION);
        return given.withSurface(friction, held * held, Moisture.DRY);
    }

    /** A bed drains over a ledge as its gate sinks slowly, and leaves a straight slope. */
    private static double slope(SceneRunner runner, Spheres spheres, double width, int trial)
            throws InterruptedException {
        double tall = SceneRunner.cloudHeight(LENGTH, width, DEPTH);
        Map<String, Object> scene = Map.of(
                "box", Map.of("min", spheres.at(0, 0, -8), "max", spheres.at(2 * LENGTH, width, tall), "periodic", "y"),
                "fill", SceneRunner.cloud(spheres, LENGTH, width, 0, DEPTH),
                "plane",
                        Map.of(
                                "point",
                                spheres.at(LENGTH / 2, width / 2, 0),
                                "normal",
                                Vec3.UNIT_Z,
                                "friction",
                                2,
                                "length",
                                LENGTH * spheres.diameter(),
                                "width",
                                2 * width * spheres.diameter()),
                "tool",
                        Map.of(
                                "shape",
                                "box",
                                "size",
                                spheres.at(1, 2 * width, 2 * DEPTH),
                                "position",
                                spheres.at(LENGTH + 0.5, width / 2, 0),
                                "friction",
                                0,
                                "start",
                                OPENING * spheres.tick(),
                                "waypoints",
                                List.of(Map.of(
                                        "time",
                                        OPEN * spheres.tick(),
                                        "position",
                                        spheres.at(LENGTH + 0.5, width / 2, LIP - DEPTH)))),
                "sink",
                        Map.of(
                                "min",
                                spheres.at(LENGTH + 2, -width, -9),
                                "max",
                                spheres.at(3 * LENGTH, 2 * width, tall)));
        float[] centers = runner.run(
                        "matching the angle, trial " + trial + " of " + TRIALS,
                        spheres,
                        HARDNESS,
                        scene,
                        null,
                        AT_REST,
                        frame -> {})
                .positionsM();
        double[] tops = new double[(int) LENGTH];
        for (int at = 0; at < centers.length; at += 3) {
            double along = centers[at] / spheres.diameter();
            if (along >= 0 && along < tops.length) {
                tops[(int) along] = Math.max(tops[(int) along], centers[at + 2] / spheres.diameter());
            }
        }
        SimpleRegression line = new SimpleRegression();
        IntStream.range(tops.length / 10, tops.length * 9 / 10).forEach(column -> line.addData(column, tops[column]));
        return Math.toDegrees(Math.atan(-line.getSlope()));
    }
}
