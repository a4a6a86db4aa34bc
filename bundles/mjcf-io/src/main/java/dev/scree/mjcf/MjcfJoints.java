package dev.scree.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.links.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model's joints, with their springs, their actuators and the equalities between them. */
final class MjcfJoints {
    static final int NO_EQUALITY = 0b11;
    static final int EQUALITY_DATA = 11;

    private static final int FREE = 0;
    private static final int BALL = 1;
    private static final int HINGE = 3;
    private static final int JOINT_EQUALITY = 2;
    private static final int PARAMETERS = 10;
    private static final int NO_FRICTION = 0b101;
    private static final int NO_LIMITS = 0b1001;
    private static final int NO_SPRINGS = 1 << 5;
    private static final int NO_DAMPERS = 1 << 6;
    private static final int NO_ACTUATION = 1 << 11;

    private final ModelArrays model;
    private final Losses losses;
    private final Map<Integer, List<Integer>> actuators = new HashMap<>();
    private final Map<Integer, Mimic> mimics = new HashMap<>();

    MjcfJoints(ModelArrays model, Losses losses) {
        this.model = model;
        this.losses = losses;
        model.each("actuator_trntype").filter(this::isOn).forEach(actuator -> {
            int target = model.whole("actuator_trnid", 2 * actuator);
            boolean onJoint = model.whole("actuator_trntype", actuator) <= 1 && model.whole("jnt_type", target) > BALL;
            // An integrator's control is a rate, and the further kinds of dynamics are muscles and motor models.
            boolean plain = List.of(0, 2, 3).contains(model.whole("actuator_dyntype", actuator))
                    && !model.flag("actuator_gaintype", actuator)
                    && model.whole("actuator_biastype", actuator) <= 1
                    && model.whole("actuator_plugin", actuator) < 0;
            if (onJoint && plain) {
                actuators.computeIfAbsent(target, joint -> new ArrayList<>()).add(actuator);
            } else {
                losses.add(
                        "actuators that are no motor or servo on a hinge or a slide", model.name("actuator", actuator));
            }
            if (onJoint
                    && plain
                    && (model.flag("actuator_dyntype", actuator) || model.flag("actuator_delay", actuator))) {
                losses.add("the lag of actuators", model.name("actuator", actuator));
            }
        });
        model.each("eq_type")
                .filter(at -> model.whole("eq_type", at) == JOINT_EQUALITY
                        && model.flag("eq_active0", at)
                        && !model.lacks(NO_EQUALITY))
                .forEach(this::addMimic);
    }

    private boolean isOn(int actuator) {
        int group = model.whole("actuator_group", actuator);
        return !model.lacks(NO_ACTUATION)
                && !(group >= 0 && group < Integer.SIZE - 1 && (model.whole("disableactuator", 0) & (1 << group)) != 0);
    }

    private void addMimic(int equality) {
        int follower = model.whole("eq_obj1id", equality);
        int leader = model.whole("eq_obj2id", equality);
        int data = EQUALITY_DATA * equality;
        if (leader < 0
                || mimics.containsKey(follower)
                || leadsTo(leader, follower)
                || model.triple("eq_data", data + 2).length() > 0) {
            losses.add("joint equalities that are not a straight line to one leader", model.name("eq", equality));
            return;
        }
        double ratio = model.number("eq_data", data + 1);
        mimics.put(
                follower,
                new Mimic(
                        model.name("jnt", leader),
                        ratio,
                        startOf(follower) + model.number("eq_data", data) - ratio * startOf(leader)));
    }

    private boolean leadsTo(int from, int to) {
        Mimic mimic = mimics.get(from);
        return from == to
                || (mimic != null
                        && model.each("jnt_type")
                                .anyMatch(next -> model.name("jnt", next).equals(mimic.leader()) && leadsTo(next, to)));
    }

    private IntStream idsOf(int body) {
        int first = model.whole("body_jntadr", body);
        return IntStream.range(first, first + model.whole("body_jntnum", body));
    }

    boolean isFree(int body) {
        return idsOf(body).anyMatch(joint -> model.whole("jnt_type", joint) == FREE);
    }

    /** A body's joints, other than a free one, in its frame. */
    List<Joint> of(int body) {
        idsOf(body).filter(joint -> model.whole("jnt_type", joint) <= BALL).forEach(this::loseWhatActsOn);
        List<Integer> ids = idsOf(body)
                .filter(joint -> model.whole("jnt_type", joint) != FREE)
                .boxed()
                .toList();
        // The body stands where its joints are at their ref.
        Pose toZero = ids.stream()
                .map(joint -> frameOf(joint)
                        .times(Kinematics.moved(turns(joint), startOf(joint)))
                        .times(frameOf(joint).inverse()))
                .reduce(Pose.IDENTITY, Pose::times)
                .inverse();
        return ids.stream()
                .map(joint -> start(joint)
                        .frameA(toZero.times(frameOf(joint)))
                        .frameB(frameOf(joint))
                        .build())
                .toList();
    }

    private void loseWhatActsOn(int joint) {
        int dof = model.whole("jnt_dofadr", joint);
        if (model.flag("jnt_stiffness", joint)
                || Stream.of("dof_damping", "dof_armature", "dof_frictionloss")
                        .anyMatch(name -> model.flag(name, dof))) {
            losses.add("the springs, damping, friction and armature of ball and free joints", model.name("jnt", joint));
        }
    }

    private boolean turns(int joint) {
        return model.whole("jnt_type", joint) == HINGE;
    }

    private double startOf(int joint) {
        return model.whole("jnt_type", joint) > BALL ? model.number("qpos0", model.whole("jnt_qposadr", joint)) : 0;
    }

    private Pose frameOf(int joint) {
        return new Pose(model.triple("jnt_pos", 3 * joint), Kinematics.pointing(model.triple("jnt_axis", 3 * joint)));
    }

    private Joint.Builder start(int joint) {
        String name = model.name("jnt", joint);
        boolean limited = model.flag("jnt_limited", joint) && !model.lacks(NO_LIMITS);
        double upper = limited ? model.number("jnt_range", 2 * joint + 1) : Double.POSITIVE_INFINITY;
        if (model.whole("jnt_type", joint) == BALL) {
            if (limited) {
                losses.add("the limit of a ball joint's twist", name);
            }
            return Link.joint(name, Joint.Type.SPHERICAL).swingLimitYRad(upper).swingLimitZRad(upper);
        }
        int dof = model.whole("jnt_dofadr", joint);
        Coordinate.Builder coordinate = Coordinate.builder(name, Axis.ROT_X)
                .limits(limited ? model.number("jnt_range", 2 * joint) : Double.NEGATIVE_INFINITY, upper)
                .friction(model.lacks(NO_FRICTION) ? 0 : model.number("dof_frictionloss", dof))
                .damping(
                        model.lacks(NO_DAMPERS)
                                ? 0
                                : model.number("dof_damping", dof) + geared(joint, "actuator_damping"))
                .armature(model.number("dof_armature", dof) + geared(joint, "actuator_armature"))
                .mimic(mimics.get(joint));
        if (Stream.of("jnt_stiffnesspoly", "dof_dampingpoly").anyMatch(poly -> IntStream.range(0, 2)
                .anyMatch(at -> model.flag(poly, 2 * (poly.startsWith("jnt") ? joint : dof) + at)))) {
            losses.add("the higher powers of springs and dampers", name);
        }
        drive(joint, coordinate);
        return Link.joint(name, turns(joint) ? Joint.Type.REVOLUTE : Joint.Type.PRISMATIC)
                .coordinates(List.of(coordinate.build()));
    }

    private double gearOf(int actuator) {
        return model.number("actuator_gear", 6 * model.whole("actuator_outadr", actuator));
    }

    private double geared(int joint, String array) {
        return actuators.getOrDefault(joint, List.of()).stream()
                .mapToDouble(actuator -> model.number(array, actuator) * gearOf(actuator) * gearOf(actuator))
                .sum();
    }

    /** With its control at 0, an actuator's force is {@code gain * ctrl + bias0 + bias1 * length + bias2 * speed}. */
    private void drive(int joint, Coordinate.Builder coordinate) {
        double stiffness = 0;
        double damping = 0;
        double pull = 0;
        double most = 0;
        for (int actuator : actuators.getOrDefault(joint, List.of())) {
            double gear = gearOf(actuator);
            double gain = model.number("actuator_gainprm", PARAMETERS * actuator);
            Vec3 bias = model.flag("actuator_biastype", actuator)
                    ? model.triple("actuator_biasprm", PARAMETERS * actuator)
                    : Vec3.ZERO;
            int control = model.whole("actuator_ctrladr", actuator);
            double idle = !model.flag("actuator_ctrllimited", control)
                    ? 0
                    : Math.max(
                            model.number("actuator_ctrlrange", 2 * control),
                            Math.min(model.number("actuator_ctrlrange", 2 * control + 1), 0));
            stiffness -= bias.y() * gear * gear;
            damping -= bias.z() * gear * gear;
            pull += (gain * idle + bias.x()) * gear;
            double commanded =
                    bias.length() > 0 ? Double.POSITIVE_INFINITY : Math.abs(gain) * reach("actuator_ctrl", control);
            most += Math.abs(gear) * Math.min(commanded, reach("actuator_force", actuator));
        }
        most = Math.min(most, reach("jnt_actfrc", joint));
        double spring = model.lacks(NO_SPRINGS) ? 0 : model.number("jnt_stiffness", joint);
        if (stiffness != 0 || damping != 0) {
            coordinate.drive((stiffness != 0
                            ? Drive.toPosition(pull / stiffness, stiffness, damping)
                            : Drive.toVelocity(pull / damping, damping))
                    .limitedTo(most));
            if (spring != 0) {
                losses.add("springs on joints that have a servo", model.name("jnt", joint));
            }
            return;
        }
        coordinate.motorEffort(Double.isFinite(most) ? most : 0);
        if (spring != 0) {
            coordinate
                    .drive(Drive.toPosition(model.number("qpos_spring", model.whole("jnt_qposadr", joint)), spring, 0))
                    .sprung(true);
        }
    }

    /** The larger end of a range; infinite if it does not hold. */
    private double reach(String prefix, int index) {
        return model.flag(prefix + "limited", index)
                ? Math.max(
                        Math.abs(model.number(prefix + "range", 2 * index)),
                        Math.abs(model.number(prefix + "range", 2 * index + 1)))
                : Double.POSITIVE_INFINITY;
    }
}
