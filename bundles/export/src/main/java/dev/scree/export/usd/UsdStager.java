package dev.scree.export.usd;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.SceneOrigin;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.Exported;
import dev.scree.api.export.Exporter;
import dev.scree.api.export.SceneStager;
import dev.scree.api.export.StagedScene;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.files.UserFiles;
import dev.scree.geometry.GrainRolling;
import dev.scree.jobs.ServiceLookup;
import dev.scree.support.scene.SceneAdapter;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Puts a suite's changes over the asset's file, and an engine's settings over those, as an export would. */
@Component
public final class UsdStager implements SceneStager {
    private final Exporter exporter;
    private final List<AssetReader> readers;

    @Activate
    public UsdStager(
            @Reference Exporter exporter,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.exporter = exporter;
        this.readers = readers;
    }

    /** Where the given scene's parts lie in the file. */
    private record Places(List<String> bodies, Map<String, String> joints, Vec3 offsetM) {}

    private record Staged(
            Path file,
            Scene scene,
            Places places,
            Pose fileToScene,
            UnitScale units,
            Map<String, Object> settings,
            List<String> notes)
            implements StagedScene {
        @Override
        public String bodyPrim(int body) {
            return places.bodies().get(body);
        }

        @Override
        public Optional<String> jointPrim(String joint) {
            return Optional.ofNullable(places.joints().get(joint));
        }
    }

    @Override
    public StagedScene stage(
            Scene given, SimulationOptions options, SceneOrigin origin, Optional<String> format, Path folder) {
        Scene scene = withContactOptions(given, options);
        List<String> notes = new ArrayList<>();
        Path file = folder.resolve("scene.usda");
        Places places = overSource(scene, origin, file).orElseGet(() -> anew(scene, origin, file, notes));
        Scene read = rollingAs(
                scene, ServiceLookup.read(readers, file, ReadOptions.standard()).scene());
        Optional<Exported> layer = format.map(id -> exporter.export(
                Asset.builder(file, read).build(),
                ServiceLookup.named("format", id, exporter.formats(), ExportFormat::id),
                folder,
                ExportOptions.builder()
                        .floor(false)
                        .simulation(options.toBuilder().tuning(Tuning.STOCK).build())
                        .build()));
        layer.ifPresent(exported -> notes.addAll(exported.notes()));
        Path top = layer.map(Exported::file).orElse(file);
        StageUnits units = Stage.read(top, Map.of(), StageUnits::of);
        UnitScale scale = layer.map(Exported::scale).orElse(UnitScale.REAL);
        return new Staged(
                top,
                read,
                places,
                new Pose(places.offsetM(), units.toZUp()),
                new UnitScale(
                        scale.length() / units.metersPerUnit(), scale.mass() / units.kilogramsPerUnit(), scale.time()),
                layer.map(Exported::settings).orElse(Map.of()),
                notes);
    }

    private static Optional<Places> overSource(Scene scene, SceneOrigin origin, Path file) {
        return origin.asset()
                .filter(asset -> UserFiles.extension(asset.file()).startsWith("usd"))
                .flatMap(asset -> SceneChanges.between(asset.scene(), scene)
                        .map(changes -> Stage.read(asset.file(), origin.variants(), stage -> {
                            ChangeLayer.write(stage, changes, scene.gravityMps2(), origin.variants(), file);
                            return new Places(
                                    scene.bodies().stream().map(Body::path).toList(),
                                    scene.joints().stream()
                                            .map(Joint::path)
                                            .distinct()
                                            .collect(Collectors.toMap(path -> path, path -> path)),
                                    changes.offsetM());
                        })));
    }

    private static Places anew(Scene scene, SceneOrigin origin, Path file, List<String> notes) {
        origin.asset()
                .ifPresent(asset -> notes.add("The engine loads Scree's reading of the file, written as USD, since "
                        + (UserFiles.extension(asset.file()).startsWith("usd")
                                ? "a layer over the file cannot state this scene."
                                : "the file is no USD.")));
        scene.engineModel().ifPresent(model -> notes.addAll(model.losses()));
        Scene unseen = scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> body.toBuilder().visuals(List.of()).build())
                        .toList())
                .build();
        SceneLayer layer = new SceneLayer(Asset.builder(file, unseen).build(), "Scene", notes::add);
        LayerFormat.USDA.write(layer.layer(), file);
        return new Places(
                IntStream.range(0, scene.bodies().size())
                        .mapToObj(layer::pathOf)
                        .toList(),
                layer.jointPaths(),
                Vec3.ZERO);
    }

    private static Scene withContactOptions(Scene scene, SimulationOptions options) {
        return withBodies(scene, body -> body.toBuilder()
                .colliders(body.colliders().stream()
                        .map(collider -> collider.toBuilder()
                                .material(SceneAdapter.adapt(collider.material(), options))
                                .build())
                        .toList())
                .build());
    }

    /** A pile's rolling resistance is in no file until an engine's layer states it. */
    private static Scene rollingAs(Scene given, Scene read) {
        Map<String, Body> wanted = new HashMap<>();
        given.bodies().forEach(body -> wanted.put(body.path(), body));
        return withBodies(read, body -> Optional.ofNullable(wanted.get(body.path()))
                .flatMap(own -> own.colliders().stream()
                        .map(Collider::material)
                        .min(Comparator.comparingDouble(Material::rollingResistanceM)))
                .map(material -> GrainRolling.given(body, material.rollingResistanceM()))
                .orElse(body));
    }

    private static Scene withBodies(Scene scene, UnaryOperator<Body> change) {
        return scene.toBuilder()
                .bodies(scene.bodies().stream().map(change).toList())
                .build();
    }
}
