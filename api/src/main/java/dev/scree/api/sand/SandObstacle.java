package dev.scree.api.sand;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** A wall, a plate, a sphere or a tool of a sand scene, at one moment. */
@ProviderType
public interface SandObstacle {
    /** Its key in the scene, such as {@code plane1}. A wall of the box is named like {@code box.x-}. */
    String name();

    Kind kind();

    /** A flat one lies in this frame's XY plane, and Z is its normal. */
    Pose pose();

    /** Its extents along its own axes: a sphere's diameter on each, and 0 where it is flat or endless. */
    Vec3 sizeM();

    /** The grains' mean force on it since the frame before. */
    Vec3 loadN();

    /** Present exactly when it is a tool. */
    Optional<SandTool> tool();

    /** What an obstacle looks like. */
    enum Kind {
        /** Endless, and solid behind its normal. */
        PLANE,
        /** With two sides and no thickness. */
        RECTANGLE,
        /** A side or the lid of the scene's box. Leave it open, or it hides the grains. */
        WALL,
        SPHERE,
        /** Of any shape: see {@link #tool()}. */
        TOOL
    }
}
