package dev.scree.terrain;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Spheres whose rolling resistance makes them stand at an angle.
 *
 * @param reposeDeg at which they stood in the trial that came nearest
 */
record ReposeMatch(Spheres spheres, double reposeDeg) {
    private static final int MOST_TRIALS = 4;
    private static final double TOLERANCE_DEG = 1;

    /** About how the angle rises with the root of the rolling resistance. It only speeds the search. */
    private static final double DEGREES_PER_ROOT = 30;

    private static final double HARDNESS = 1e4;

    /** The ledge, in grains. */
    private static final double LENGTH = 30;

    private static final double WIDTH = 6;
    private static final double DEPTH = 30;
    private static final double LIP = 2;

    /** When the gate starts to sink and ends, and when the slope is read, in ticks. */
    private static final double OPENING = 12;

    private static final double OPEN = 62;
    private static final double AT_REST = 78;

    static ReposeMatch of(SceneRunner runner, Spheres given, double wantedDeg) throws InterruptedException {
        // Rolling resistance cannot hold a slope on which the grains slide.
        double friction = Math.max(given.friction(), Math.tan(Math.toRadians(wantedDeg)));
        List<ReposeMatch> trials = new ArrayList<>();
        double root = (wantedDeg - 23) / DEGREES_PER_ROOT;
        while (trials.size() < MOST_TRIALS) {
            root = Math.max(0, Math.min(1.2, root));
            Spheres spheres = given.withSurface(friction, root * root, Moisture.DRY);
            double miss = slope(runner, spheres, trials.size() + 1) - wantedDeg;
            trials.add(new ReposeMatch(spheres, wantedDeg + miss));
            if (Math.abs(miss) <= TOLERANCE_DEG) {
                break;
            }
            // Spheres that roll freely and still stand too high must slide more.
            friction *= root == 0 && miss > 0 ? Math.exp(-miss / 6) : 1;
            root -= miss / DEGREES_PER_ROOT;
        }
        return Collections.min(trials, Comparator.comparingDouble(trial -> Math.abs(trial.reposeDeg - wantedDeg)));
    }

    /** A bed drains over a ledge as its gate sinks slowly, and leaves a straight slope. */
    private static double slope(SceneRunner runner, Spheres spheres, int trial) throws InterruptedException {
        double tall = SceneRunner.cloudHeight(LENGTH, WIDTH, DEPTH);
        Map<String, Object> scene = Map.of(
                "box", Map.of("min", spheres.at(0, 0, -8), "max", spheres.at(2 * LENGTH, WIDTH, tall), "periodic", "y"),
                "fill", SceneRunner.cloud(spheres, LENGTH, WIDTH, 0, DEPTH),
                "plane",
                        Map.of(
                                "point",
                                spheres.at(LENGTH / 2, WIDTH / 2, 0),
                                "normal",
                                Vec3.UNIT_Z,
                                "friction",
                                2,
                                "length",
                                LENGTH * spheres.diameter(),
                                "width",
                                2 * WIDTH * spheres.diameter()),
                "tool",
                        Map.of(
                                "shape",
                                "box",
                                "size",
                                spheres.at(1, 2 * WIDTH, 2 * DEPTH),
                                "position",
                                spheres.at(LENGTH + 0.5, WIDTH / 2, 0),
                                "friction",
                                0,
                                "start",
                                OPENING * spheres.tick(),
                                "waypoints",
                                List.of(Map.of(
                                        "time",
                                        OPEN * spheres.tick(),
                                        "position",
                                        spheres.at(LENGTH + 0.5, WIDTH / 2, LIP - DEPTH)))),
                "sink",
                        Map.of(
                                "min",
                                spheres.at(LENGTH + 2, -WIDTH, -9),
                                "max",
                                spheres.at(3 * LENGTH, 2 * WIDTH, tall)));
        float[] centers = runner.run(
                        "matching the angle, trial " + trial, spheres, HARDNESS, scene, null, AT_REST, frame -> {})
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
