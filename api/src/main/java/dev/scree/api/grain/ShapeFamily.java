package dev.scree.api.grain;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A kind of grain shape. Register one as a service, and presets can name it. It only says what is inside a grain: the
 * generator meshes, measures and sizes it, and makes its collider.
 */
@ConsumerType
public interface ShapeFamily {
    /** Its name in presets, such as {@code rock}. */
    String id();

    List<ShapeParameter> parameters();

    /** The body for one draw, and always the same for the same draw. Called from several threads at once. */
    GrainBody body(ShapeDraw draw);
}
