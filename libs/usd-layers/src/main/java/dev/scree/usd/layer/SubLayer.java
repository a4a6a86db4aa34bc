package dev.scree.usd.layer;

/** One entry of a layer's {@code subLayers}. */
public record SubLayer(String assetPath, LayerOffset offset) {}
