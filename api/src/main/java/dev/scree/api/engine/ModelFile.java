package dev.scree.api.engine;

import java.nio.file.Path;
import org.osgi.annotation.versioning.ConsumerType;

/** A {@link Simulation#feature feature} that saves the scene in the engine's own format, before it has moved. */
@ConsumerType
public interface ModelFile {
    /** Adds the format's ending to the path, writes that file, and returns it. */
    Path save(Path stem);
}
