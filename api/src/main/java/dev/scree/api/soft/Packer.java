package dev.scree.api.soft;

import dev.scree.api.math.Pose;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Puts bodies in a box. Change what it returns with {@link Packing#toBuilder}. */
@ProviderType
public interface Packer {
    /**
     * Turns the bodies at random, and places them at random in a square or a cube, where their bounding spheres overlap as little as they can.
     *
     * @param boundingPhi the share of the box that those spheres take
     * @throws IllegalArgumentException if that box is {@linkplain StopReason#BOX_TOO_SMALL too small}
     */
    Packing scatter(List<SoftBody> bodies, double boundingPhi, boolean periodic, long seed) throws InterruptedException;

    /**
     * Puts each body's centre of mass at its pose. In 2D, poses keep to the plane z = 0.
     *
     * @throws IllegalArgumentException if the box is too small, or the poses do not match the bodies
     */
    Packing place(List<SoftBody> bodies, List<Pose> poses, SoftBox box);
}
