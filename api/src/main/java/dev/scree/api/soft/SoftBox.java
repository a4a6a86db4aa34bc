package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import java.util.List;

/**
 * The space of a packing, with a corner at the origin.
 *
 * @param sidesM two or three lengths
 * @param periodic whether space repeats; if not, it has walls as stiff as the body that touches them
 */
public record SoftBox(List<Double> sidesM, boolean periodic) {
    public SoftBox {
        sidesM = List.copyOf(sidesM);
        Require.dimensions(sidesM.size());
        sidesM.forEach(side -> Require.positive("a side", side));
    }

    public int dimensions() {
        return sidesM.size();
    }

    public double volumeM3() {
        return sidesM.stream().reduce(1.0, (product, side) -> product * side);
    }

    /** The corner across from the origin. */
    public Vec3 cornerM() {
        return new Vec3(sidesM.get(0), sidesM.get(1), dimensions() == 3 ? sidesM.get(2) : 0);
    }

    public SoftBox scaled(double factor) {
        return new SoftBox(sidesM.stream().map(side -> side * factor).toList(), periodic);
    }
}
