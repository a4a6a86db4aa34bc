package dev.scree.runner;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.ModelFile;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exporter;
import dev.scree.api.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Saves one job's scene in its engine's own format. A model that cannot be saved changes no verdict. */
final class ModelSaver {
    private final Exporter exporter;
    private final Job job;
    private boolean wanted;
    private @Nullable Path saved;
    private @Nullable String refusal;

    ModelSaver(Exporter exporter, Job job) {
        this.exporter = exporter;
        this.job = job;
    }

    void save(String engine, Scene scene, SimulationOptions simulation) {
        wanted = true;
        Optional<ExportFormat> format = exporter.formats().stream()
                .filter(candidate -> candidate.engine().equals(Optional.of(engine)))
                .findFirst();
        if (format.isEmpty() || job.modelStem().isEmpty()) {
            return;
        }
        Path stem = job.modelStem().get();
        ExportOptions options = ExportOptions.builder()
                .name(String.valueOf(stem.getFileName()))
                .floor(false)
                .simulation(simulation)
                .build();
        Asset asset =
                Asset.builder(job.asset().orElse(Path.of(job.suite())), scene).build();
        try {
            saved = exporter.export(asset, format.get(), stem.resolveSibling(""), options)
                    .file();
        } catch (InputException unsaved) {
            refusal = "The model is not saved: " + unsaved.getMessage();
        }
    }

    /** For an engine that writes its format itself, once it holds the scene. */
    void saveOwn(Simulation simulation) {
        try {
            job.modelStem()
                    .filter(stem -> wanted)
                    .ifPresent(stem -> simulation.feature(ModelFile.class).ifPresent(file -> saved = file.save(stem)));
        } catch (InputException | EngineException unsaved) {
            refusal = "The model is not saved: " + unsaved.getMessage();
        }
    }

    void addTo(Result.Builder result) {
        if (saved != null) {
            result.modelFile(saved);
        }
        if (refusal != null) {
            result.note(refusal);
        }
    }
}
