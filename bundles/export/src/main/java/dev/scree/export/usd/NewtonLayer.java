package dev.scree.export.usd;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.stock.FineBodies;
import dev.scree.support.stock.FixedStep;
import dev.scree.support.stock.LayerUnits;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Overrides.Target;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.physics.RigidBody;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** The step, contact gap and rolling resistance that suit an asset, in the schemas that the Newton engine reads. */
@Component
public final class NewtonLayer implements ExportFormat {
    private static final String ID = "newton";

    /** Newton adds 1e-6 to an inertia that is below 1e-10. */
    private static final double LEAST_INERTIA = 1e-9;

    /** Newton's own gap is 0.1 m, within which a grain would touch thousands. */
    private static final double WIDEST_GAP_M = 0.0005;

    private static final double GAP_PER_THICKNESS = 0.25;

    /** Newton's own rate, which is never lowered. */
    private static final int LEAST_RATE = 1000;

    public NewtonLayer() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String summary() {
        return "A USD layer over the file, with settings for the Newton engine.";
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        return LayerUnits.choose(scene, setup.sizing(), lengthScale, LEAST_INERTIA);
    }

    @Override
    public String write(ExportContext context) {
        EngineSetup setup = context.setup();
        int rate = (int) Math.round(
                1 / FixedStep.chosen(setup, 1.0 / LEAST_RATE, Math.min(1.0 / LEAST_RATE, setup.frameSeconds())));
        double gapM = Math.min(
                WIDEST_GAP_M * context.scale().length(),
                GAP_PER_THICKNESS * setup.sizing().thinnestM());
        double rollingM = context.typicalMaterial().rollingResistanceM();
        context.setting("step", 1.0 / rate);
        context.setting("contactGap", gapM);
        context.setting("rollingFriction", rollingM);
        if (setup.sizing().sizeM() < FineBodies.LEAST_SIZE_M) {
            context.note("Bodies this small are unreliable in Newton at this scale.");
        }
        return EngineLayer.write(context, ID, true, layer -> {
            layer.bindBareColliders();
            layer.expandInstancers();
            layer.articulate();
            Map<String, Drive> efforts = JointLosses.accelerationsAsEfforts(context.scene(), context::note);
            layer.forEachAxis((joint, coordinate) -> {
                if (!coordinate.isPlain()) {
                    stateLosses(joint, coordinate, context.scene());
                }
                Optional.ofNullable(efforts.get(coordinate.name()))
                        .ifPresent(drive -> stateGains(joint, coordinate, drive));
            });
            layer.scene().apply("NewtonSceneAPI").set(PropertySpec.uniform("newton:timeStepsPerSecond", "int", rate));
            for (EngineLayer.Colliding collider : layer.colliders()) {
                collider.target().apply("NewtonCollisionAPI").suggest("newton:contactGap", layer.inStageUnits(gapM));
                if (collider.hull()) {
                    collider.target()
                            .apply("NewtonMeshCollisionAPI")
                            .suggest(PropertySpec.uniform("newton:maxHullVertices", "int", EngineLayer.HULL_POINTS));
                }
            }
            layer.turnedAndMoving().stream()
                    .filter(body ->
                            !RigidBody.hasLocalVelocities(body.placed().prim()).orElse(true))
                    .forEach(body -> turnVelocities(body, layer.over(body), layer.lengthFactor()));
            for (Target material : layer.materials()) {
                double own = material.number("scree:rollingResistance").orElse(0);
                double rolling = own > 0 ? own : layer.inStageUnits(rollingM);
                material.apply("NewtonMaterialAPI")
                        .suggest("newton:rollingFriction", rolling)
                        .suggest("newton:torsionalFriction", rolling);
            }
        });
    }

    /** Newton takes every drive's gains for those of a force. */
    private static void stateGains(Target joint, Coordinate coordinate, Drive drive) {
        String name = "drive:" + (coordinate.turns() ? "angular" : "linear") + ":physics:";
        double unit = JointPrims.unit(coordinate);
        joint.set(Specs.token(name + "type", "force"))
                .replace(name + "stiffness", "float", (float) (drive.stiffness() / unit))
                .replace(name + "damping", "float", (float) (drive.damping() / unit));
    }

    /** The file may state them only in PhysX's or MuJoCo's schema. Newton takes the offset of PhysX's mimic for radians. */
    private static void stateLosses(Target joint, Coordinate coordinate, Scene scene) {
        double unit = JointPrims.unit(coordinate);
        joint.apply("NewtonJointAPI")
                .set(Overrides.number("newton:damping", coordinate.damping() / unit))
                .set(Overrides.number("newton:friction", coordinate.friction()))
                .set(Overrides.number("newton:armature", coordinate.armature()));
        if (Double.isFinite(coordinate.mostSpeed())) {
            joint.set(Overrides.number("newton:velocityLimit", coordinate.mostSpeed() * unit));
        }
        coordinate
                .mimic()
                .filter(mimic ->
                        scene.joints().stream().anyMatch(leader -> leader.path().equals(mimic.leader())))
                .ifPresent(mimic -> joint.apply("NewtonMimicAPI")
                        .set(PropertySpec.relationship("newton:mimicJoint", UsdPath.parse(mimic.leader())))
                        .set(Overrides.number("newton:mimicCoef0", mimic.offset() * unit))
                        .set(Overrides.number("newton:mimicCoef1", mimic.ratio())));
    }

    /** Newton takes velocities in the body's own axes, whatever the file says. */
    private static void turnVelocities(RigidBody body, Target target, double lengthScale) {
        Quat intoBody = body.pose().rotation().inverse();
        for (String name : List.of("physics:velocity", "physics:angularVelocity")) {
            Vec3 world = body.placed()
                    .prim()
                    .vector(name, Vec3.ZERO)
                    .times(name.equals("physics:velocity") ? lengthScale : 1);
            target.replace(name, "vector3f", Rescaling.float3(intoBody.rotate(world)));
        }
        target.spec().with(Fields.CUSTOM_DATA, Map.of("physics", Map.of(RigidBody.LOCAL_VELOCITIES, true)));
    }
}
