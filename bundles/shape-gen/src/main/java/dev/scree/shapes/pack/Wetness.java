package dev.scree.shapes.pack;

import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.Surface;
import dev.scree.api.scene.Material;
import dev.scree.shapes.preset.FrictionEstimates;

/**
 * What one moisture state does to a grain.
 *
 * @param filmM the thickness of the water on its surface
 * @param poreFill the share of its water uptake that it holds
 * @param heapFill the share of a heap's voids that water fills, which caps the film
 * @param cohesionPa for grains of the reference size
 */
record Wetness(
        Moisture state,
        double filmM,
        double poreFill,
        double heapFill,
        double cohesionPa,
        double roughness,
        double clearcoat) {
    private static final double WATER_KG_M3 = 1000;
    private static final double HEAP_POROSITY = 0.38;
    private static final double COHESION_REFERENCE_M = 0.35e-3;

    static Wetness of(Moisture state) {
        return switch (state) {
            case DRY -> new Wetness(state, 0, 0, 0, 0, 1, 0);
            case DAMP -> new Wetness(state, 5e-6, 0.3, 0.2, 2000, 0.6, 0.2);
            case WET -> new Wetness(state, 20e-6, 0.8, 0.7, 1000, 0.3, 0.6);
            case SATURATED -> new Wetness(state, 35e-6, 1, 1, 0, 0.15, 1);
        };
    }

    double massKg(Preset preset, double volumeM3, double areaM2) {
        double dry = preset.densityKgM3() * volumeM3;
        double voidsM3 = volumeM3 * HEAP_POROSITY / (1 - HEAP_POROSITY);
        return dry * (1 + preset.waterUptake() * poreFill) + WATER_KG_M3 * Math.min(areaM2 * filmM, heapFill * voidsM3);
    }

    Surface surface(Preset preset, double medianDiameterM) {
        Material dry = preset.material();
        Material material = dry.toBuilder()
                .staticFriction(FrictionEstimates.times(dry.staticFriction(), state.frictionFactor()))
                .dynamicFriction(FrictionEstimates.times(dry.dynamicFriction(), state.frictionFactor()))
                .restitution(dry.restitution() * state.restitutionFactor())
                .build();
        return Surface.builder(material)
                .albedoFactor(state.albedoFactor())
                .roughness(Math.min(roughness, preset.surfaceRoughness()))
                .clearcoat(clearcoat)
                .cohesionPa(cohesionPa * COHESION_REFERENCE_M / medianDiameterM)
                .build();
    }
}
