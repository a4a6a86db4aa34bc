package dev.scree.sand.run;

import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulator;
import dev.scree.sand.scene.SandSceneFile;
import dev.scree.sand.scene.ToolFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Opens scene files. Scenes that name no preset run without a catalogue. */
@Component(service = {SandSimulator.class, SceneSimulator.class})
public final class SceneSimulator implements SandSimulator {
    private final @Nullable PresetCatalog presets;
    private final List<MeshReader> meshReaders = new CopyOnWriteArrayList<>();
    private final List<AssetReader> assetReaders = new CopyOnWriteArrayList<>();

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
                new SandSceneFile(
                        sceneFile, options.particles().orElse(null), presets, new ToolFiles(meshReaders, assetReaders)),
                options);
    }

    /** Readers come and go without stopping the scenes that run. */
    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addMeshReader(MeshReader reader) {
        meshReaders.add(reader);
    }

    public void removeMeshReader(MeshReader reader) {
        meshReaders.remove(reader);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addAssetReader(AssetReader reader) {
        assetReaders.add(reader);
    }

    public void removeAssetReader(AssetReader reader) {
        assetReaders.remove(reader);
    }
}
