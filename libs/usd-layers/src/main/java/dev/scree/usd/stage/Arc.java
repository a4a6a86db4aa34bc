package dev.scree.usd.stage;

import java.util.Locale;

/** How a node came into a prim's graph, strongest kind first. */
enum Arc {
    ROOT,
    INHERIT,
    VARIANT,
    RELOCATE,
    REFERENCE,
    PAYLOAD,
    SPECIALIZE;

    /** Whether the arc is repeated in each layer stack that brings in the one where it is authored. */
    boolean isClass() {
        return this == INHERIT || this == SPECIALIZE;
    }

    /** The name for messages. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
