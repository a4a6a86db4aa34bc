package dev.scree.api.grain;

import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import dev.scree.api.scene.TriangleMesh;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A prototype that grains share, at a nominal diameter of 1. A grain scales it by its own diameter. */
public final class GrainShape {
    private final String name;
    private final TriangleMesh mesh;
    private final Shape collider;
    private final MassProperties unitMass;
    private final @Nullable TetMesh tetrahedra;
    private final @Nullable Ingredient ingredient;
    private final Map<String, Object> groundTruth;

    private GrainShape(Builder builder) {
        name = builder.name;
        mesh = builder.mesh;
        collider = builder.collider;
        unitMass = builder.unitMass;
        tetrahedra = builder.tetrahedra;
        ingredient = builder.ingredient;
        groundTruth = Collections.unmodifiableMap(new LinkedHashMap<>(builder.groundTruth));
    }

    public static Builder builder(String name, TriangleMesh mesh, Shape collider, MassProperties unitMass) {
        return new Builder(name, mesh, collider, unitMass);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(name, mesh, collider, unitMass).groundTruth(groundTruth);
        builder.tetrahedra = tetrahedra;
        return builder;
    }

    /** Unique in its pack, and a valid identifier, such as {@code shape_0007}. */
    public String name() {
        return name;
    }

    /** Closed, and facing outward. */
    public TriangleMesh mesh() {
        return mesh;
    }

    /** A hull of at most 64 points, or a sphere, in the mesh's frame. */
    public Shape collider() {
        return collider;
    }

    /** The mesh's centre of mass and inertia for a mass of 1. */
    public MassProperties unitMass() {
        return unitMass;
    }

    /** In a mix, the material whose surface and labels replace the pack's. A mix has no moisture variants. */
    public Optional<Ingredient> ingredient() {
        return Optional.ofNullable(ingredient);
    }

    /** What was drawn and measured, as numbers and words, by column name. */
    public Map<String, Object> groundTruth() {
        return groundTruth;
    }

    /** The solid within the mesh, in the mesh's frame; present in an elastic pack. */
    public Optional<TetMesh> tetrahedra() {
        return Optional.ofNullable(tetrahedra);
    }

    /** Collects the values that the accessors of {@link GrainShape} describe. */
    public static final class Builder {
        private final String name;
        private final TriangleMesh mesh;
        private Shape collider;
        private MassProperties unitMass;
        private @Nullable TetMesh tetrahedra;
        private @Nullable Ingredient ingredient;
        private final Map<String, Object> groundTruth = new LinkedHashMap<>();

        private Builder(String name, TriangleMesh mesh, Shape collider, MassProperties unitMass) {
            this.name = name;
            this.mesh = mesh;
            this.collider = collider;
            this.unitMass = unitMass;
        }

        public Builder collider(Shape collider) {
            this.collider = collider;
            return this;
        }

        public Builder unitMass(MassProperties unitMass) {
            this.unitMass = unitMass;
            return this;
        }

        public Builder ingredient(Ingredient ingredient) {
            this.ingredient = ingredient;
            return this;
        }

        public Builder groundTruth(String key, Object value) {
            groundTruth.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder groundTruth(Map<String, ?> more) {
            groundTruth.putAll(more);
            return this;
        }

        public Builder tetrahedra(TetMesh tetrahedra) {
            this.tetrahedra = tetrahedra;
            return this;
        }

        public GrainShape build() {
            return new GrainShape(this);
        }
    }
}
