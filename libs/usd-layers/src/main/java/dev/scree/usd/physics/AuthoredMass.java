package dev.scree.usd.physics;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.stage.Prim;
import java.util.Optional;

/**
 * What a prim's MassAPI says, in the stage's units. Zero stands for "not given".
 *
 * @param centerOfMass in the prim's space; not finite if it is not given
 * @param axesLength the length of the quaternion {@code principalAxes}
 */
public record AuthoredMass(
        double mass, double density, Vec3 centerOfMass, Vec3 inertia, Optional<Quat> principalAxes, double axesLength) {
    private static final Vec3 NOWHERE = new Vec3(Double.NaN, Double.NaN, Double.NaN);
    private static final AuthoredMass NONE = new AuthoredMass(0, 0, NOWHERE, Vec3.ZERO, Optional.empty(), 0);

    public static AuthoredMass of(Prim prim) {
        if (!prim.hasApi(Schemas.MASS)) {
            return NONE;
        }
        double[] axes = prim.tuple("physics:principalAxes", 4);
        return new AuthoredMass(
                prim.number("physics:mass", 0),
                prim.number("physics:density", 0),
                prim.vector("physics:centerOfMass", NOWHERE),
                prim.vector("physics:diagonalInertia", Vec3.ZERO),
                Axes.rotation(axes, 0),
                axes == null ? 0 : new Quat(axes[0], axes[1], axes[2], axes[3]).length());
    }

    public boolean hasMass() {
        return isUsable(mass);
    }

    boolean hasWeight() {
        return hasMass() || isUsable(density);
    }

    public boolean hasInertia() {
        return isUsable(inertia.x()) && isUsable(inertia.y()) && isUsable(inertia.z());
    }

    /** Whether a mass or density is given that cannot be used. */
    public boolean hasBadMass() {
        return (mass != 0 && !hasMass()) || (density != 0 && !isUsable(density));
    }

    /** Whether an inertia is given that cannot be used. */
    public boolean hasBadInertia() {
        return inertia.length() != 0 && !hasInertia();
    }

    static boolean isUsable(double value) {
        return value > 0 && Double.isFinite(value);
    }
}
