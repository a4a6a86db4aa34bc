package dev.scree.platform.config;

import dev.scree.api.Settings;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.jobs.SettingRules;
import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Dictionary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * An engine's defaults are the configuration {@code dev.scree.engine.ID}. Its file is looked at whenever they are
 * asked for, so a change counts for the very next run; until then, other bundles may update the configuration too.
 */
@Component
public final class ConfiguredDefaults implements EngineDefaults {
    public static final String EXTENSION = ".cfg";
    private static final String PID_PREFIX = "dev.scree.engine.";

    /** Lets an engine's own bundle receive the configuration as well. */
    private static final String ANY_BUNDLE = "?";

    private final Path folder;
    private final ConfigurationAdmin admin;
    private final Map<String, String> loadedStamps = new HashMap<>();

    @Reference
    private volatile List<Engine> engines = List.of();

    @Activate
    public ConfiguredDefaults(@Reference Container container, @Reference ConfigurationAdmin admin) {
        this.folder = container.etcFolder();
        this.admin = admin;
    }

    /** The name of the file that holds an engine's defaults. */
    public static String fileName(String engineId) {
        return PID_PREFIX + engineId + EXTENSION;
    }

    @Override
    public synchronized Settings of(String engineId) {
        Optional<Engine> engine = engines.stream()
                .filter(candidate -> candidate.id().equals(engineId))
                .findFirst();
        if (engine.isEmpty()) {
            return Settings.NONE;
        }
        try {
            Configuration configuration = admin.getConfiguration(PID_PREFIX + engineId, ANY_BUNDLE);
            load(engine.get(), configuration);
            return SettingRules.check(engineId, engine.get().settings(), settings(configuration.getProperties()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void load(Engine engine, Configuration configuration) throws IOException {
        Path file = folder.resolve(fileName(engine.id()));
        String stamp = Folders.stamp(file);
        if (!stamp.equals(loadedStamps.getOrDefault(engine.id(), ""))) {
            Map<String, String> values =
                    stamp.isEmpty() ? Map.of() : ConfigFile.read(file, engine.id(), engine.settings());
            configuration.update(FrameworkUtil.asDictionary(values));
            loadedStamps.put(engine.id(), stamp);
        }
    }

    private static Settings settings(@Nullable Dictionary<String, Object> properties) {
        Map<String, String> values = new HashMap<>();
        if (properties != null) {
            FrameworkUtil.asMap(properties).forEach((key, value) -> values.put(key, String.valueOf(value)));
        }
        values.remove(Constants.SERVICE_PID);
        return Settings.of(values);
    }
}
