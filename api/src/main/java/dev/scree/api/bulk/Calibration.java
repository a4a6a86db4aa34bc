package dev.scree.api.bulk;

import dev.scree.api.scene.Material;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** The outcome of a search for an angle of repose. */
@ProviderType
public interface Calibration {
    double TOLERANCE_DEG = 2;

    Outcome outcome();

    /** In order. The last is a confirmation: the one that hit the target, or else the nearest that was reached. */
    List<Trial> trials();

    /** The engine's settings in the last trial. */
    Map<String, Object> settings();

    /** What makes the figures less sure. */
    List<String> warnings();

    /** How a search ended. */
    enum Outcome {
        /** The last trial is within the tolerance. */
        CONFIRMED,
        /** The heaps miss the target even at the end of the range that is searched. */
        OUT_OF_REACH,
        /** The target lies within the range, but the heaps scatter too much to confirm it. */
        UNCONFIRMED
    }

    /** Heaps of one material. */
    @ProviderType
    interface Trial {
        Material material();

        /** Measuring with this seed, and as many heaps, gives the same angle. */
        long seed();

        Repose repose();

        /** False for a step of the search. */
        boolean isConfirmation();
    }
}
