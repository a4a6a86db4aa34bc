package dev.scree.usd.geom;

import dev.scree.usd.stage.Prim;

/** Visibility and purpose, which prims inherit. */
public final class Visibility {
    private static final String DEFAULT = "default";

    private Visibility() {}

    public static boolean isInvisible(Prim prim) {
        Prim parent = prim.parent();
        return prim.text("visibility", "").equals("invisible") || (parent != null && isInvisible(parent));
    }

    /** The nearest authored purpose. */
    public static String purpose(Prim prim) {
        Prim parent = prim.parent();
        String own = prim.text("purpose", "");
        return !own.isEmpty() ? own : parent == null ? DEFAULT : purpose(parent);
    }

    /** Whether a final render would show it. */
    public static boolean isRendered(Prim prim) {
        String purpose = purpose(prim);
        return (purpose.equals(DEFAULT) || purpose.equals("render")) && !isInvisible(prim);
    }
}
