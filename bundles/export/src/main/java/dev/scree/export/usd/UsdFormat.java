package dev.scree.export.usd;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.UserFiles;
import dev.scree.support.adapter.StepRule;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerFormat;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** Any asset as one USD file of UsdPhysics, in metres with Z up. */
@Component
public final class UsdFormat implements ExportFormat {
    /** Past this many triangles, text is slow to load and no use to read. */
    private static final int MOST_AS_TEXT = 20_000;

    public UsdFormat() {}

    /** Whether a format writes a layer over a USD file, so that any other file must become one first. */
    public static boolean isNeededBy(ExportFormat format, Path file) {
        return (format instanceof PhysxLayer || format instanceof NewtonLayer)
                && !UserFiles.extension(file).startsWith("usd");
    }

    @Override
    public String id() {
        return "usd";
    }

    @Override
    public String summary() {
        return "One USD asset, with no settings for an engine.";
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        if (lengthScale.orElse(1) != 1) {
            throw new InputException(
                    "A USD asset keeps its real size. Leave out --scale, or export to physx or newton.");
        }
        return UnitScale.REAL;
    }

    @Override
    public String write(ExportContext context) {
        Asset asset = context.asset();
        if (!asset.scene().deformables().isEmpty()) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it has deformable bodies, which this export cannot write",
                    "Use the USD file as it is");
        }
        if (context.options().loadKg().isPresent()
                || context.options().simulation().engineSettings().has(StepRule.STEP.key())) {
            throw new InputException("A USD asset holds no step and no load. Export to physx or newton for those.");
        }
        Layer layer = new SceneLayer(asset, context.name(), context::note).layer();
        layer.root().with(Fields.DOCUMENTATION, String.join("\n", context.remarks()));
        boolean large = asset.scene().bodies().stream()
                        .flatMap(body -> body.visuals().stream())
                        .mapToLong(visual -> visual.mesh().triangleCount())
                        .sum()
                > MOST_AS_TEXT;
        String name = context.name() + (large ? ".usdc" : ".usda");
        (large ? LayerFormat.USDC : LayerFormat.USDA).write(layer, context.draft(name));
        return name;
    }
}
