package dev.scree.usd.physics;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.stage.Prim;
import java.util.Arrays;
import java.util.Optional;

/**
 * What a prim's MassAPI says, in the stage's units. Zero stands for "not given".
 *
 * @param centerOfMass in the prim's space; not finite if it is not given
 * @param axesLength the length of the quaternion {@code principalAxes}
 */
public record AuthoredMass(
        double mass, double density, Vec3 centerOfMass, Vec3 inertia, Optional<Quat> principalAxes, double axesLength) {
    private static final Vec3 NOWHERE = new Vec3(1, 1, 1).times(Double.NEGATIVE_INFINITY);
    private static final AuthoredMass NONE = new AuthoredMass(0, 0, NOWHERE, Vec3.ZERO, Optional.empty(), 0);

    public static AuthoredMass of(Prim prim) {
        Optional<Eigen> tensor = newtonInertia(prim);
        if (!prim.hasApi(Schemas.MASS)) {
            return tensor.map(NONE::withInertia).orElse(NONE);
        }
        double[] axes = prim.tuple("physics:principalAxes", 4);
        AuthoredMass authored = new AuthoredMass(
                prim.number("physics:mass", 0),
                prim.number("physics:density", 0),
                prim.vector("physics:centerOfMass", NOWHERE),
                prim.vector("physics:diagonalInertia", Vec3.ZERO),
                Axes.rotation(axes, 0),
                axes == null ? 0 : new Quat(axes[0], axes[1], axes[2], axes[3]).length());
        return tensor.map(authored::withInertia).orElse(authored);
    }

    /** Newton's whole tensor, which overrides the moments and the axes of UsdPhysics. */
    private static Optional<Eigen> newtonInertia(Prim prim) {
        Numeric tensor = prim.array("newton:inertia", 1);
        if (tensor == null || tensor.size() == 0) {
            return Optional.empty();
        }
        double[] m = tensor.doubles();
        if (m.length != 6 || !Arrays.stream(m).allMatch(Double::isFinite)) {
            throw prim.error("newton:inertia is not six finite numbers", "Give Ixx, Iyy, Izz, Ixy, Ixz and Iyz");
        }
        return Optional.of(new SymmetricMatrix(m[0], m[1], m[2], m[3], m[4], m[5]).eigen());
    }

    private AuthoredMass withInertia(Eigen tensor) {
        return new AuthoredMass(mass, density, centerOfMass, tensor.values(), Optional.of(tensor.axes()), 1);
    }

    /** Whether a centre is given that is no point. The schema's own word for "not given" is minus infinity. */
    public boolean hasBadCenter() {
        return !centerOfMass.isFinite() && !centerOfMass.equals(NOWHERE);
    }

    public boolean hasMass() {
        return isUsable(mass);
    }

    public boolean hasWeight() {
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

    public static boolean isUsable(double value) {
        return value > 0 && Double.isFinite(value);
    }
}
