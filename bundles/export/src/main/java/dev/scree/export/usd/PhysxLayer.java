package dev.scree.export.usd;

import dev.scree.api.InputException;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Scene;
import dev.scree.support.stock.FineBodies;
import dev.scree.support.stock.PhysxStock;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Overrides.Target;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.physics.RigidBody;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The settings that Scree's PhysX engine would choose for an asset, in the schemas that Omniverse and Isaac Sim read. */
@Component
public final class PhysxLayer implements ExportFormat {
    private static final String ID = "physx";

    private static final PhysxStock STOCK = new PhysxStock();

    /** In degrees a second. PhysX's own limit is less than the spin of a small grain that rolls. */
    private static final double NO_SPIN_LIMIT = 1e7;

    /** In degrees: millions of turns. */
    private static final double NO_TURN_LIMIT = 1e9;
    /** PhysX thickens a hull to 1 mm unless it is told less; a share of the thinnest body. */
    private static final double LEAST_THICKNESS = 0.1;

    private final List<Engine> engines;

    @Activate
    public PhysxLayer(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<Engine> engines) {
        this.engines = engines;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String summary() {
        return "A USD layer over the file, with PhysX's settings for Isaac Sim.";
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        return STOCK.scaleFor(scene, setup, lengthScale);
    }

    @Override
    public String write(ExportContext context) {
        Scene scene = context.scene();
        Sizing sizing = context.setup().sizing();
        Tuned tuned = new Tuned(engines.stream()
                .filter(engine -> engine.id().equals(ID))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "The layer takes its settings from the physx engine. Install that engine's bundles."))
                .settingsFor(
                        scene,
                        context.setup()
                                .withFrame(STOCK.stepSeconds(context.setup()))
                                .build()));
        double damping = tuned.number("angularDamping");
        if (damping > 0) {
            context.note("PhysX has no rolling resistance, so angular damping stands in for it.");
        }
        if (sizing.sizeM() < FineBodies.LEAST_SIZE_M) {
            context.note("Bodies under 2 mm are unreliable in PhysX at this scale.");
        }
        context.setting("step", tuned.number("longestStep"));
        for (String key : List.of("solver", "iterations", "velocityIterations", "contactOffset", "bounceThreshold")) {
            context.setting(key, tuned.value(key));
        }
        context.setting("angularDamping", damping);
        return EngineLayer.write(context, ID, false, layer -> {
            tuneScene(layer, tuned);
            layer.dynamicBodies().forEach(body -> tuneBody(body, layer, tuned, damping));
            Stream.concat(layer.articulations().stream(), layer.articulate().stream())
                    .forEach(root -> tuneArticulation(root, tuned));
            layer.forEachAxis((joint, coordinate) -> {
                stateLosses(joint, coordinate, layer.units());
                limitForMimic(joint, coordinate, scene);
            });
            layer.turnedAndMoving().forEach(body -> markVelocities(body, layer));
            layer.colliders().forEach(collider -> tuneCollider(collider, layer, tuned, sizing));
        });
    }

    /** Isaac Sim takes velocities in the world's axes unless it is told otherwise. */
    private static void markVelocities(RigidBody body, EngineLayer layer) {
        boolean local = RigidBody.hasLocalVelocities(body.placed().prim()).orElse(true);
        layer.over(body).spec().with(Fields.CUSTOM_DATA, Map.of("physics", Map.of(RigidBody.LOCAL_VELOCITIES, local)));
    }

    private static void tuneScene(EngineLayer layer, Tuned tuned) {
        long[] rate = {Math.round(1 / tuned.number("longestStep"))};
        Token solver = new Token(tuned.value("solver").toString().toUpperCase(Locale.ROOT));
        layer.scene()
                .apply("PhysxSceneAPI")
                .set(PropertySpec.attribute(
                        "physxScene:timeStepsPerSecond", "uint", Numeric.of(ValueType.UINT, false, rate)))
                .set(PropertySpec.uniform("physxScene:solverType", "token", solver))
                .set(length(layer, "physxScene:bounceThreshold", tuned.number("bounceThreshold")))
                .set(length(layer, "physxScene:frictionOffsetThreshold", tuned.number("frictionOffset")))
                .set(length(layer, "physxScene:frictionCorrelationDistance", tuned.number("frictionCorrelation")));
    }

    private static void tuneBody(Target body, EngineLayer layer, Tuned tuned, double damping) {
        body.apply("PhysxRigidBodyAPI")
                .set(PropertySpec.attribute(
                        "physxRigidBody:solverPositionIterationCount", "int", tuned.value("iterations")))
                .set(PropertySpec.attribute(
                        "physxRigidBody:solverVelocityIterationCount", "int", tuned.value("velocityIterations")))
                .set(length(layer, "physxRigidBody:maxDepenetrationVelocity", tuned.number("pushOutSpeed")))
                .set(Overrides.number("physxRigidBody:sleepThreshold", 0))
                .set(PropertySpec.attribute("physxRigidBody:enableGyroscopicForces", "bool", true))
                .set(PropertySpec.attribute("physxRigidBody:enableSpeculativeCCD", "bool", true))
                .suggest("physxRigidBody:maxAngularVelocity", NO_SPIN_LIMIT)
                .suggest("physxRigidBody:angularDamping", damping);
    }

    /** The links of an articulation take these from its root, and not from their own prims. */
    private static void tuneArticulation(Target root, Tuned tuned) {
        root.apply("PhysxArticulationAPI")
                .set(PropertySpec.attribute(
                        "physxArticulation:solverPositionIterationCount", "int", tuned.value("iterations")))
                .set(PropertySpec.attribute(
                        "physxArticulation:solverVelocityIterationCount", "int", tuned.value("velocityIterations")))
                .set(Overrides.number("physxArticulation:sleepThreshold", 0));
    }

    /** The file may state them only in Newton's or MuJoCo's schema. */
    private static void stateLosses(Target joint, Coordinate coordinate, StageUnits units) {
        if (coordinate.damping() + coordinate.friction() + coordinate.armature() == 0
                && Double.isInfinite(coordinate.mostSpeed())) {
            return;
        }
        String instance = coordinate.turns() ? "angular" : "linear";
        String name = "physxJointAxis:" + instance + ":";
        double travel = coordinate.turns() ? Math.toRadians(1) : units.metersPerUnit();
        double inertia = coordinate.turns() ? units.inertia() : units.kilogramsPerUnit();
        double effort = coordinate.turns() ? inertia : inertia * travel;
        joint.apply("PhysxJointAxisAPI:" + instance)
                .suggest(name + "viscousFrictionCoefficient", coordinate.damping() * travel / effort)
                .suggest(name + "staticFrictionEffort", coordinate.friction() / effort)
                .suggest(name + "dynamicFrictionEffort", coordinate.friction() / effort)
                .suggest(name + "armature", coordinate.armature() / inertia);
        if (Double.isFinite(coordinate.mostSpeed())) {
            joint.suggest(name + "maxJointVelocity", coordinate.mostSpeed() / travel);
        }
    }

    /** Omniverse PhysX drops a mimic unless the hinges on both its sides have both limits. */
    private static void limitForMimic(Target joint, Coordinate coordinate, Scene scene) {
        boolean coupled = coordinate.mimic().isPresent()
                || scene.coordinates().stream()
                        .flatMap(each -> each.mimic().stream())
                        .anyMatch(mimic -> mimic.leader().equals(coordinate.name()));
        if (coupled && coordinate.turns()) {
            if (Double.isInfinite(coordinate.lower())) {
                joint.set(Overrides.number("physics:lowerLimit", -NO_TURN_LIMIT));
            }
            if (Double.isInfinite(coordinate.upper())) {
                joint.set(Overrides.number("physics:upperLimit", NO_TURN_LIMIT));
            }
        }
    }

    /** As in the checks, a collider's own offsets win, and contacts start a gap beyond where it rests. */
    private static void tuneCollider(EngineLayer.Colliding collider, EngineLayer layer, Tuned tuned, Sizing sizing) {
        Target target = collider.target();
        double rest = target.number("physxCollision:restOffset").orElse(0);
        target.apply("PhysxCollisionAPI").set(Overrides.number("physxCollision:restOffset", rest));
        if (target.number("physxCollision:contactOffset").isEmpty()) {
            target.set(Overrides.number(
                    "physxCollision:contactOffset",
                    Math.max(0, rest) + layer.inStageUnits(tuned.number("contactOffset"))));
        }
        if (collider.hull()) {
            target.apply("PhysxConvexHullCollisionAPI")
                    .suggest(PropertySpec.attribute(
                            "physxConvexHullCollision:hullVertexLimit", "int", EngineLayer.HULL_POINTS))
                    .suggest(length(
                            layer,
                            "physxConvexHullCollision:minThickness",
                            Math.min(0.001, LEAST_THICKNESS * sizing.thinnestM())));
        }
    }

    private static PropertySpec length(EngineLayer layer, String name, double metres) {
        return Overrides.number(name, layer.inStageUnits(metres));
    }

    /** The engine's values, by its own keys. */
    private record Tuned(Map<String, Object> values) {
        Object value(String key) {
            Object value = values.get(key);
            if (value == null) {
                throw new InputException(
                        "The installed physx engine does not tell its " + key + ". Install Scree's own bundle.");
            }
            return value;
        }

        double number(String key) {
            return UsdValues.number(value(key)).orElseThrow();
        }
    }
}
