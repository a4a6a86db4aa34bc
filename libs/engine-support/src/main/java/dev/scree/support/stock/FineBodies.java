package dev.scree.support.stock;

import dev.scree.geometry.Enlargement;

/** Some tolerances of MuJoCo, PhysX and Newton are fixed lengths, areas and volumes, which fail very small bodies. */
public final class FineBodies {
    public static final double LEAST_SIZE_M = 0.002;
    private static final double ENLARGED_SIZE_M = 0.02;

    private FineBodies() {}

    /** What lengths and gravity are multiplied by, for bodies of this median size. */
    public static double enlargement(double sizeM) {
        return sizeM < LEAST_SIZE_M ? Enlargement.ofLength(ENLARGED_SIZE_M / sizeM) : 1;
    }
}
