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

    static boolean isDue(long sweep) {
        return sweep % SWEEPS_BETWEEN_SAMPLES == 0;
    }

    void sample(Medium medium, Grains grains, List<Block> blocks, Team team, double seconds) {
        if (samples.length < Medium.WIDTH * grains.count()) {
            samples = new double[Medium.WIDTH * grains.kinds.length];
        }
        medium.survey(grains);
        team.run(blocks.size(), (index, member) -> {
            for (int slot = blocks.get(index).from; slot < blocks.get(index).to; slot++) {
                medium.sample(grains, slot, seconds, samples);
            }
        });
    }

    void addTo(Grains grains, Block block) {
        double[] load = grains.load;
        double[] motion = grains.motion;
        for (int slot = block.from; slot < block.to; slot++) {
            int at = Medium.WIDTH * slot;
            double resistance = samples[at + 3];
            load[Grains.LOAD * slot] += samples[at] - resistance * motion[Grains.MOTION * slot];
            load[Grains.LOAD * slot + 1] += samples[at + 1] - resistance * motion[Grains.MOTION * slot + 1];
            load[Grains.LOAD * slot + 2] += samples[at + 2] - resistance * motion[Grains.MOTION * slot + 2];
        }
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(samples.length);
        Bulk.write(out, samples, samples.length);
    }

    void restore(DataInput in) throws IOException {
        samples = new double[in.readInt()];
        Bulk.read(in, samples, samples.length);
    }
}
