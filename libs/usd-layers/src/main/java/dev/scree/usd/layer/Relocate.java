package dev.scree.usd.layer;

/** Moves the prim at {@code source} to {@code target}; an empty target removes it. */
public record Relocate(UsdPath source, UsdPath target) {}
