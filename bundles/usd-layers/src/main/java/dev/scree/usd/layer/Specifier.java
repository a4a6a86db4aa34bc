package dev.scree.usd.layer;

/** How a prim spec is introduced, in the order of the crate format's codes. */
public enum Specifier {
    DEF,
    OVER,
    CLASS
}
