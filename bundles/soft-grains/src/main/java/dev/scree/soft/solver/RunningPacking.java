package dev.scree.soft.solver;

import dev.scree.api.soft.Measures;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.Stepping;
import dev.scree.api.soft.StopReason;
import java.util.stream.IntStream;

/** The stages that a packing can go through. */
final class RunningPacking implements SoftSimulation {
    /** Sound steps keep the energy to far better than this factor. */
    private static final double MOST_GROWTH = 2;
    /** Rounding alone may multiply an energy of next to nothing: that of nodes moved by this share of their radius. */
    private static final double RESTING_STRAIN = 1e-6;

    private final Assembly assembly;
    private final double restingEnergy;

    RunningPacking(Packing start) {
        assembly = new Assembly(start);
        Nodes nodes = assembly.nodes;
        restingEnergy = IntStream.range(0, nodes.count)
                .mapToDouble(node ->
                        nodes.material(nodes.bodyOf[node]).young() * Math.pow(RESTING_STRAIN * nodes.radii[node], 2))
                .sum();
    }

    @Override
    public Packing packing() {
        return assembly.save();
    }

    @Override
    public Measures measure() {
        return PackingCensus.of(assembly);
    }

    @Override
    public double[] forcesN() {
        assembly.evaluate(0);
        return assembly.nodes.forces.clone();
    }

    @Override
    public Outcome minimize(Minimizer minimizer) throws InterruptedException {
        Packing before = assembly.save();
        Outcome outcome = Fire.minimize(assembly, minimizer, 0);
        if (outcome.reason() == StopReason.NONFINITE) {
            assembly.load(before);
        }
        return outcome;
    }

    @Override
    public Outcome compress(double targetPhi, Stepping stepping, Runnable onStep) throws InterruptedException {
        if (!(targetPhi > 0)) {
            throw new IllegalArgumentException("the target must be above 0, was " + targetPhi);
        }
        return new Press(assembly, stepping, onStep).compress(targetPhi);
    }

    @Override
    public Outcome jam(Stepping stepping, Runnable onStep) throws InterruptedException {
        return new Press(assembly, stepping, onStep).jam();
    }

    @Override
    public Outcome advance(int steps, double dt) throws InterruptedException {
        if (steps < 0 || !(dt > 0)) {
            throw new IllegalArgumentException("steps must be at least 0 and dt above 0, were " + steps + " and " + dt);
        }
        Packing before = assembly.save();
        double potential = assembly.evaluate(0);
        double limit = MOST_GROWTH * (potential + assembly.motion.kineticEnergy()) + restingEnergy;
        for (int step = 0; step < steps && Double.isFinite(potential); step++) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            potential = step(dt);
        }
        double energy = potential + assembly.motion.kineticEnergy();
        if (energy <= limit) {
            return new Outcome(StopReason.TARGET_REACHED, null, steps, 0);
        }
        assembly.load(before);
        return new Outcome(Double.isFinite(energy) ? StopReason.UNSTABLE : StopReason.NONFINITE, null, 0, 0);
    }

    private double step(double dt) {
        assembly.motion.kick(dt / 2);
        assembly.motion.drift(dt);
        double potential = assembly.evaluate(dt);
        assembly.motion.kick(dt / 2);
        return potential;
    }
}
