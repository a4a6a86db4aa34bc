package dev.scree.sand.solver;

import dev.scree.particles.Team;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** A medium's force on each grain. It is sampled now and then, since it changes far more slowly than a contact. */
final class Drag {
    private static final int SWEEPS_BETWEEN_SAMPLES = 32;

    private double[] samples = new double[0];
    private double[] spare = new double[0];

    static boolean isDue(long sweep) {
        return sweep % SWEEPS_BETWEEN_SAMPLES == 0;
    }

    void sample(Medium medium, SphereArray grains, List<Block> blocks, Team team, double seconds) {
        if (samples.length < Medium.WIDTH * grains.count()) {
            samples = new double[Medium.WIDTH * (grains.count() + samples.length / Medium.WIDTH / 4)];
        }
        medium.survey(grains);
        team.run(blocks.size(), (index, member) -> {
            for (int slot = blocks.get(index).from; slot < blocks.get(index).to; slot++) {
                medium.sample(grains, slot, seconds, samples);
            }
        });
    }

    /** Follows the grains into a new order, which is far cheaper than sampling them again. */
    void reorder(int[] order, int count) {
        if (spare.length != samples.length) {
            spare = new double[samples.length];
        }
        for (int slot = 0; slot < count; slot++) {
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

    void save(DataOutput out) throws IOException {
        out.writeInt(samples.length);
        CheckpointArrays.write(out, samples, samples.length);
    }

    void restore(DataInput in) throws IOException {
        samples = new double[in.readInt()];
        CheckpointArrays.read(in, samples, samples.length);
    }
}
