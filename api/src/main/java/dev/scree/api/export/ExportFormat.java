package dev.scree.api.export;

import dev.scree.api.InputException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.scene.Scene;
import java.util.Optional;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Writes scenes in one file format. Register one as a service and {@code scree export --to ID} uses it. It is called from
 * several threads.
 */
@ConsumerType
public interface ExportFormat {
    /** What users type, in lower case, such as {@code urdf}. */
    String id();

    /** One line for help texts. */
    String summary();

    /** The id of the engine whose own model format this is. A pile check in that engine saves its scene in it. */
    default Optional<String> engine() {
        return Optional.empty();
    }

    /**
     * The units to write a scene in; by default real ones, but for the length that the user asks for.
     *
     * @param scene in real units, as is the setup
     * @param lengthScale the user's choice, which must be kept or refused
     * @throws InputException if the format cannot scale this scene
     */
    default UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        return new UnitScale(lengthScale.orElse(1), 1, 1);
    }

    /**
     * Writes the files through the context.
     *
     * @return the name of the file that users open
     * @throws InputException if the scene has something that the format cannot hold
     */
    String write(ExportContext context);
}
