package dev.scree.export;

import dev.scree.api.asset.Asset;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exported;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.files.JsonWriter;
import dev.scree.files.OwnFiles;
import dev.scree.files.Staging;
import dev.scree.files.UniqueNames;
import dev.scree.support.scene.Substitutions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One export while its format writes: it collects the files, the notes and the settings. */
final class ExportRun implements ExportContext {
    private final Asset asset;
    private final String name;
    private final ExportOptions options;
    private final ExportScene prepared;
    private final Path folder;
    private final Staging staging;
    private final Set<String> files = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, Object> settings = new LinkedHashMap<>();

    ExportRun(Asset asset, String name, ExportOptions options, ExportScene prepared, Path folder, Staging staging) {
        this.asset = asset;
        this.name = name;
        this.options = options;
        this.prepared = prepared;
        this.folder = folder;
        this.staging = staging;
        notes.addAll(asset.warnings());
        asset.scene().engineModel().ifPresent(model -> notes.addAll(model.losses()));
        prepared.stepRisk().ifPresent(notes::add);
        prepared.loadNote().ifPresent(notes::add);
        asset.brokenColliders().forEach((path, cause) -> notes.add(path + " is left out: " + cause));
    }

    Exported write(ExportFormat format) {
        String main = format.write(this);
        BedSurface.heightM(asset).ifPresent(height -> setting("surfaceHeight", height * scale().length()));
        String manifest = name() + "." + UniqueNames.plain(format.id()) + ".json";
        Path draft = draft(manifest);
        FinishedExport written = new FinishedExport(
                format.id(), sourceName(), folder, main, List.copyOf(files), scale(), settings, List.copyOf(notes));
        JsonWriter.save(written.manifest(), draft);
        List<Path> outdated = written.outdatedBy(folder.resolve(manifest));
        written.requireApartFrom(asset);
        staging.publish(files);
        OwnFiles.remove(outdated);
        return written;
    }

    @Override
    public Asset asset() {
        return asset;
    }

    @Override
    public ExportOptions options() {
        return options;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public UnitScale scale() {
        return prepared.scale();
    }

    @Override
    public Scene scene() {
        notes.addAll(prepared.footing().notes());
        return prepared.scene();
    }

    @Override
    public Scene sceneWithin(Set<Capability> capabilities) {
        Substitutions substitutions = new Substitutions();
        Scene scene = prepared.within(capabilities, substitutions);
        notes.addAll(prepared.footing().notes());
        prepared.footing().planeNote().ifPresent(notes::add);
        notes.addAll(substitutions.sentences());
        return scene;
    }

    @Override
    public Optional<Body> addedFloor() {
        return prepared.footing().hasAddedFloor()
                ? Optional.of(scene().bodies().get(asset.scene().bodies().size()))
                : Optional.empty();
    }

    @Override
    public EngineSetup setup() {
        return prepared.setup();
    }

    @Override
    public Material typicalMaterial() {
        return prepared.typicalMaterial();
    }

    @Override
    public void note(String sentence) {
        notes.add(sentence);
    }

    @Override
    public void setting(String key, Object value) {
        settings.put(key, value);
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>(
                List.of("Exported by Scree from " + sourceName() + ".", FinishedExport.describe(scale())));
        remarks.addAll(notes);
        return remarks;
    }

    @Override
    public Path draft(String file) {
        if (!FinishedExport.isPlain(file)) {
            throw new IllegalArgumentException("\"" + file + "\" is not a plain name within the folder");
        }
        files.add(file);
        return staging.draft(file);
    }

    private String sourceName() {
        return String.valueOf(asset.file().getFileName());
    }
}
