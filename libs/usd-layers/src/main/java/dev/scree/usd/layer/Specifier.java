package dev.scree.usd.layer;

/** How a prim spec is introduced. */
public enum Specifier {
    DEF,
    OVER,
    CLASS
}
