package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.PrimSpec;

/**
 * Bounds the work of composition. A few lines of arcs can ask for billions of prims, while a large honest scene has
 * large layers, so the allowance grows with the prims that the layers spell out.
 */
final class Budget {
    static final int MAX_STACK_LAYERS = 1000;
    static final int MAX_ARC_DEPTH = 100;
    static final int MAX_ARCS_PER_PRIM = 10_000;
    private static final long BASE_NODES = 600_000;
    private static final long NODES_PER_SPEC = 200;
    private static final long BASE_PRIMS = 200_000;
    private static final long PRIMS_PER_SPEC = 100;
    /** Looking at a node costs far less than making one, and takes no memory. */
    private static final long VISITS_PER_NODE = 50;

    private final LayerId root;
    private long specs;
    private long visits;

    Budget(LayerId root) {
        this.root = root;
    }

    void admit(PrimSpec spec) {
        specs++;
        spec.children().forEach(this::admit);
        spec.variantSets().values().forEach(variants -> variants.values().forEach(this::admit));
    }

    void made(Node node) {
        visited(VISITS_PER_NODE * Math.max(1, node.opinions().size()));
    }

    void visited(long nodes) {
        visits += nodes;
        long limit = BASE_NODES + NODES_PER_SPEC * specs;
        if (visits > VISITS_PER_NODE * limit) {
            throw passed("", "composing it takes more steps than the limit of " + limit);
        }
    }

    /** Refuses a tree of more prims than the limit, with its instances expanded. */
    void requirePrims(long count) {
        long limit = BASE_PRIMS + PRIMS_PER_SPEC * specs;
        if (count > limit) {
            throw passed("", "it expands to more prims than the limit of " + limit);
        }
    }

    InputException passed(String place, String cause) {
        return root.error(place, cause, "Look for references that multiply at each level, or use usdcat --flatten");
    }
}
