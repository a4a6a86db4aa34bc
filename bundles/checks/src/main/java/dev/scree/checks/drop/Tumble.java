package dev.scree.checks.drop;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.checks.BodyMotion;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a tall thing that cartwheels down the ramp, as the real one would, from one that is thrown. */
final class Tumble {
    private static final double QUARTER_TURN = Math.PI / 2;

    /** Of the energy that the fall has released: what an engine's contacts may give back. */
    private static final double MOST_GAIN = 0.05;

    private final List<Body> bodies;
    private final BodyMotion motion;
    private final boolean bouncy;
    private final int heaviest;
    private final double startJ;
    private double leastJ;
    private double gainJ;
    private boolean turned;
    private boolean tumbles;

    /** The scene's first bodies are the specimen's. */
    Tumble(Specimen specimen, Scene scene) {
        bodies = specimen.bodies();
        motion = new BodyMotion(scene);
        bouncy = specimen.mostRestitution() >= Unrest.BOUNCY;
        heaviest = IntStream.range(0, bodies.size())
                .boxed()
                .max(Comparator.comparingDouble(this::massKg))
                .orElseThrow();
        startJ = motion.potentialJ(new BodyStates(scene));
        leastJ = startJ;
    }

    void observe(BodyStates states) {
        double potentialJ = motion.potentialJ(states);
        double energyJ = potentialJ + motion.translationalJ(states) + motion.rotationalJ(states);
        leastJ = Math.min(leastJ, energyJ);
        gainJ = Math.max(gainJ, energyJ - leastJ);
        turned |= states.rotation(heaviest)
                        .times(bodies.get(heaviest).pose().rotation().inverse())
                        .toRotationVector()
                        .length()
                > QUARTER_TURN;
        tumbles = turned && !bouncy && gainJ <= MOST_GAIN * (startJ - potentialJ);
    }

    /** Whether it has fallen over, is not made to bounce, and has gained no energy. */
    boolean tumbles() {
        return tumbles;
    }

    private double massKg(int body) {
        return bodies.get(body).mass().orElseThrow().massKg();
    }
}
