package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/**
 * A body's mass and how it is spread, in the body's frame.
 *
 * @param inertiaKgM2 the principal moments about the centre of mass
 * @param principalAxes turns the principal frame into the body's
 */
public record MassProperties(double massKg, Vec3 centerOfMassM, Vec3 inertiaKgM2, Quat principalAxes) {
    public MassProperties {
        Require.positive("mass", massKg);
        Require.finite("the centre of mass", centerOfMassM);
        for (int axis = 0; axis < 3; axis++) {
            Require.positive("a moment of inertia", inertiaKgM2.get(axis));
        }
        Require.rotation("the principal axes", principalAxes);
    }

    /** The same spread with lengths and mass multiplied by their own factors. */
    public MassProperties scaled(double lengthFactor, double massFactor) {
        return new MassProperties(
                massKg * massFactor,
                centerOfMassM.times(lengthFactor),
                inertiaKgM2.times(massFactor * lengthFactor * lengthFactor),
                principalAxes);
    }
}
