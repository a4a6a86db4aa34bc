package dev.scree.bulk.pour;

import dev.scree.api.check.Result;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.jobs.Verdicts;
import java.util.List;

/** One simulation of some pieces among a scene's other bodies. It keeps the pieces up to date. */
final class PourStage implements AutoCloseable {
    private final List<Piece> pieces;
    private final int[] bodies;
    private final BodyStates states;
    private final Simulation simulation;

    /** Each piece is the simulation's body at its own place in {@code bodies}. */
    PourStage(List<Piece> pieces, int[] bodies, BodyStates states, Simulation simulation) {
        this.pieces = pieces;
        this.bodies = bodies;
        this.states = states;
        this.simulation = simulation;
    }

    /** Moves on by a frame, in which waiting pieces sink at the given speed and lost ones stay where they are. */
    void advance(double sinkMps) {
        for (int index = 0; index < pieces.size(); index++) {
            switch (pieces.get(index).state) {
                case WAITING -> simulation.setVelocity(bodies[index], new Vec3(0, 0, -sinkMps), Vec3.ZERO);
                case LOST -> simulation.setVelocity(bodies[index], Vec3.ZERO, Vec3.ZERO);
                default -> {}
            }
        }
        simulation.advance(1);
        simulation.read(states);
        for (int index = 0; index < pieces.size(); index++) {
            if (pieces.get(index).state != Piece.State.BURIED) {
                pieces.get(index).follow(states, bodies[index]);
            }
        }
    }

    /** Adds to the velocity that each piece had after the last frame. */
    void push(Vec3 gainMps) {
        for (int body : bodies) {
            simulation.setVelocity(body, states.linearVelocity(body).plus(gainMps), states.angularVelocity(body));
        }
    }

    /** Adds the engine's settings and substitutions. */
    Result.Builder describe(Result.Builder result) {
        result.settings(simulation.settingsUsed()).note(Verdicts.contactModel(simulation.settingsUsed()));
        simulation.substitutions().forEach(result::note);
        return result;
    }

    @Override
    public void close() {
        simulation.close();
    }
}
