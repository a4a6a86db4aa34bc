package dev.scree.bulk.lab;

import dev.scree.api.bulk.Calibration;
import dev.scree.api.bulk.Repose;
import dev.scree.api.scene.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Finds where a noisy, rising angle meets a target, by fitting a line to the trials near it. */
final class Search {
    /** Fixed, so that the path of a search does not depend on the machine. */
    static final int HEAPS_A_STEP = 2;

    private static final int MOST_STEPS = 8;
    private static final int MOST_CONFIRMATIONS = 3;

    /** The search ends once this many trials lie this near to the target. */
    private static final int NEAR_TRIALS = 2;

    private static final double NEAR_DEG = 1.5;

    /** In degrees for each unit of grip: what is assumed until trials say otherwise, and the least that is believed. */
    private static final double USUAL_SLOPE = 9;

    private static final double LEAST_SLOPE = 3;

    /** The usual slope counts as much as two heaps half a unit of grip apart. */
    private static final double SLOPE_WEIGHT = 0.125;

    /** A trial this far from the target counts half, since the curve is not straight. */
    private static final double HALF_WEIGHT_DEG = 3;

    /** Confirmations take seeds from this far on, which the steps never reach. */
    private static final int FRESH_SEEDS = 100;

    private final Grip grip;
    private final double targetDeg;
    private final Pourer pourer;
    private final List<Tried> trials = new ArrayList<>();

    /** Pours heaps of a material. */
    interface Pourer {
        Repose pour(Material material, int heaps, long seed) throws InterruptedException;
    }

    private record Tried(double grip, Material material, long seed, Repose repose, boolean isConfirmation)
            implements Calibration.Trial {}

    Search(Grip grip, double targetDeg, Pourer pourer) {
        this.grip = grip;
        this.targetDeg = targetDeg;
        this.pourer = pourer;
    }

    List<Calibration.Trial> trials() {
        return List.copyOf(trials);
    }

    Calibration.Outcome run(long seed, int confirmingHeaps) throws InterruptedException {
        double next = 0;
        for (int step = 0; step < MOST_STEPS && nearTrials() < NEAR_TRIALS; step++) {
            Tried tried = attempt(next, HEAPS_A_STEP, seed + step, false);
            if (isBeyondEnd(tried, 0)) {
                break;
            }
            next = bestGuess();
        }
        for (int confirmation = 0; confirmation < MOST_CONFIRMATIONS; confirmation++) {
            Tried tried = attempt(next, confirmingHeaps, seed + FRESH_SEEDS + confirmation, true);
            if (Math.abs(miss(tried)) <= Calibration.TOLERANCE_DEG) {
                return Calibration.Outcome.CONFIRMED;
            }
            if (isBeyondEnd(tried, Calibration.TOLERANCE_DEG)) {
                return Calibration.Outcome.OUT_OF_REACH;
            }
            next = bestGuess();
        }
        return Calibration.Outcome.UNCONFIRMED;
    }

    private Tried attempt(double at, int heaps, long seed, boolean confirming) throws InterruptedException {
        Material material = grip.at(at);
        Tried tried = new Tried(at, material, seed, pourer.pour(material, heaps, seed), confirming);
        trials.add(tried);
        return tried;
    }

    private double miss(Tried tried) {
        return tried.repose().meanDeg() - targetDeg;
    }

    private long nearTrials() {
        return trials.stream()
                .filter(tried -> Math.abs(miss(tried)) <= NEAR_DEG)
                .count();
    }

    private boolean isBeyondEnd(Tried tried, double byDeg) {
        return (tried.grip() >= grip.highest() && miss(tried) < -byDeg)
                || (tried.grip() <= grip.lowest() && miss(tried) > byDeg);
    }

    private double bestGuess() {
        double weight = sum(tried -> 1);
        double meanGrip = sum(Tried::grip) / weight;
        double meanMiss = sum(this::miss) / weight;
        double slope = (sum(tried -> (tried.grip() - meanGrip) * (miss(tried) - meanMiss)) + SLOPE_WEIGHT * USUAL_SLOPE)
                / (sum(tried -> (tried.grip() - meanGrip) * (tried.grip() - meanGrip)) + SLOPE_WEIGHT);
        return Math.max(grip.lowest(), Math.min(grip.highest(), meanGrip - meanMiss / Math.max(LEAST_SLOPE, slope)));
    }

    private double sum(ToDoubleFunction<Tried> value) {
        return trials.stream()
                .mapToDouble(tried -> {
                    double far = miss(tried) / HALF_WEIGHT_DEG;
                    return value.applyAsDouble(tried) * tried.repose().heaps().size() / (1 + far * far);
                })
                .sum();
    }
}
