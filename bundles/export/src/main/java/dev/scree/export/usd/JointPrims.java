package dev.scree.export.usd;

import dev.scree.api.UncheckableException;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointTree;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.physics.Schemas;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a scene's joints, and makes each tree of them an articulation. USD counts a turn in degrees. */
final class JointPrims {
    private static final Map<Joint.Type, String> TYPES = Map.of(
            Joint.Type.FIXED,
            "PhysicsFixedJoint",
            Joint.Type.REVOLUTE,
            "PhysicsRevoluteJoint",
            Joint.Type.PRISMATIC,
            "PhysicsPrismaticJoint",
            Joint.Type.SPHERICAL,
            "PhysicsSphericalJoint",
            Joint.Type.DISTANCE,
            "PhysicsDistanceJoint",
            Joint.Type.D6,
            "PhysicsJoint");

    private final Scene scene;
    private final List<PrimScope> bodies;
    private final Consumer<String> notes;
    private final Map<Joint, PrimScope> prims = new LinkedHashMap<>();
    private final Map<String, Joint> owners = new HashMap<>();

    JointPrims(Scene scene, List<PrimScope> bodies, PrimScope scope, Consumer<String> notes) {
        this.scene = scene;
        this.bodies = bodies;
        this.notes = notes;
        for (Joint joint : scene.joints()) {
            String type = TYPES.get(joint.type());
            if (type == null) {
                throw new UncheckableException(joint.path() + " is a " + joint.typeName()
                        + ", which Scree cannot convert. Use a joint of UsdPhysics.");
            }
            prims.put(joint, scope.add(joint.path(), type));
            joint.coordinates().forEach(each -> owners.put(each.name(), joint));
        }
    }

    void write() {
        prims.forEach(this::write);
        Forest forest = new Forest(scene);
        forest.loops().forEach(joint -> primOf(joint)
                .set(PropertySpec.uniform("physics:excludeFromArticulation", "bool", true)));
        for (JointTree tree : forest.jointed()) {
            if (forest.floats(tree)) {
                bodies.get(tree.root()).apply(Schemas.ARTICULATION_ROOT);
            } else {
                prims.forEach((joint, prim) -> {
                    if ((joint.bodyA() == tree.root() || joint.bodyB() == tree.root())
                            && !forest.loops().contains(joint)) {
                        prim.apply(Schemas.ARTICULATION_ROOT);
                    }
                });
            }
        }
    }

    Map<String, String> paths() {
        Map<String, String> paths = new HashMap<>();
        prims.forEach((joint, prim) -> paths.put(joint.path(), prim.path().toString()));
        return paths;
    }

    private PrimScope primOf(Joint joint) {
        return Objects.requireNonNull(prims.get(joint));
    }

    private void write(Joint joint, PrimScope prim) {
        side(prim, 0, joint.bodyA(), joint.frameA());
        side(prim, 1, joint.bodyB(), joint.frameB());
        if (joint.collides()) {
            prim.set(PropertySpec.attribute("physics:collisionEnabled", "bool", true));
        }
        switch (joint.type()) {
            case REVOLUTE, PRISMATIC ->
                limits(prim, joint.coordinates().get(0), "physics:lowerLimit", "physics:upperLimit");
            case DISTANCE -> limits(prim, joint.coordinates().get(0), "physics:minDistance", "physics:maxDistance");
            case SPHERICAL ->
                Map.of(0, joint.swingLimitZRad(), 1, joint.swingLimitYRad()).entrySet().stream()
                        .sorted(Map.Entry.comparingByKey())
                        .filter(cone -> Double.isFinite(cone.getValue()))
                        .forEach(cone -> prim.set(
                                "physics:coneAngle" + cone.getKey() + "Limit", Math.toDegrees(cone.getValue())));
            case D6 ->
                Stream.of(Axis.values())
                        .filter(axis -> !(joint.swivels() && axis.turns()))
                        .forEach(axis -> {
                            String limit = "limit:" + axis.id() + ":physics:";
                            prim.apply("PhysicsLimitAPI:" + axis.id());
                            joint.coordinates().stream()
                                    .filter(each -> each.axis() == axis)
                                    .findFirst()
                                    .ifPresentOrElse(
                                            free -> limits(prim, free, limit + "low", limit + "high"),
                                            () -> prim.set(limit + "low", 1).set(limit + "high", -1));
                        });
            default -> {}
        }
        joint.coordinates()
                .forEach(each -> write(
                        prim,
                        each,
                        switch (joint.type()) {
                            case REVOLUTE -> "angular";
                            case PRISMATIC -> "linear";
                            case DISTANCE -> "distance";
                            default -> each.axis().id();
                        }));
    }

    private void side(PrimScope prim, int number, int body, Pose frame) {
        if (body != Joint.WORLD) {
            prim.set(PropertySpec.relationship(
                    "physics:body" + number, bodies.get(body).path()));
        }
        prim.set(PropertySpec.attribute("physics:localPos" + number, "point3f", Specs.float3(frame.position())))
                .set(PropertySpec.attribute("physics:localRot" + number, "quatf", Specs.quatf(frame.rotation())));
    }

    private static void limits(PrimScope prim, Coordinate coordinate, String lower, String upper) {
        if (Double.isFinite(coordinate.lower())) {
            prim.set(lower, coordinate.lower() * unit(coordinate));
        }
        if (Double.isFinite(coordinate.upper())) {
            prim.set(upper, coordinate.upper() * unit(coordinate));
        }
    }

    /** What the file has for one rad or m. */
    static double unit(Coordinate coordinate) {
        return coordinate.turns() ? Math.toDegrees(1) : 1;
    }

    private void write(PrimScope prim, Coordinate coordinate, String instance) {
        double unit = unit(coordinate);
        String schema = "PhysxJointAxisAPI:" + instance;
        String axis = "physxJointAxis:" + instance + ":";
        prim.setIfAny(schema, axis + "viscousFrictionCoefficient", coordinate.damping() / unit)
                .setIfAny(schema, axis + "staticFrictionEffort", coordinate.friction())
                .setIfAny(schema, axis + "dynamicFrictionEffort", coordinate.friction())
                .setIfAny(schema, axis + "armature", coordinate.armature())
                .setIfAny(schema, axis + "maxJointVelocity", coordinate.mostSpeed() * unit);
        if (prim.spec().property("physxJoint:jointFriction") == null) {
            prim.setIfAny("PhysxJointAPI", "physxJoint:jointFriction", coordinate.frictionCoefficient());
        }
        String driveSchema = "PhysicsDriveAPI:" + instance;
        String name = "drive:" + instance + ":physics:";
        coordinate
                .drive()
                .ifPresentOrElse(
                        drive -> {
                            prim.apply(driveSchema)
                                    .set(Specs.token(name + "type", drive.accelerates() ? "acceleration" : "force"))
                                    .set(name + "stiffness", drive.stiffness() / unit)
                                    .set(name + "damping", drive.damping() / unit)
                                    .set(
                                            name + "targetPosition",
                                            drive.position().at(0) * unit)
                                    .set(
                                            name + "targetVelocity",
                                            drive.velocity().at(0) * unit);
                            if (Double.isFinite(drive.mostEffort())) {
                                prim.set(name + "maxForce", drive.mostEffort());
                            }
                            if (coordinate.isSprung()) {
                                prim.set(Specs.custom("scree:spring", "bool", true));
                            }
                            if (drive.isAnimated()) {
                                notes.accept("Animated targets keep only their first value.");
                            }
                        },
                        () -> prim.setIfAny(driveSchema, name + "maxForce", coordinate.motorEffort()));
        coordinate.mimic().ifPresent(mimic -> write(prim, coordinate, mimic));
    }

    /** PhysX has {@code q + gearing * leader + offset = 0}. */
    private void write(PrimScope prim, Coordinate follower, Mimic mimic) {
        Joint leading = owners.get(mimic.leader());
        if (leading == null) {
            notes.accept(follower.name() + " mimics a joint that cannot move, so its mimic is left out.");
            return;
        }
        Coordinate leader = leading.coordinates().stream()
                .filter(each -> each.name().equals(mimic.leader()))
                .findFirst()
                .orElseThrow();
        String instance = Axis.of(true, follower.axis().direction()).id();
        String name = "physxMimicJoint:" + instance + ":";
        prim.apply("PhysxMimicJointAPI:" + instance)
                .set(PropertySpec.relationship(
                        name + "referenceJoint", primOf(leading).path()))
                .set(Specs.token(
                        name + "referenceJointAxis",
                        Axis.of(true, leader.axis().direction()).id()))
                .set(name + "gearing", -mimic.ratio() * unit(follower) / unit(leader))
                .set(name + "offset", -mimic.offset() * unit(follower));
    }
}
