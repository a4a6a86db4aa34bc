package dev.scree.sand.run;

import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulator;
import dev.scree.sand.scene.SandSceneFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Opens scene files. Scenes that name no preset run without a catalogue. */
@Component(service = {SandSimulator.class, SceneSimulator.class})
public final class SceneSimulator implements SandSimulator {
    private final @Nullable PresetCatalog presets;

    @Activate
    public SceneSimulator(
            @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    PresetCatalog presets) {
        this.presets = presets;
    }

    @Override
    public RunningScene open(Path sceneFile, SandOptions options) {
        return new RunningScene(
                new SandSceneFile(sceneFile, options.particles().orElse(null), presets),
                options.settings(),
                options.threads());
    }
}
