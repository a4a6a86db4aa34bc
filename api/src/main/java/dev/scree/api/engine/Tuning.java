package dev.scree.api.engine;

/** Where an engine's settings come from, before the user's own are applied. */
public enum Tuning {
    /** Scree's choice for the scene's sizes and speeds, in scaled units. */
    TUNED,
    /** The slow, conservative settings of the nearest peer, for comparison. An engine that has none uses its tuned ones. */
    REFERENCE,
    /** The engine's own defaults, at real scale, with one step a frame. */
    AS_AUTHORED
}
