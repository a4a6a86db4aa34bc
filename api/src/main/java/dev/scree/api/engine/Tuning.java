package dev.scree.api.engine;

/** Where an engine's settings come from, before the user's own are applied. */
public enum Tuning {
    /** Scree's contact model on the engine's collision and solver, with steps that follow the speeds, in scaled units. */
    TUNED,
    /** The slow, conservative settings of the nearest peer, for comparison. An engine that has none uses its tuned ones. */
    REFERENCE,
    /** The engine's own defaults, at real scale. An engine without a {@link StockModel} takes one step a frame. */
    AS_AUTHORED,
    /** What an export states, run by the engine's own step. An engine without a {@link StockModel} is told {@link #TUNED} instead. */
    STOCK;

    /** Whether an engine with a {@link StockModel} runs as its own release does, with nothing between its steps. */
    public boolean isUnmodified() {
        return this == STOCK || this == AS_AUTHORED;
    }
}
