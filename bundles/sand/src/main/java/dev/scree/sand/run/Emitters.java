package dev.scree.sand.run;

import dev.scree.sand.scene.GrainSource;
import dev.scree.sand.scene.Placer;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.solver.Solver;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Lets a scene's emitters add their grains. */
final class Emitters {
    /** Adding or removing grains costs a new list of pairs, so they come in batches. */
    static final int SUBSTEPS_BETWEEN_TURNS = 64;

    private final int[] emitted;
    /** The grains that are due but not yet added. */
    private final double[] owed;

    Emitters(SandScene scene) {
        emitted = new int[scene.sources().size()];
        owed = new double[emitted.length];
    }

    boolean haveMore(SandScene scene) {
        for (int index = 0; index < emitted.length; index++) {
            if (scene.sources().get(index) instanceof GrainSource.Emitter emitter && emitted[index] < emitter.count()) {
                return true;
            }
        }
        return false;
    }

    void takeTurn(SandScene scene, Solver solver, long substep) {
        double interval = SUBSTEPS_BETWEEN_TURNS * scene.timing().substepSeconds();
        for (int index = 0; index < emitted.length; index++) {
            if (scene.sources().get(index) instanceof GrainSource.Emitter emitter
                    && solver.seconds() >= emitter.startSeconds()) {
                owed[index] += emitter.perSecond() * interval;
                int wanted = (int) Math.min(owed[index], emitter.count() - emitted[index]);
                int added =
                        wanted > 0 ? Placer.emit(scene, solver, emitter, wanted, substep * emitted.length + index) : 0;
                emitted[index] += added;
                owed[index] -= added;
            }
        }
    }

    void save(DataOutput out) throws IOException {
        for (int index = 0; index < emitted.length; index++) {
            out.writeInt(emitted[index]);
            out.writeDouble(owed[index]);
        }
    }

    void restore(DataInput in) throws IOException {
        for (int index = 0; index < emitted.length; index++) {
            emitted[index] = in.readInt();
            owed[index] = in.readDouble();
        }
    }
}
