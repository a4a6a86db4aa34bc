package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scene file in memory, from which scenes with different settings are made. */
public final class SandSceneFile {
    private final Path file;
    private final JsonValue json;
    private final @Nullable ParticleList particles;
    private final @Nullable PresetCatalog presets;
    private final ToolFiles toolFiles;

    public SandSceneFile(Path file, @Nullable Path particles, @Nullable PresetCatalog presets, ToolFiles toolFiles) {
        this.toolFiles = toolFiles;
        this.file = file;
        json = JsonReader.read(file);
        this.particles = particles == null ? null : ParticleFile.read(particles);
        this.presets = presets;
    }

    /**
     * The scene with some of its values replaced.
     *
     * @param presentSpeedMps of the fastest grain so far, which the step must allow for too
     * @throws InputException that names the key or the setting at fault
     */
    public SandScene scene(Settings overrides, double presentSpeedMps) {
        return new SceneReader(json, overrides, particles).read(folderOf(file), presets, toolFiles, presentSpeedMps);
    }

    /** Writes a file that gives this scene with no values replaced. */
    public void save(SandScene scene, boolean windOn, Path target) {
        TunedJson tuned = new TunedJson(json);
        tuned.tune(scene);
        tuned.move(
                folderOf(file).toAbsolutePath().normalize(),
                folderOf(target).toAbsolutePath().normalize());
        if (scene.air() != null && windOn == scene.startsCalm()) {
            tuned.put("air.calm", !windOn);
        }
        JsonWriter.save(tuned.json(), target);
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    /** The file's content on one line. */
    public String text() {
        return JsonWriter.line(json.plain());
    }
}
