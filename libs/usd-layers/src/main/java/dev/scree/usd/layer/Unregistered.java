package dev.scree.usd.layer;

/** The value of a metadata field that core USD does not declare, as its usda text. */
public record Unregistered(String text) {}
