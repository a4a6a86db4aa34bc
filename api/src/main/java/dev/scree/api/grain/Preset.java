package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Material;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A granular material: what its grains are drawn from. */
public final class Preset {
    /** The family of a preset that has {@link #scans()}. */
    public static final String SCANNED = "mesh";

    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][A-Za-z0-9_]{0,99}");

    private final String name;
    private final String family;
    private final SizeLaw size;
    private final @Nullable String sizeNote;
    private final String category;
    private final String description;
    private final Map<String, Law> shape;
    private final double densityKgM3;
    private final Material material;
    private final List<Mineral> minerals;
    private final double surfaceRoughness;
    private final double waterUptake;
    private final @Nullable String alwaysDry;
    private final @Nullable Elasticity elasticity;
    private final List<Path> scans;

    private Preset(Builder builder) {
        scans = List.copyOf(builder.scans);
        name = builder.name;
        family = builder.family;
        size = builder.size;
        sizeNote = builder.sizeNote;
        category = builder.category;
        description = builder.description;
        shape = Collections.unmodifiableMap(new LinkedHashMap<>(builder.shape));
        densityKgM3 = builder.densityKgM3;
        material = builder.material;
        minerals = builder.minerals;
        surfaceRoughness = builder.surfaceRoughness;
        waterUptake = builder.waterUptake;
        alwaysDry = builder.alwaysDry;
        elasticity = builder.elasticity;
        Require.that(isName(name), "a preset's name must be an identifier, was " + name);
        Require.positive("density", densityKgM3);
        Require.that(!minerals.isEmpty(), "a preset needs at least one mineral");
        Require.within("surface roughness", surfaceRoughness, 0, 1);
        Require.within("water uptake", waterUptake, 0, Double.MAX_VALUE);
    }

    public static Builder builder(String name, String family, SizeLaw size) {
        return new Builder(name, family, size);
    }

    /** Whether text can name a preset: at most 100 ASCII letters, digits and underscores, with no digit first. */
    public static boolean isName(String text) {
        return IDENTIFIER.matcher(text).matches();
    }

    public Builder toBuilder() {
        Builder builder = new Builder(name, family, size);
        builder.sizeNote = sizeNote;
        builder.category = category;
        builder.description = description;
        builder.shape.putAll(shape);
        builder.densityKgM3 = densityKgM3;
        builder.material = material;
        builder.minerals = minerals;
        builder.surfaceRoughness = surfaceRoughness;
        builder.waterUptake = waterUptake;
        builder.alwaysDry = alwaysDry;
        builder.elasticity = elasticity;
        builder.scans = scans;
        return builder;
    }

    /** Names its packs and their files. */
    public String name() {
        return name;
    }

    /** The id of a {@link ShapeFamily}. */
    public String family() {
        return family;
    }

    public SizeLaw size() {
        return size;
    }

    /** What was assumed to read the sizes, such as a table's unit. Whatever uses them tells the user. */
    public Optional<String> sizeNote() {
        return Optional.ofNullable(sizeNote);
    }

    /** A semantic label, such as {@code gravel}. */
    public String category() {
        return category;
    }

    /** One line for people. */
    public String description() {
        return description;
    }

    /** The laws of the family's parameters, by name. A parameter without one takes its fallback. */
    public Map<String, Law> shape() {
        return shape;
    }

    /** Of one dry grain, pores included; 2650 unless set. */
    public double densityKgM3() {
        return densityKgM3;
    }

    /** When dry. */
    public Material material() {
        return material;
    }

    public List<Mineral> minerals() {
        return minerals;
    }

    /** When dry, from 0 (a mirror) to 1 (matte). */
    public double surfaceRoughness() {
        return surfaceRoughness;
    }

    /** The water that a soaked grain holds inside, over its dry mass. */
    public double waterUptake() {
        return waterUptake;
    }

    /** Why the material has no moisture states, if it has none. */
    public Optional<String> alwaysDry() {
        return Optional.ofNullable(alwaysDry);
    }

    /** Present if the grains are also written as deformable bodies. */
    public Optional<Elasticity> elasticity() {
        return Optional.ofNullable(elasticity);
    }

    /** The mesh files that are its shapes, taken in turn in place of a family's; empty for generated shapes. */
    public List<Path> scans() {
        return scans;
    }

    /** Collects the values that the accessors of {@link Preset} describe. */
    public static final class Builder {
        private String name;
        private String family;
        private SizeLaw size;
        private @Nullable String sizeNote;
        private String category = "custom";
        private String description = "";
        private final Map<String, Law> shape = new LinkedHashMap<>();
        private double densityKgM3 = 2650;
        private Material material = Material.standard();
        private List<Mineral> minerals = List.of(new Mineral("grey", 1, Color.GREY));
        private double surfaceRoughness = 0.85;
        private double waterUptake;
        private @Nullable String alwaysDry;
        private @Nullable Elasticity elasticity;
        private List<Path> scans = List.of();

        private Builder(String name, String family, SizeLaw size) {
            this.name = name;
            this.family = family;
            this.size = size;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        /** Another family drops the laws that were set, since they were of the old family's parameters. */
        public Builder family(String family) {
            if (!family.equals(this.family)) {
                shape.clear();
            }
            this.family = family;
            return this;
        }

        public Builder size(SizeLaw size) {
            return size(size, null);
        }

        public Builder size(SizeLaw size, @Nullable String note) {
            this.size = size;
            sizeNote = note;
            return this;
        }

        public Builder category(String category) {
            this.category = category;
            return this;
        }

        public Builder description(String description) {
            this.description = description;
            return this;
        }

        public Builder shape(String parameter, Law law) {
            shape.put(parameter, law);
            return this;
        }

        public Builder densityKgM3(double densityKgM3) {
            this.densityKgM3 = densityKgM3;
            return this;
        }

        public Builder material(Material material) {
            this.material = material;
            return this;
        }

        public Builder minerals(List<Mineral> minerals) {
            this.minerals = List.copyOf(minerals);
            return this;
        }

        public Builder surfaceRoughness(double surfaceRoughness) {
            this.surfaceRoughness = surfaceRoughness;
            return this;
        }

        public Builder waterUptake(double waterUptake) {
            this.waterUptake = waterUptake;
            return this;
        }

        /** Null gives the material moisture states. */
        public Builder alwaysDry(@Nullable String reason) {
            this.alwaysDry = reason;
            return this;
        }

        /** Null for grains that are only rigid. */
        public Builder elasticity(@Nullable Elasticity elasticity) {
            this.elasticity = elasticity;
            return this;
        }

        public Builder scans(List<Path> scans) {
            this.scans = scans;
            return this;
        }

        public Preset build() {
            return new Preset(this);
        }
    }
}
