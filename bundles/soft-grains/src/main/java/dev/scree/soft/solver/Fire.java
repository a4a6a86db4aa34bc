package dev.scree.soft.solver;

import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.StopReason;
import java.util.Arrays;

/** One run of the fast inertial relaxation engine, in JaxDEM's variant: each freedom is steered alone, and positions take half steps. */
final class Fire {
    private static final double FIRST_STEERING = 0.1;
    private static final double STEERING_DECAY = 0.99;
    private static final double GROWTH = 1.1;
    private static final double LONGEST_STEP = 10;
    private static final double SHORTEST_STEP = 1e-3;
    private static final int DELAY = 5;
    private static final int PATIENCE = 10;
    private static final double NO_FORCE = 1e-16;

    private final Assembly assembly;
    private final Minimizer settings;
    private final double[] rates;
    private double dt;
    private double steering = FIRST_STEERING;
    private int downhill;
    private int uphill;

    private Fire(Assembly assembly, Minimizer settings) {
        this.assembly = assembly;
        this.settings = settings;
        rates = new double[assembly.motion.loads().length];
        dt = settings.dt();
    }

    /** An energy below {@code floor} also counts as converged. */
    static Outcome minimize(Assembly assembly, Minimizer settings, double floor) throws InterruptedException {
        return new Fire(assembly, settings).run(floor);
    }

    private Outcome run(double floor) throws InterruptedException {
        double energy = assembly.evaluate(0);
        for (int iteration = 0; ; iteration++) {
            double[] loads = assembly.motion.loads();
            if (!Double.isFinite(energy)) {
                return outcome(StopReason.NONFINITE, iteration);
            }
            if (energy < floor || isBalanced(loads)) {
                return outcome(StopReason.FORCE_TOLERANCE, iteration);
            }
            if (iteration == settings.maxIterations()) {
                return outcome(StopReason.MAX_STEPS, iteration);
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (accelerate(loads) > 0) {
                goOn(loads);
            } else {
                backUp();
            }
            energy = assembly.evaluate(settings.dt());
        }
    }

    private static Outcome outcome(StopReason reason, int iterations) {
        return new Outcome(reason, reason, 0, iterations);
    }

    private boolean isBalanced(double[] loads) {
        double limit = settings.forceToleranceN() * settings.forceToleranceN();
        for (int offset = 0; offset < loads.length; offset += 3) {
            if (!(square(loads, offset) <= limit)) {
                return false;
            }
        }
        return true;
    }

    /** Gives half a kick, and returns the power. */
    private double accelerate(double[] loads) {
        double half = dt / 2;
        double power = 0;
        for (int index = 0; index < rates.length; index++) {
            rates[index] += loads[index] * half;
            power += loads[index] * rates[index];
        }
        return power;
    }

    private void goOn(double[] loads) {
        uphill = 0;
        if (++downhill > DELAY) {
            dt = Math.min(GROWTH * dt, LONGEST_STEP * settings.dt());
            steering *= STEERING_DECAY;
        }
        accelerate(loads);
        for (int offset = 0; offset < rates.length; offset += 3) {
            double force = square(loads, offset);
            double toward = force > NO_FORCE * NO_FORCE ? steering * Math.sqrt(square(rates, offset) / force) : 0;
            for (int index = offset; index < offset + 3; index++) {
                rates[index] = (1 - steering) * rates[index] + toward * loads[index];
            }
        }
        assembly.motion.move(rates, dt / 2);
    }

    private void backUp() {
        downhill = 0;
        steering = FIRST_STEERING;
        dt = Math.max(dt / 2, SHORTEST_STEP * settings.dt());
        if (++uphill > PATIENCE) {
            dt = settings.dt();
            uphill = 0;
        }
        assembly.motion.move(rates, -dt / 2);
        Arrays.fill(rates, 0);
    }

    private static double square(double[] vectors, int offset) {
        return vectors[offset] * vectors[offset]
                + vectors[offset + 1] * vectors[offset + 1]
                + vectors[offset + 2] * vectors[offset + 2];
    }
}
