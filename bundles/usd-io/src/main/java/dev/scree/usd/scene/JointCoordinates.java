package dev.scree.usd.scene;

import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.physics.Animation;
import dev.scree.usd.physics.JointPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what acts on each coordinate of a joint, from the schemas of UsdPhysics, PhysX, Newton and MuJoCo. */
final class JointCoordinates {
    private static final double DEGREE = Math.toRadians(1);

    /** PhysX's default, and what exporters write for no limit. */
    private static final double ENDLESS_SPEED = 1e6;

    private static final double ENDLESS_EFFORT = 1e30;

    private final StageUnits units;
    private final Animation animation;
    private final Map<PlacedPrim, JointPrim> joints = new HashMap<>();
    private final Map<PlacedPrim, Prim> actuators = new HashMap<>();

    JointCoordinates(StagePhysics physics, Animation animation) {
        this.animation = animation;
        units = physics.units();
        physics.joints().forEach(joint -> joints.put(joint.placed(), joint));
        for (PlacedPrim placed : physics.prims()) {
            if (placed.prim().typeName().equals("MjcActuator")) {
                Optional<JointPrim> joint = target(placed, "mjc:target");
                if (joint.isEmpty() || actuators.putIfAbsent(joint.orElseThrow().placed(), placed.prim()) != null) {
                    physics.stage().warnings().add("Actuators are ignored, except the first on each joint", placed);
                }
            }
        }
    }

    /** Of the axes that it leaves free. */
    List<Coordinate> of(JointPrim joint) {
        return joint.freedom().ranges().entrySet().stream()
                .map(free -> of(joint, free.getKey())
                        .limits(free.getValue().lower(), free.getValue().upper())
                        .build())
                .toList();
    }

    /** UsdPhysics, PhysX and Newton count in degrees and the stage's units. MuJoCo's values are for a radian. */
    private Coordinate.Builder of(JointPrim joint, Axis axis) {
        Prim prim = joint.placed().prim();
        String instance = joint.instanceOf(axis);
        String physx = "physxJointAxis:" + instance + ":";
        double effort = effort(axis);
        double speed = first(prim, physx + "maxJointVelocity", "physxJoint:maxJointVelocity", "newton:velocityLimit");
        double damping = first(prim, physx + "viscousFrictionCoefficient", "newton:damping") / travel(axis);
        double most =
                prim.hasApi("PhysicsDriveAPI:" + instance) ? first(prim, "drive:" + instance + ":physics:maxForce") : 0;
        Optional<Drive> drive = drive(prim, instance, axis).or(() -> servo(joint, axis));
        return Coordinate.builder("", axis)
                .motorEffort(drive.isPresent() ? 0 : most * effort)
                .sprung(prim.flag("scree:spring", false))
                .drive(drive.orElse(null))
                .mimic(mimic(joint, axis).orElse(null))
                .damping(effort * (damping > 0 ? damping : first(prim, "mjc:damping") / length(axis)))
                .friction(effort
                        * first(
                                prim,
                                physx + "dynamicFrictionEffort",
                                physx + "staticFrictionEffort",
                                "newton:friction",
                                "mjc:frictionloss"))
                .frictionCoefficient(first(prim, "physxJoint:jointFriction"))
                .armature(effort
                        / length(axis)
                        * first(prim, physx + "armature", "physxJoint:armature", "newton:armature", "mjc:armature"))
                .mostSpeed(speed > 0 && speed < ENDLESS_SPEED ? speed * travel(axis) : Double.POSITIVE_INFINITY);
    }

    private Optional<Drive> drive(Prim joint, String instance, Axis axis) {
        String name = "drive:" + instance + ":physics:";
        double stiffness = joint.number(name + "stiffness", 0);
        double damping = joint.number(name + "damping", 0);
        if (!joint.hasApi("PhysicsDriveAPI:" + instance) || (stiffness == 0 && damping == 0)) {
            return Optional.empty();
        }
        boolean accelerates = joint.text(name + "type", "force").equals("acceleration");
        double gain = (accelerates ? length(axis) : effort(axis)) / travel(axis);
        double most = joint.number(name + "maxForce", Double.POSITIVE_INFINITY);
        return Optional.of(new Drive(
                finite(stiffness) * gain,
                finite(damping) * gain,
                most < ENDLESS_EFFORT ? Math.max(0, most) * effort(axis) : Double.POSITIVE_INFINITY,
                accelerates,
                animation.curve(joint, name + "targetPosition", travel(axis)),
                animation.curve(joint, name + "targetVelocity", travel(axis))));
    }

    /** Omniverse writes the largest float, or infinity, for a drive that is to be rigid. */
    private static double finite(double gain) {
        return Math.min(gain, 1e15);
    }

    /** An actuator of MuJoCo's whose control is 0. A plain motor then exerts nothing. */
    private Optional<Drive> servo(JointPrim joint, Axis axis) {
        Prim actuator = actuators.get(joint.placed());
        if (actuator == null || !actuator.text("mjc:biasType", "none").equals("affine")) {
            return Optional.empty();
        }
        double gear = element(actuator, "mjc:gear", 0, 1);
        double stiffness = -element(actuator, "mjc:biasPrm", 1, 0) * gear * gear;
        // A positive one is a damping ratio, which MuJoCo's compiler resolves.
        double damping = Math.max(0, -element(actuator, "mjc:biasPrm", 2, 0)) * gear * gear;
        double target = stiffness == 0 ? 0 : element(actuator, "mjc:biasPrm", 0, 0) * gear / stiffness;
        double most = Math.abs(gear) * first(actuator, "mjc:forceRange:max");
        double gain = effort(axis) / length(axis);
        return Optional.of(Drive.toPosition(target * length(axis), stiffness * gain, damping * gain)
                        .limitedTo(most > 0 ? most * effort(axis) : Double.POSITIVE_INFINITY))
                .filter(drive -> stiffness != 0 || damping != 0);
    }

    /** PhysX has {@code q + gearing * leader + offset = 0}, and Newton {@code q = coef0 + coef1 * leader}. */
    private Optional<Mimic> mimic(JointPrim joint, Axis axis) {
        Prim prim = joint.placed().prim();
        boolean single = joint.freedom().ranges().size() == 1;
        for (Axis instance : Axis.values()) {
            String name = "physxMimicJoint:" + instance.id() + ":";
            if (prim.hasApi("PhysxMimicJointAPI:" + instance.id()) && (single || instance == axis)) {
                return follow(
                        joint,
                        axis,
                        name + "referenceJoint",
                        prim.text(name + "referenceJointAxis", "rotX"),
                        -prim.number(name + "gearing", 1),
                        -prim.number(name + "offset", 0));
            }
        }
        return single && prim.hasApi("NewtonMimicAPI") && prim.flag("newton:mimicEnabled", true)
                ? follow(
                        joint,
                        axis,
                        "newton:mimicJoint",
                        "",
                        prim.number("newton:mimicCoef1", 1),
                        prim.number("newton:mimicCoef0", 0))
                : Optional.empty();
    }

    private Optional<Mimic> follow(
            JointPrim joint, Axis axis, String relationship, String leadingAxis, double ratio, double offset) {
        Optional<Mimic> mimic = target(joint.placed(), relationship)
                .filter(leader -> !leader.equals(joint))
                .flatMap(leader -> {
                    Set<Axis> free = leader.freedom().ranges().keySet();
                    return free.stream()
                            .filter(each -> free.size() == 1 || each.id().equals(leadingAxis))
                            .findFirst()
                            .map(each -> new Mimic(
                                    leader.placed().path()
                                            + (leader.freedom().type() == Joint.Type.D6 ? ":" + each.id() : ""),
                                    ratio * travel(axis) / travel(each),
                                    offset * travel(axis)));
                });
        if (mimic.isEmpty()) {
            joint.placed()
                    .prim()
                    .stage()
                    .warnings()
                    .add("Mimics that name no other movable joint are ignored", joint.placed());
        }
        return mimic;
    }

    private Optional<JointPrim> target(PlacedPrim from, String relationship) {
        return from.prim().targets(relationship).stream()
                .findFirst()
                .flatMap(from::find)
                .map(joints::get);
    }

    /** The first of these attributes that is above 0, or else 0. */
    private static double first(Prim prim, String... names) {
        return Stream.of(names)
                .mapToDouble(name -> prim.number(name, 0))
                .filter(value -> value > 0 && value < ENDLESS_EFFORT)
                .findFirst()
                .orElse(0);
    }

    private static double element(Prim prim, String name, int index, double fallback) {
        Numeric array = prim.array(name, 1);
        return array == null || array.size() <= index ? fallback : array.doubles()[index];
    }

    /** The file's unit of a coordinate. */
    private double travel(Axis axis) {
        return axis.turns() ? DEGREE : units.metersPerUnit();
    }

    /** The same with a radian for a degree. */
    private double length(Axis axis) {
        return axis.turns() ? 1 : units.metersPerUnit();
    }

    private double effort(Axis axis) {
        return axis.turns() ? units.inertia() : units.kilogramsPerUnit() * units.metersPerUnit();
    }
}
