package dev.scree.sand.solver;

import dev.scree.api.engine.EngineException;
import dev.scree.files.Numbers;
import java.util.BitSet;

/** Tells motion that has blown up from motion that is only fast. */
final class BlowUp {
    private BlowUp() {}

    /** Throws if a grain is not finite, or has left a contact at more than its radius in a step. */
    static void check(SphereArray grains, BitSet touching, double stepSeconds, double seconds) {

        for (int slot = nextTooFast(grains, 0, stepSeconds);
                slot < grains.count();
                slot = nextTooFast(grains, slot + 1, stepSeconds)) {

            double speed = grains.velocity(slot).length();
            if (touching.get(slot)
                    || !Double.isFinite(speed)
                    || !grains.position(slot).isFinite()) {
                throw new EngineException(
                        EngineException.Kind.BLOW_UP,
                        "The motion blew up at " + Numbers.brief(seconds) + " s: grain " + grains.id(slot)
                                + (Double.isFinite(speed)
                                        ? " met a contact at " + Numbers.brief(speed)
                                                + " m/s, more than its radius in a step of "
                                                + Numbers.brief(stepSeconds) + " s."
                                        : " no longer has a finite speed.")
                                + " Use a shorter time step or weaker forces, and start grains clear of each other and of obstacles.");
            }
        }
    }

    private static int nextTooFast(SphereArray grains, int from, double stepSeconds) {
        int slot = from;
        while (slot < grains.count() && grains.velocity(slot).length() * stepSeconds <= grains.radius(slot)) {
            slot++;
        }
        return slot;
    }
}
