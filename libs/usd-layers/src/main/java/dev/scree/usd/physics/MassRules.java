package dev.scree.usd.physics;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.usd.geom.PlacedGeometry;
import dev.scree.usd.geom.StageUnits;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** A body's mass, centre of mass and inertia, by the precedence of UsdPhysics. */
public final class MassRules {
    public static final double USUAL_DENSITY_KG_M3 = 1000;
    /** OpenUSD gives a body that has neither inertia nor a collider the inertia of a ball of this radius. */
    private static final double STAND_IN_RADIUS_M = 0.1;
    /** Products of inertia this small beside the moments are rounding, and must not turn the axes of a cube. */
    private static final double NOISE = 1e-7;

    private MassRules() {}

    /** In the frame of {@code pose}. */
    static MassProperties of(PlacedPrim body, Pose pose, List<ColliderPrim> colliders, StageUnits units) {
        AuthoredMass authored = authored(body);
        Pose toBody = pose.inverse();
        Optional<Solid> parts = colliders.stream()
                .map(collider -> part(collider, authored, units))
                .filter(part -> part.mass() != 0)
                .reduce(Solid::plus)
                .map(sum -> sum.transformed(toBody));
        double mass = authored.hasMass()
                ? authored.mass() * units.kilogramsPerUnit()
                : parts.map(Solid::mass).orElse(units.kilogramsPerUnit());
        boolean hasCenter = authored.centerOfMass().isFinite();
        Vec3 center = hasCenter
                ? toBody.transform(body.world().point(authored.centerOfMass()))
                : parts.map(Solid::center).orElse(Vec3.ZERO);
        boolean complete = authored.hasMass() && hasCenter && authored.hasInertia();
        Optional<Eigen> computed = parts.filter(sum -> !complete)
                .map(sum -> principal(sum.withMass(mass).inertiaAbout(center)))
                .filter(eigen -> isPositive(eigen.values()));
        Vec3 moments = authored.hasInertia()
                ? authored.inertia().times(units.inertia())
                : computed.map(Eigen::values).orElseGet(() -> standIn(body, mass));
        return new MassProperties(
                mass,
                center,
                moments,
                authored.principalAxes().or(() -> computed.map(Eigen::axes)).orElse(Quat.IDENTITY));
    }

    /** One collider's share, in the world. */
    public static Solid part(ColliderPrim collider, AuthoredMass body, StageUnits units) {
        PlacedPrim placed = collider.placed();
        AuthoredMass own = authored(placed);
        Solid filled = ShellMass.filledBy(collider, units);
        double mass = own.hasMass()
                ? own.mass() * units.kilogramsPerUnit()
                : filled.mass() * density(collider, body, units).orElse(USUAL_DENSITY_KG_M3);
        Solid part =
                filled.mass() > 0 ? filled.withMass(mass) : new Solid(mass, filled.center(), PlacedGeometry.NO_INERTIA);
        Vec3 center = own.centerOfMass().isFinite() ? placed.world().point(own.centerOfMass()) : part.center();
        if (!own.hasInertia()) {
            return new Solid(mass, center, part.inertiaAbout(center));
        }
        Quat axes = placed.world().rigid().rotation().times(own.principalAxes().orElse(Quat.IDENTITY));
        return new Solid(
                mass,
                center,
                SymmetricMatrix.diagonal(own.inertia().times(units.inertia())).rotated(axes));
    }

    /** In kg/m3: that of the collider, else of its body, else of its material; empty if none gives one. */
    public static OptionalDouble density(ColliderPrim collider, AuthoredMass body, StageUnits units) {
        PhysicsMaterial material = collider.material();
        return DoubleStream.of(
                        AuthoredMass.of(collider.placed().prim()).density() * units.density(),
                        body.density() * units.density(),
                        material == null ? 0 : material.densityKgM3())
                .filter(AuthoredMass::isUsable)
                .findFirst();
    }

    private static AuthoredMass authored(PlacedPrim placed) {
        AuthoredMass authored = AuthoredMass.of(placed.prim());
        if (authored.hasBadCenter()) {
            placed.prim().stage().warnings().add("A centre of mass that is not finite counts as not given", placed);
        }
        if (authored.hasBadMass() || authored.hasBadInertia()) {
            placed.prim()
                    .stage()
                    .warnings()
                    .add(
                            "A mass, density or inertia that is negative, partly zero or not finite counts as not given",
                            placed);
        }
        return authored;
    }

    private static Eigen principal(SymmetricMatrix m) {
        double noise = NOISE * Math.min(m.xx(), Math.min(m.yy(), m.zz()));
        DoubleUnaryOperator clean = product -> Math.abs(product) < noise ? 0 : product;
        return new SymmetricMatrix(
                        m.xx(),
                        m.yy(),
                        m.zz(),
                        clean.applyAsDouble(m.xy()),
                        clean.applyAsDouble(m.xz()),
                        clean.applyAsDouble(m.yz()))
                .eigen();
    }

    /** What is not a number passes, so that it is refused rather than replaced. */
    private static boolean isPositive(Vec3 moments) {
        return !(moments.x() <= 0 || moments.y() <= 0 || moments.z() <= 0);
    }

    private static Vec3 standIn(PlacedPrim body, double mass) {
        if (!body.prim().flag("physics:kinematicEnabled", false)) {
            body.prim()
                    .stage()
                    .warnings()
                    .add("Bodies with neither an inertia nor a volume get the inertia of a ball of radius 0.1 m", body);
        }
        double moment = 0.4 * mass * STAND_IN_RADIUS_M * STAND_IN_RADIUS_M;
        return new Vec3(moment, moment, moment);
    }
}
