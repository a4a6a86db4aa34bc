package dev.scree.usd;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.files.MendedFile;
import dev.scree.files.OwnFiles;
import dev.scree.usd.findings.FormatFindings;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.mend.MendingLayer;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.scene.SceneBuilder;
import dev.scree.usd.stage.Dependencies;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Reads usda, usdc, usd and usdz files. It ranks first, as the reader that a program gets if it asks for just one. */
@Component(service = AssetReader.class, property = "service.ranking:Integer=1")
public final class UsdAssetReader implements AssetReader, AssetMender {
    public UsdAssetReader() {}

    @Override
    public Set<String> extensions() {
        return Set.of("usd", "usda", "usdc", "usdz");
    }

    @Override
    public Asset read(Path file, ReadOptions options) {
        return Stage.read(file, options.variants(), stage -> read(stage, options));
    }

    private static Asset read(Stage stage, ReadOptions options) {
        StagePhysics physics = StagePhysics.of(stage);
        SceneBuilder.Built built = SceneBuilder.build(physics, options.visuals());
        Asset.Builder asset = Asset.builder(stage.file(), built.scene())
                .brokenColliders(built.brokenColliders())
                .graspMarks(built.graspMarks())
                .fileToScene(physics.units().toZUp())
                .metersPerUnit(physics.units().metersPerUnit())
                .grainPack(isGrainPack(stage));
        if (options.findings()) {
            asset.rules(FormatFindings.codes()).findings(FormatFindings.of(physics, built.scene()));
            asset.articulated(physics.articulations().values().stream()
                    .flatMap(Collection::stream)
                    .map(PlacedPrim::path)
                    .collect(Collectors.toSet()));
            asset.computedInertias(physics.bodies().stream()
                    .filter(body -> !body.statesInertia())
                    .map(body -> body.placed().path())
                    .collect(Collectors.toSet()));
        }
        return asset.layers(stage.otherFiles())
                .warnings(stage.warnings().lines())
                .build();
    }

    @Override
    public Set<Path> dependencies(Path file) {
        return Dependencies.of(file);
    }

    @Override
    public Role role(Path file) {
        boolean converted = Files.exists(
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ".usd.json")));
        return MendedFile.isOne(file) || (converted && OwnFiles.isOwn(file)) ? Role.DERIVED : Role.ASSET;
    }

    @Override
    public Mended mend(Asset asset, ReadOptions options, List<Finding> faults, Path folder) {
        return Stage.read(asset.file(), options.variants(), stage -> new MendingLayer(asset, stage)
                .mend(faults, options.variants(), folder));
    }

    private static boolean isGrainPack(Stage stage) {
        Prim top = stage.defaultPrim();
        return saysGrainPack(stage.metadata(Fields.CUSTOM_LAYER_DATA))
                || (top != null && top.fields(Fields.CUSTOM_DATA).stream().anyMatch(UsdAssetReader::saysGrainPack));
    }

    private static boolean saysGrainPack(@Nullable Object customData) {
        return Dependencies.kindOf(customData).equals("grainPack");
    }
}
