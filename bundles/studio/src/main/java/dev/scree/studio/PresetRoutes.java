package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.Surface;
import dev.scree.api.scene.Color;
import dev.scree.studio.http.Refusal;
import dev.scree.studio.http.Reply;
import dev.scree.studio.http.Request;
import dev.scree.studio.http.Route;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists the built-in presets, and generates a few grains of one. */
final class PresetRoutes {
    private static final int SHAPES = 12;

    private final PresetCatalog catalog;
    private final GrainGenerator generator;

    PresetRoutes(PresetCatalog catalog, GrainGenerator generator) {
        this.catalog = catalog;
        this.generator = generator;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/presets",
                        request -> Reply.json(catalog.names().stream()
                                .map(catalog::find)
                                .map(PresetRoutes::describe)
                                .toList())),
                Route.get("/api/presets/*", this::preview));
    }

    private Reply preview(Request request) throws InterruptedException {
        // The catalogue would also take the path of any file.
        if (!catalog.names().contains(request.rest())) {
            throw Refusal.notFound();
        }
        Preset preset = catalog.find(request.rest());
        Moisture moisture = moisture(request.query().getOrDefault("moisture", Moisture.DRY.id()));
        GrainRequest.Builder wanted =
                GrainRequest.builder(preset).shapes(SHAPES).copies(1).seed(request.whole("seed", 1));
        if (moisture != Moisture.DRY) {
            wanted.moistureWeights(Map.of(moisture, 1.0));
        }
        GrainPack pack = generator.generate(wanted.build(), Progress.NONE);
        Surface surface =
                Objects.requireNonNull(pack.surfaces().get(pack.grains().get(0).moisture()));
        return Reply.json(Map.of(
                "preset",
                describe(preset),
                "surface",
                describe(surface),
                "notes",
                pack.notes(),
                "grains",
                pack.grains().stream()
                        .map(grain -> describe(grain, pack.shapes().get(grain.shape()), surface))
                        .toList()));
    }

    private static Moisture moisture(String id) {
        return Stream.of(Moisture.values())
                .filter(state -> state.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "moisture cannot be \"" + id + "\". Use one of: " + String.join(", ", moistures()) + "."));
    }

    private static List<String> moistures() {
        return Stream.of(Moisture.values()).map(Moisture::id).toList();
    }

    private static Map<String, Object> describe(Preset preset) {
        return new TreeMap<>(Map.of(
                "name",
                preset.name(),
                "category",
                preset.category(),
                "description",
                preset.description(),
                "densityKgM3",
                preset.densityKgM3(),
                "moistures",
                preset.alwaysDry().isPresent() ? List.of(Moisture.DRY.id()) : moistures()));
    }

    private static Map<String, Object> describe(Surface surface) {
        return new TreeMap<>(Map.of(
                "staticFriction",
                surface.material().staticFriction(),
                "dynamicFriction",
                surface.material().dynamicFriction(),
                "restitution",
                surface.material().restitution(),
                "cohesionPa",
                surface.cohesionPa(),
                "roughness",
                surface.roughness(),
                "clearcoat",
                surface.clearcoat()));
    }

    private static Map<String, Object> describe(Grain grain, GrainShape shape, Surface surface) {
        Map<String, Object> figures = new TreeMap<>(shape.groundTruth());
        figures.putAll(grain.groundTruth());
        figures.put("mass_kg", Objects.requireNonNull(grain.massesKg().get(grain.moisture())));
        Color color = grain.color().times(surface.albedoFactor());
        return Map.of(
                "figures",
                figures,
                "diameterM",
                grain.diameterM(),
                "color",
                List.of(color.red(), color.green(), color.blue()),
                "points",
                shape.mesh().points(),
                "triangles",
                shape.mesh().triangles());
    }
}
