package dev.scree.sand.solver;

import java.util.Arrays;

/** A medium's force on each grain, as it was last sampled. */
final class Drag {
    private double[] samples = new double[0];
    private double[] spare = new double[0];

    double[] samples() {
        return samples;
    }

    void take(double[] sampled, int count) {
        samples = Arrays.copyOf(sampled, Medium.WIDTH * count);
    }

    void forget() {
        samples = new double[0];
    }

    /** Follows the grains into a new order, which is far cheaper than sampling them again. */
    void reorder(int[] order) {
        if (spare.length != samples.length) {
            spare = new double[samples.length];
        }
        for (int slot = 0; slot < samples.length / Medium.WIDTH; slot++) {
            System.arraycopy(samples, Medium.WIDTH * order[slot], spare, Medium.WIDTH * slot, Medium.WIDTH);
        }
        double[] old = samples;
        samples = spare;
        spare = old;
    }

    void addTo(SphereArray grains, Block block) {
        double[] state = grains.state;
        for (int slot = block.from; slot < block.to; slot++) {
            int at = Medium.WIDTH * slot;
            int own = SphereArray.WIDTH * slot;
            double resistance = samples[at + 3];
            state[own + SphereArray.FORCE] += samples[at] - resistance * state[own + SphereArray.VELOCITY];
            state[own + SphereArray.FORCE + 1] += samples[at + 1] - resistance * state[own + SphereArray.VELOCITY + 1];
            state[own + SphereArray.FORCE + 2] += samples[at + 2] - resistance * state[own + SphereArray.VELOCITY + 2];
        }
    }
}
