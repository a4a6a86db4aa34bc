package dev.scree.soft.solver;

import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftMaterial;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * A packing's own units, in which thresholds and defaults are stated so that they suit bodies of any size.
 *
 * @param lengthM the smallest body's bounding diameter
 * @param contactStiffness the least that is not 0, in N/m
 * @param greatestStiffness of any coefficient, turned into N/m by its body's size
 */
public record Scale(double lengthM, double contactStiffness, double greatestStiffness) {
    public static final Scale UNIT = new Scale(1, 1, 1);

    public static Scale of(List<SoftBody> bodies) {
        Set<SoftBody> kinds = Collections.newSetFromMap(new IdentityHashMap<>());
        kinds.addAll(bodies);
        return new Scale(
                kinds.stream().mapToDouble(Scale::diameterM).min().orElseThrow(),
                kinds.stream()
                        .mapToDouble(body -> body.material().young())
                        .filter(young -> young > 0)
                        .min()
                        .orElse(1),
                kinds.stream()
                        .flatMapToDouble(Scale::stiffnesses)
                        .filter(stiffness -> stiffness > 0)
                        .max()
                        .orElse(1));
    }

    public double forceN() {
        return contactStiffness * lengthM;
    }

    double energyJ() {
        return forceN() * lengthM;
    }

    private static double diameterM(SoftBody body) {
        return 2 * body.shape().boundingRadiusM();
    }

    private static DoubleStream stiffnesses(SoftBody body) {
        SoftMaterial material = body.material();
        double size = diameterM(body);
        double depth = body.shape().dimensions() == 2 ? 1 : size;
        return DoubleStream.of(
                material.young(),
                material.edge(),
                material.measure() * depth / size,
                material.content() * depth,
                material.bending() * depth / (size * size * size));
    }
}
