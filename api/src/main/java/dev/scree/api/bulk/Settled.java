package dev.scree.api.bulk;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.PackStore;
import org.osgi.annotation.versioning.ProviderType;

/** Grains at rest. */
@ProviderType
public interface Settled {
    /** Ready for a {@link PackStore}. Its description holds the figures, and its notes what the user should know. */
    GrainPack pack();

    /** The farthest that any grain moved in a second after the pack was reloaded, over that grain's thickness. */
    double drift();

    /** Whether the drift is under a tenth. */
    boolean atRest();
}
