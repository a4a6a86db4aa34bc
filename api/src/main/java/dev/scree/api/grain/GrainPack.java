package dev.scree.api.grain;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Elasticity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Grains ready to drop, with their ground. */
public final class GrainPack {
    private final String name;
    private final List<GrainShape> shapes;
    private final List<Grain> grains;
    private final Map<Moisture, Surface> surfaces;
    private final @Nullable Body ground;
    private final @Nullable Elasticity elasticity;
    private final List<Body> fixtures;
    private final List<String> labels;
    private final Map<String, Object> description;
    private final List<String> notes;

    private GrainPack(Builder builder) {
        name = builder.name;
        shapes = List.copyOf(builder.shapes);
        grains = List.copyOf(builder.grains);
        surfaces = Collections.unmodifiableMap(new LinkedHashMap<>(builder.surfaces));
        ground = builder.ground;
        elasticity = builder.elasticity;
        fixtures = List.copyOf(builder.fixtures);
        labels = List.copyOf(builder.labels);
        description = Collections.unmodifiableMap(new LinkedHashMap<>(builder.description));
        notes = List.copyOf(builder.notes);
    }

    public static Builder builder(String name) {
        return new Builder(name);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(name);
        builder.shapes.addAll(shapes);
        builder.grains.addAll(grains);
        builder.surfaces.putAll(surfaces);
        builder.ground = ground;
        builder.elasticity = elasticity;
        builder.fixtures.addAll(fixtures);
        builder.labels.addAll(labels);
        builder.description.putAll(description);
        builder.notes.addAll(notes);
        return builder;
    }

    /** The preset's name, and a valid identifier. */
    public String name() {
        return name;
    }

    public List<GrainShape> shapes() {
        return shapes;
    }

    public List<Grain> grains() {
        return grains;
    }

    /** The dry state alone, or all four when the pack has moisture variants. */
    public Map<Moisture, Surface> surfaces() {
        return surfaces;
    }

    /** A static body with one box collider, whose top is at z = 0. */
    public Optional<Body> ground() {
        return Optional.ofNullable(ground);
    }

    /**
     * Further static bodies, such as walls. Each has one collider: a box, a plane or a mesh. Its path is {@code
     * /World/Fixtures/NAME}, and a visual gives its colour.
     */
    public List<Body> fixtures() {
        return fixtures;
    }

    /** Semantic labels for every grain, from general to specific. */
    public List<String> labels() {
        return labels;
    }

    /** How the pack was made and what it holds, as numbers and words. */
    public Map<String, Object> description() {
        return description;
    }

    /** What the user should know, such as an option that was ignored. */
    public List<String> notes() {
        return notes;
    }

    /** The path of a grain's body in a written pack, and so in every result about it. */
    public String pathOf(Grain grain) {
        return "/World/Grains/" + grain.name();
    }

    /** Present if the grains can deform; each shape then has tetrahedra. */
    public Optional<Elasticity> elasticity() {
        return Optional.ofNullable(elasticity);
    }

    /** Collects the values that the accessors of {@link GrainPack} describe. */
    public static final class Builder {
        private final String name;
        private final List<GrainShape> shapes = new ArrayList<>();
        private final List<Grain> grains = new ArrayList<>();
        private final Map<Moisture, Surface> surfaces = new LinkedHashMap<>();
        private @Nullable Body ground;
        private @Nullable Elasticity elasticity;
        private final List<Body> fixtures = new ArrayList<>();
        private final List<String> labels = new ArrayList<>();
        private final Map<String, Object> description = new LinkedHashMap<>();
        private final List<String> notes = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        public Builder shape(GrainShape added) {
            shapes.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder shapes(Collection<GrainShape> all) {
            shapes.clear();
            shapes.addAll(all);
            return this;
        }

        public Builder grain(Grain added) {
            grains.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder grains(Collection<Grain> all) {
            grains.clear();
            grains.addAll(all);
            return this;
        }

        public Builder surface(Moisture key, Surface value) {
            surfaces.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder surfaces(Map<Moisture, Surface> more) {
            surfaces.putAll(more);
            return this;
        }

        public Builder ground(Body ground) {
            this.ground = ground;
            return this;
        }

        /** Replaces all that were set. */
        public Builder fixtures(Collection<Body> all) {
            fixtures.clear();
            fixtures.addAll(all);
            return this;
        }

        public Builder label(String added) {
            labels.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder labels(Collection<String> all) {
            labels.clear();
            labels.addAll(all);
            return this;
        }

        public Builder description(String key, Object value) {
            description.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder description(Map<String, ?> more) {
            description.putAll(more);
            return this;
        }

        public Builder note(String added) {
            notes.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder notes(Collection<String> all) {
            notes.clear();
            notes.addAll(all);
            return this;
        }

        public Builder elasticity(Elasticity elasticity) {
            this.elasticity = elasticity;
            return this;
        }

        public GrainPack build() {
            return new GrainPack(this);
        }
    }
}
