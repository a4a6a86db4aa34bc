package dev.scree.engine.external;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.StagedScene;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.scene.EngineUnits;
import dev.scree.support.scene.SceneMeasure;
import dev.scree.support.scene.Substitutions;
import dev.scree.support.stock.BulletStock;
import dev.scree.support.stock.FixedStep;
import dev.scree.support.stock.LinkSurfaces;
import dev.scree.support.stock.RollingDamping;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Blender. Its importer reads geometry and no physics, so the script is told what the file says of each body. Its rigid
 * bodies are Bullet's, and are enlarged and slowed as for PyBullet.
 */
final class Blender implements Program {
    private static final BulletStock BULLET = new BulletStock();
    /** Ten steps in each of 24 frames a second. */
    private static final double OWN_STEP_S = 1.0 / 240;
    /** Twice the least that Blender takes. */
    private static final double LEAST_MASS_KG = 0.002;

    private static final double MARGIN_PER_THICKNESS = 0.01;

    @Override
    public String id() {
        return "blender";
    }

    @Override
    public List<String> packages() {
        return List.of("bpy");
    }

    @Override
    public String pythonNeeded() {
        return "the one Python that it is built for, which is 3.13 for Blender 5.2";
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.of(
                Capability.SPHERE,
                Capability.BOX,
                Capability.CAPSULE,
                Capability.CYLINDER,
                Capability.CONE,
                Capability.PLANE,
                Capability.HULL,
                Capability.COMPOUND,
                Capability.TRIANGLE_MESH,
                Capability.RESTITUTION);
    }

    @Override
    public Optional<String> layer() {
        return Optional.empty();
    }

    @Override
    public Launch launch(StagedScene staged, SimulationOptions options, Substitutions notes) {
        Scene real = staged.scene();
        real.bodies().forEach(Blender::refuseWhatItLacks);
        boolean asAuthored = options.tuning() == Tuning.AS_AUTHORED;
        SceneMeasure measure = new SceneMeasure(real);
        Function<UnitScale, EngineSetup> setupIn =
                units -> FixedStep.setup(real, measure, options, EngineUnits.of(units), List.of(StepRule.STEP));
        UnitScale units = asAuthored
                ? UnitScale.REAL
                : heavyEnough(BULLET.scaleFor(real, setupIn.apply(UnitScale.REAL), OptionalDouble.empty()), real);
        EngineSetup setup = setupIn.apply(units);
        Scene scene = EngineUnits.of(units).toEngine(real);
        LinkSurfaces surfaces = new LinkSurfaces(scene, setup, notes::add);
        double rolling = RollingDamping.perSecond(scene, setup.sizing().sizeM());
        if (rolling > 0) {
            notes.add("Blender has no rolling resistance, so angular damping stands in for it.");
        }
        notes.add(
                "Blender takes each inertia from a box around the body, and tells neither that nor velocities, which come from its poses.");
        Map<String, Object> request = new TreeMap<>(Map.of(
                "scale", units.length(),
                "gravity", list(scene.gravityMps2()),
                "rigid",
                        scene.bodies().stream()
                                .filter(body -> !body.colliders().isEmpty())
                                .map(body -> describe(body, surfaces, rolling))
                                .toList()));
        if (!asAuthored) {
            request.put("margin", MARGIN_PER_THICKNESS * setup.sizing().thicknessM());
        }
        Pose toScene = new Pose(staged.fileToScene().position(), Quat.IDENTITY);
        return new Launch(
                toScene,
                units,
                FixedStep.chosen(setup, OWN_STEP_S, Math.min(OWN_STEP_S, setup.frameSeconds())),
                request);
    }

    private static void refuseWhatItLacks(Body body) {
        if (!Kinematics.isStill(body)) {
            throw new UncheckableException(
                    "blender has no start velocities (for " + body.path() + "). Use another engine.");
        }
        if (body.motion() == Body.Motion.DYNAMIC
                && body.colliders().stream().anyMatch(collider -> collider.shape() instanceof Shape.Mesh)) {
            throw new UncheckableException("blender has no convex decomposition (for " + body.path()
                    + "). Give the body convex colliders, or use another engine.");
        }
    }

    private static UnitScale heavyEnough(UnitScale units, Scene real) {
        double lightestKg = real.bodies().stream()
                .flatMap(body -> body.mass().stream())
                .mapToDouble(MassProperties::massKg)
                .min()
                .orElse(1);
        return new UnitScale(
                units.length(),
                Math.pow(10, Math.max(0, Math.ceil(Math.log10(LEAST_MASS_KG / lightestKg)))),
                units.time());
    }

    private static Map<String, Object> describe(Body body, LinkSurfaces surfaces, double rollingPerSecond) {
        boolean moves = body.motion() == Body.Motion.DYNAMIC;
        LinkSurfaces.Surface surface = surfaces.of(body.colliders().get(0).material(), moves);
        Map<String, Object> described = new TreeMap<>(Map.of(
                "path", body.path(),
                "friction", surface.friction(),
                "restitution", surface.restitution(),
                "colliders",
                        body.colliders().stream()
                                .map(collider -> Map.of(
                                        "path",
                                        collider.path(),
                                        "shape",
                                        collider.shape().getClass().getSimpleName()))
                                .toList()));
        body.mass().filter(any -> moves).ifPresent(mass -> {
            Quat axes = mass.principalAxes();
            described.putAll(Map.of(
                    "mass", mass.massKg(),
                    "center", list(mass.centerOfMassM()),
                    "axes", List.of(axes.w(), axes.x(), axes.y(), axes.z()),
                    "damping", List.of(body.linearDampingPerS(), body.angularDampingPerS() + rollingPerSecond)));
        });
        return described;
    }

    private static List<Double> list(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
