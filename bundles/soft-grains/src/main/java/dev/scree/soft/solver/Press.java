package dev.scree.soft.solver;

import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.Stepping;
import dev.scree.api.soft.StopReason;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** One quasistatic change of the box: to a packing fraction, or to the jamming point. */
final class Press {
    private static final double PHI_TOLERANCE = 1e-10;
    private static final double JAMMED_ENERGY_PER_NODE = 1e-16;
    /**
     * In thresholds. A bracket that closes on this much energy may date from before the bodies rearranged, so its upper end is tried again.
     */
    private static final double CLEARLY_JAMMED = 2;

    private final Assembly assembly;
    private final Stepping stepping;
    private final Runnable onStep;
    private final double narrowestSide;
    private Packing accepted;
    private @Nullable StopReason minimizerReason;
    private long steps;
    private long iterations;

    Press(Assembly assembly, Stepping stepping, Runnable onStep) {
        this.assembly = assembly;
        this.stepping = stepping;
        this.onStep = onStep;
        narrowestSide =
                LeastBox.narrowestSide(assembly.nodes.bodies, assembly.box().periodic());
        accepted = assembly.save();
    }

    Outcome compress(double target) throws InterruptedException {
        while (relax(0)) {
            accept();
            double remaining = target - assembly.phi();
            if (Math.abs(remaining) <= PHI_TOLERANCE) {
                return stop(StopReason.TARGET_REACHED);
            }
            StopReason obstacle = stepTo(
                    Math.abs(remaining) <= stepping.step()
                            ? target
                            : assembly.phi() + Math.copySign(stepping.step(), remaining));
            if (obstacle != null) {
                return stop(obstacle);
            }
        }
        return stop(StopReason.MINIMIZATION_FAILED);
    }

    /** Each trial starts from the last unjammed state. */
    Outcome jam() throws InterruptedException {
        double threshold =
                JAMMED_ENERGY_PER_NODE * Scale.of(assembly.nodes.bodies).energyJ() * assembly.nodes.count;
        Packing jammed = null;
        double high = Double.POSITIVE_INFINITY;
        boolean doubted = false;
        boolean retrying = false;
        // No minimum lies above the present energy, so a trial is known to be unjammed once that is under the
        // threshold.
        while (relax(threshold)) {
            if (assembly.contactEnergy() <= threshold) {
                accept();
                jammed = retrying ? null : jammed;
            } else if (steps == 0) {
                accept();
                return stop(StopReason.INITIAL_OVERCOMPRESSED);
            } else {
                jammed = assembly.save();
                high = assembly.phi();
                doubted = !retrying && assembly.contactEnergy() > CLEARLY_JAMMED * threshold;
                assembly.load(accepted);
            }
            double low = assembly.phi();
            retrying = jammed != null && high / low - 1 <= PHI_TOLERANCE;
            if (jammed != null && retrying && !doubted) {
                accepted = jammed;
                return stop(StopReason.BRACKET_CONVERGED);
            }
            StopReason obstacle = stepTo(jammed == null ? low + stepping.step() : retrying ? high : (low + high) / 2);
            if (obstacle != null) {
                return stop(obstacle);
            }
        }
        return stop(StopReason.MINIMIZATION_FAILED);
    }

    /** Changes the box, or says why not. */
    private @Nullable StopReason stepTo(double phi) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (steps == stepping.maxSteps()) {
            return StopReason.MAX_STEPS;
        }
        if (phi > assembly.phi() && phi > 1 + PHI_TOLERANCE) {
            return StopReason.BOX_FULL;
        }
        if (phi > assembly.phi() && Collections.min(assembly.boxAt(phi).sidesM()) < narrowestSide) {
            return StopReason.BOX_TOO_SMALL;
        }
        assembly.rescale(phi);
        steps++;
        return null;
    }

    private boolean relax(double floor) throws InterruptedException {
        Outcome outcome = Fire.minimize(assembly, stepping.minimizer(), floor);
        minimizerReason = outcome.reason();
        iterations += outcome.iterations();
        return outcome.reason().succeeded();
    }

    private void accept() {
        accepted = assembly.save();
        onStep.run();
    }

    private Outcome stop(StopReason reason) {
        assembly.load(accepted);
        return new Outcome(reason, minimizerReason, steps, iterations);
    }
}
