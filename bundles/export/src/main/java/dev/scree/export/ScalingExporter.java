package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.api.asset.Asset;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineException;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exported;
import dev.scree.api.export.Exporter;
import dev.scree.files.Staging;
import dev.scree.files.WholeFile;
import dev.scree.support.scene.ConvexPieces;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Gives formats the same convex pieces and the same kind of scaled units that the simulator gives engines. */
@Component
public final class ScalingExporter implements Exporter {
    private final List<ExportFormat> formats;
    private final List<Engine> engines;
    private final ConvexPieces pieces;

    @Activate
    public ScalingExporter(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ExportFormat> formats,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ConvexDecomposer> decomposers) {
        this.formats = formats;
        this.engines = engines;
        pieces = new ConvexPieces(decomposers);
    }

    @Override
    public List<ExportFormat> formats() {
        return formats.stream().sorted(Comparator.comparing(ExportFormat::id)).toList();
    }

    @Override
    public Exported export(Asset asset, ExportFormat format, Path folder, ExportOptions options) {
        if (asset.scene().bodies().isEmpty() && asset.scene().deformables().isEmpty()) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it has no rigid body and no collider to export",
                    "Apply PhysicsCollisionAPI to its geometry, and PhysicsRigidBodyAPI to what moves");
        }
        ExportScene scene = new ExportScene(asset, format, options, engines, pieces);
        WholeFile.prepareFolder(folder);
        try (Staging staging = new Staging(folder)) {
            return new ExportRun(asset, ExportName.of(asset, options, folder), options, scene, folder, staging)
                    .write(format);
        } catch (UncheckableException | EngineException refusal) {
            // Nothing is being checked, so what an engine could not take is input that the format cannot.
            throw new InputException(asset.file() + ": " + refusal.getMessage(), refusal);
        }
    }
}
