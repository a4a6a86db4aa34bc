package dev.scree.api.engine;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import org.osgi.annotation.versioning.ProviderType;

/** An installation's own defaults for {@link Engine#settings()}. What a user sets for one run wins over them. */
@ProviderType
public interface EngineDefaults {
    /**
     * The values in force now, by keys without the engine's id. Ask again for each run, since they change live.
     *
     * @throws InputException if a configuration file holds a key or a value that the engine does not take
     */
    Settings of(String engineId);
}
