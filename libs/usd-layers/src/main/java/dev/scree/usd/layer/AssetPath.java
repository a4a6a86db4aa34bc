package dev.scree.usd.layer;

/** A value of USD's type {@code asset}, as authored. {@link LayerStore#resolve} finds the file. */
public record AssetPath(String path) {}
