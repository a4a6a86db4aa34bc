package dev.scree.api.soft;

import org.osgi.annotation.versioning.ProviderType;

/** Makes bodies out of asperities. */
@ProviderType
public interface BodyMaker {
    /** For {@link #mesh}: a strut to every surface node. */
    int FAN = Integer.MAX_VALUE;

    /**
     * Lays the asperities out and measures their union.
     *
     * @throws IllegalArgumentException if an icosphere or the grain cannot carry that number of them
     */
    BodyShape shape(BodyRecipe recipe);

    /**
     * Takes the convex hull of the nodes' centres as the surface.
     *
     * @param struts to how many of the nearest surface nodes each inner node is tied
     * @throws IllegalArgumentException if there are several nodes and they enclose nothing
     */
    BodyMesh mesh(BodyShape shape, int struts);
}
