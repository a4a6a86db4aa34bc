package dev.scree.usd.layer;

/** A value of USD's type {@code token}. */
public record Token(String text) {}
