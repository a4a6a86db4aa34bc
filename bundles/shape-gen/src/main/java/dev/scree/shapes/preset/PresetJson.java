package dev.scree.shapes.preset;

import dev.scree.api.asset.MeshReader;
import dev.scree.api.grain.Mineral;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Material;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import dev.scree.files.OwnFiles;
import dev.scree.files.SieveFile;
import dev.scree.files.UserFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one preset document. What it leaves out comes from the preset that it extends. */
final class PresetJson {
    private static final int FORMAT = 1;
    private static final double DYNAMIC_OVER_STATIC = 0.9;
    private static final double MM_PER_M = 1000;
    private static final double SMALLEST_MM = 1e-3;
    private static final double LARGEST_MM = 1e4;
    private static final double WIDEST_SIGMA_PHI = 3;
    private static final double LOWEST_DENSITY_KG_M3 = 1;
    private static final double HIGHEST_DENSITY_KG_M3 = 30_000;
    private static final double HIGHEST_FRICTION = 10;
    private static final double HIGHEST_MODULUS_PA = 1e12;
    private static final double HIGHEST_POISSON_RATIO = 0.499;
    private static final double HIGHEST_DAMPING = 1000;
    private static final double MOST_UPTAKE_PERCENT = 10_000;

    private final JsonValue json;
    private final Path file;
    private final Families families;
    private @Nullable String sizeNote;

    PresetJson(JsonValue json, Path file, Families families) {
        this.json = json;
        this.file = file;
        this.families = families;
        json.requireFormat(FORMAT);
        json.allowOnly(
                "format",
                "extends",
                "name",
                "category",
                "description",
                "size",
                "shape",
                "densityKgM3",
                "staticFriction",
                "dynamicFriction",
                "restitution",
                "rollingResistanceMm",
                "surfaceRoughness",
                "waterUptakePercent",
                "alwaysDry",
                "elasticity",
                "minerals");
    }

    Optional<JsonValue> parent() {
        return json.find("extends");
    }

    Preset read(@Nullable Preset parent) {
        Preset.Builder preset = parent == null ? required() : parent.toBuilder().name(name());
        if (parent != null) {
            json.find("size").ifPresent(size -> preset.size(size(size, parent.size()), sizeNote));
        }
        json.find("shape").ifPresent(shape -> readShape(shape, preset));
        json.find("category").ifPresent(value -> preset.category(value.text()));
        json.find("description").ifPresent(value -> preset.description(value.text()));
        json.find("densityKgM3")
                .ifPresent(value -> preset.densityKgM3(value.number(LOWEST_DENSITY_KG_M3, HIGHEST_DENSITY_KG_M3)));
        json.find("surfaceRoughness").ifPresent(value -> preset.surfaceRoughness(value.number(0, 1)));
        json.find("waterUptakePercent")
                .ifPresent(value -> preset.waterUptake(value.number(0, MOST_UPTAKE_PERCENT) / 100));
        json.find("alwaysDry")
                .ifPresent(value -> preset.alwaysDry(
                        value.isText() ? value.text() : value.flag() ? "its file says that it is always dry" : null));
        json.find("elasticity")
                .ifPresent(value -> preset.elasticity(
                        Boolean.FALSE.equals(value.plain())
                                ? null
                                : elasticity(
                                        value,
                                        parent == null
                                                ? null
                                                : parent.elasticity().orElse(null))));
        json.find("minerals").ifPresent(value -> preset.minerals(minerals(value)));
        return preset.material(material(parent == null ? Material.standard() : parent.material()))
                .build();
    }

    /** Starts a preset that extends none, from the keys that have no default. */
    private Preset.Builder required() {
        json.get("densityKgM3");
        String family = json.get("shape").find("mesh").isPresent()
                ? Preset.SCANNED
                : json.get("shape").get("family").text();
        SizeLaw size = size(json.get("size"), null);
        return Preset.builder(name(), family, size).size(size, sizeNote);
    }

    private String name() {
        Optional<JsonValue> given = json.find("name");
        if (given.isEmpty()) {
            String stem = String.valueOf(file.getFileName())
                    .replaceFirst("\\.[^.]*$", "")
                    .replaceAll("\\W", "_");
            return Stream.of(stem, "grains_" + stem)
                    .filter(Preset::isName)
                    .findFirst()
                    .orElse("grains");
        }
        if (!Preset.isName(given.get().text())) {
            throw given.get()
                    .refusal(
                            "it names files and prims",
                            "Use up to 100 ASCII letters, digits and underscores, with no digit first");
        }
        return given.get().text();
    }

    private SizeLaw size(JsonValue size, @Nullable SizeLaw inherited) {
        size.allowOnly("medianMm", "sigmaPhi", "widthMm", "sieve");
        Optional<JsonValue> width = size.find("widthMm");
        Optional<JsonValue> sieve = size.find("sieve");
        if ((width.isPresent() || sieve.isPresent()) && size.members().size() > 1) {
            throw size.refusal("it mixes ways to give sizes", "Keep medianMm with sigmaPhi, or widthMm, or sieve");
        }
        if (width.isPresent()) {
            return new SizeLaw.Width(metres(width.get()));
        }
        if (sieve.isPresent()) {
            SieveFile.Sizes sizes = SieveFile.read(
                    PresetLibrary.path(sieve.get().text(), file.resolveSibling("")), Optional.ofNullable(inherited));
            sizeNote = sizes.note().orElse(null);
            return sizes.curve();
        }
        if (inherited instanceof SizeLaw.LogNormal law) {
            return new SizeLaw.LogNormal(
                    size.find("medianMm").map(PresetJson::metres).orElse(law.medianM()),
                    size.find("sigmaPhi")
                            .map(sigma -> sigma.number(0, WIDEST_SIGMA_PHI))
                            .orElse(law.sigmaPhi()));
        }
        return new SizeLaw.LogNormal(
                metres(size.get("medianMm")), size.get("sigmaPhi").number(0, WIDEST_SIGMA_PHI));
    }

    private static double metres(JsonValue millimetres) {
        return millimetres.number(SMALLEST_MM, LARGEST_MM) / MM_PER_M;
    }

    private void readShape(JsonValue shape, Preset.Builder preset) {
        if (shape.find("mesh").isPresent()) {
            shape.allowOnly("mesh");
            preset.family(Preset.SCANNED).scans(scans(shape.get("mesh")));
            return;
        }
        ShapeFamily family = shape.find("family")
                .map(id -> families.named(id.text(), id))
                .orElseGet(() -> families.named(preset.build().family(), shape));
        preset.family(family.id()).scans(List.of());
        shape.allowOnly(
                Stream.concat(Stream.of("family"), family.parameters().stream().map(ShapeParameter::name))
                        .toArray(String[]::new));
        for (ShapeParameter parameter : family.parameters()) {
            shape.find(parameter.name()).ifPresent(law -> preset.shape(parameter.name(), LawJson.read(law, parameter)));
        }
    }

    /** One file, or those in a folder by name. */
    private List<Path> scans(JsonValue given) {
        Path path = PresetLibrary.path(given.text(), file.resolveSibling(""));
        List<Path> files = (Files.isDirectory(path) ? OwnFiles.matching(path, "[!.]*") : List.of(path))
                .stream()
                        .filter(each ->
                                Files.isRegularFile(each) && MeshReader.EXTENSIONS.contains(UserFiles.extension(each)))
                        .toList();
        if (files.isEmpty()) {
            throw given.refusal(
                    "there is no mesh file at " + path,
                    "Name an OBJ, STL, PLY, glTF or DAE file, or a folder of them, from the preset's own folder");
        }
        return files;
    }

    private Material material(Material inherited) {
        Material.Builder material = inherited.toBuilder();
        json.find("staticFriction")
                .map(value -> value.number(0, HIGHEST_FRICTION))
                .ifPresent(grip -> material.staticFriction(grip)
                        .dynamicFriction(FrictionEstimates.times(grip, DYNAMIC_OVER_STATIC)));
        json.find("dynamicFriction").ifPresent(value -> {
            double grip = material.build().staticFriction();
            if (value.number(0, HIGHEST_FRICTION) > grip) {
                throw value.refusal(
                        "it is above the static friction of " + Numbers.brief(grip),
                        "Lower it, or raise staticFriction");
            }
            material.dynamicFriction(value.number());
        });
        json.find("restitution").ifPresent(value -> material.restitution(value.number(0, 1)));
        json.find("rollingResistanceMm")
                .ifPresent(value -> material.rollingResistanceM(value.number(0, LARGEST_MM) / MM_PER_M));
        return material.build();
    }

    /** Keys that are left out keep their inherited values. */
    private static Elasticity elasticity(JsonValue values, @Nullable Elasticity inherited) {
        values.allowOnly("youngsModulusPa", "poissonRatio", "dampingPerSecond");
        return new Elasticity(
                inherited != null && values.find("youngsModulusPa").isEmpty()
                        ? inherited.youngsModulusPa()
                        : values.get("youngsModulusPa").number(1, HIGHEST_MODULUS_PA),
                inherited != null && values.find("poissonRatio").isEmpty()
                        ? inherited.poissonRatio()
                        : values.get("poissonRatio").number(0, HIGHEST_POISSON_RATIO),
                values.find("dampingPerSecond")
                        .map(value -> value.number(0, HIGHEST_DAMPING))
                        .orElse(inherited == null ? 0 : inherited.dampingPerSecond()));
    }

    private static List<Mineral> minerals(JsonValue list) {
        if (list.items().isEmpty()) {
            throw list.refusal("the list is empty", "Give at least one mineral, or leave the key out");
        }
        return list.items().stream().map(PresetJson::mineral).toList();
    }

    private static Mineral mineral(JsonValue mineral) {
        mineral.allowOnly("name", "share", "color");
        JsonValue color = mineral.get("color");
        color.items().forEach(channel -> channel.number(0, 1));
        Vec3 rgb = color.vector();
        return new Mineral(
                mineral.get("name").text(), mineral.get("share").positive(), new Color(rgb.x(), rgb.y(), rgb.z()));
    }
}
