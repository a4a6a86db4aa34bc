package dev.scree.usd.geom;

import dev.scree.api.math.Quat;
import dev.scree.usd.stage.Prim;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Axes as USD names them, and quaternions as it stores them. */
public final class Axes {
    private static final Quat X_TO_Y = new Quat(0.5, 0.5, 0.5, 0.5);

    private Axes() {}

    /** 0, 1 or 2 for an attribute that says X, Y or Z. */
    public static int of(Prim prim, String attribute, String fallback) {
        return switch (prim.text(attribute, fallback)) {
            case "Y" -> 1;
            case "Z" -> 2;
            default -> 0;
        };
    }

    /** The turn that takes X to an axis, and Y and Z to the two that follow it. */
    public static Quat fromX(int axis) {
        return axis == 0 ? Quat.IDENTITY : axis == 1 ? X_TO_Y : X_TO_Y.inverse();
    }

    /** The rotation of w, x, y and z at an offset; empty if they are zero or not finite. */
    public static Optional<Quat> rotation(double @Nullable [] wxyz, int offset) {
        return wxyz == null
                ? Optional.empty()
                : Optional.of(new Quat(wxyz[offset + 1], wxyz[offset + 2], wxyz[offset + 3], wxyz[offset]).normalized())
                        .filter(Quat::isUnit);
    }
}
