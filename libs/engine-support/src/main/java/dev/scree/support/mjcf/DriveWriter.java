package dev.scree.support.mjcf;

import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointInertias;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes drives, and the damping of bodies, as actuators.
 *
 * <p>MuJoCo works out an actuator's force before it solves contacts, and clamps it before it knows the new velocity. A drive
 * that could stop its joint within one step would therefore let contacts sink, and chatter at its force limit. Such a joint
 * gets armature, which delays it by one step; where that would hold back a limited force, the gains are lowered too.
 */
final class DriveWriter {
    /** In rad or body sizes: the least that a drive's whole force moves the added armature in a step. */
    private static final double LEAST_TRAVEL = 0.008;

    /** Of the joint's own inertia. More would loosen the solver's tolerance for everything else. */
    private static final double MOST_ARMATURE = 100;

    /** A lowered drive keeps a lag of this many steps if it had one, or it would overshoot at full force. */
    private static final double KEPT_LAG = 10;

    private final MjcfElement actuators;
    private final MujocoParameters parameters;
    private final double step;
    private final Set<String> substitutions;
    private final JointInertias inertias;

    DriveWriter(Scene scene, MjcfElement actuators, MujocoParameters parameters, Set<String> substitutions) {
        this.actuators = actuators;
        this.parameters = parameters;
        this.substitutions = substitutions;
        step = parameters.number(MujocoSettings.STEP);
        inertias = new JointInertias(scene);
    }

    /** The coordinate with the gains and the armature that the step can bear. */
    Coordinate fitted(int index, Coordinate given) {
        Drive drive = given.drive().orElse(null);
        if (drive == null) {
            return given;
        }
        double inertia = inertias.least(index);
        // Less damping than this lets a stiff spring gain energy.
        double damping = Math.max(drive.damping(), step * drive.stiffness());
        double most = Math.min(
                MOST_ARMATURE * inertia,
                drive.mostEffort() * step * step / (LEAST_TRAVEL * (given.turns() ? 1 : parameters.sizeM())));
        double armature = Math.max(0, Math.min(step * damping - inertia, most));
        double stiffness = drive.stiffness();
        if (step * damping - inertia > most) {
            double lag = Math.min(damping / stiffness, KEPT_LAG * step);
            damping = (inertia + armature) / step;
            stiffness = Math.min(stiffness, damping / lag);
            substitutions.add(
                    "Drives that are too stiff for MuJoCo's step have lower gains. A shorter step keeps more of them.");
        }
        if (armature > 0) {
            substitutions.add(
                    "A stiff drive's joint has more armature, without which MuJoCo's contacts would not feel the drive.");
        }
        return given.toBuilder()
                .drive(drive.withGains(stiffness, damping))
                .armature(given.armature() + armature)
                .build();
    }

    /** The control is the target less the scene's own: a position, or a velocity for a drive without stiffness. */
    void write(String joint, Drive drive, double start) {
        if (drive.isAnimated()) {
            substitutions.add(
                    "MJCF holds no animation. A control of 0 is a drive's first target, and the rest are set through ctrl.");
        }
        double pull = drive.stiffness() * (drive.position().at(0) - start)
                + drive.damping() * drive.velocity().at(0);
        MjcfElement actuator = affine(
                        drive.stiffness() > 0 ? drive.stiffness() : drive.damping(),
                        pull,
                        drive.stiffness(),
                        drive.damping())
                .set("name", joint)
                .set("joint", joint);
        if (Double.isFinite(drive.mostEffort())) {
            actuator.set("forcelimited", true).numbers("forcerange", -drive.mostEffort(), drive.mostEffort());
        }
    }

    /** Its control is an effort. */
    void writeMotor(String joint, double most) {
        actuators
                .add("motor")
                .set("name", joint + ":motor")
                .set("joint", joint)
                .set("ctrllimited", true)
                .numbers("ctrlrange", -most, most);
    }

    /** A damper along or about each principal axis, since a free joint has one damping for all. */
    void damp(Body body, String name, MjcfElement link) {
        link.add("site").set("name", name);
        MassProperties mass = body.mass().orElseThrow();
        for (Axis axis : Axis.values()) {
            double rate = Math.min(1 / step, axis.turns() ? body.angularDampingPerS() : body.linearDampingPerS());
            if (rate > 0) {
                affine(0, 0, 0, rate * (axis.turns() ? mass.inertiaKgM2().get(axis.direction()) : mass.massKg()))
                        .set("site", name)
                        .numbers(
                                "gear",
                                Stream.of(Axis.values())
                                        .mapToDouble(each -> each == axis ? 1 : 0)
                                        .toArray());
            }
        }
    }

    private MjcfElement affine(double gain, double pull, double stiffness, double damping) {
        return actuators
                .add("general")
                .numbers("gainprm", gain)
                .set("biastype", "affine")
                .numbers("biasprm", pull, -stiffness, -damping);
    }
}
