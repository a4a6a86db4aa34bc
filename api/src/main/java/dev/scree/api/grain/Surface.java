package dev.scree.api.grain;

import dev.scree.api.scene.Material;

/** How the grains of a pack touch and look in one moisture state. */
public final class Surface {
    private final Material material;
    private final double albedoFactor;
    private final double roughness;
    private final double clearcoat;
    private final double cohesionPa;

    private Surface(Builder builder) {
        material = builder.material;
        albedoFactor = builder.albedoFactor;
        roughness = builder.roughness;
        clearcoat = builder.clearcoat;
        cohesionPa = builder.cohesionPa;
    }

    public static Builder builder(Material material) {
        return new Builder(material);
    }

    public Material material() {
        return material;
    }

    /** Multiplies each grain's dry colour. */
    public double albedoFactor() {
        return albedoFactor;
    }

    /** From 0 (a mirror) to 1 (matte). */
    public double roughness() {
        return roughness;
    }

    /** The strength of the water film's gloss, from 0 to 1. */
    public double clearcoat() {
        return clearcoat;
    }

    /** Capillary cohesion. It is stored only: no rigid-body engine reads it. */
    public double cohesionPa() {
        return cohesionPa;
    }

    /** Collects the values that the accessors of {@link Surface} describe. */
    public static final class Builder {
        private final Material material;
        private double albedoFactor = 1;
        private double roughness = 0.85;
        private double clearcoat;
        private double cohesionPa;

        private Builder(Material material) {
            this.material = material;
        }

        public Builder albedoFactor(double albedoFactor) {
            this.albedoFactor = albedoFactor;
            return this;
        }

        public Builder roughness(double roughness) {
            this.roughness = roughness;
            return this;
        }

        public Builder clearcoat(double clearcoat) {
            this.clearcoat = clearcoat;
            return this;
        }

        public Builder cohesionPa(double cohesionPa) {
            this.cohesionPa = cohesionPa;
            return this;
        }

        public Surface build() {
            return new Surface(this);
        }
    }
}
