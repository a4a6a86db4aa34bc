package dev.scree.engine.external;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.export.StagedScene;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.Kinematics;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Hinges and slides, measured from the poses of their bodies, so that no program's signs or units are taken on trust. A
 * drive's effort is what its law gives there.
 */
final class PosedJoints implements JointStates, JointTargets {
    private final Scene scene;
    private final BodyStates states;
    private final UnitScale units;
    private final List<Axle> axles;

    private static final class Axle {
        final Joint joint;
        final Coordinate coordinate;
        final String prim;
        double position;
        double targetPosition;
        double targetVelocity;
        boolean changed;

        Axle(Joint joint, String prim, Scene scene) {
            this.joint = joint;
            this.prim = prim;
            coordinate = joint.coordinates().get(0);
            position = Kinematics.along(coordinate, Kinematics.offset(scene.bodies(), joint));
            targetPosition =
                    coordinate.drive().map(drive -> drive.position().at(0)).orElse(0.0);
            targetVelocity =
                    coordinate.drive().map(drive -> drive.velocity().at(0)).orElse(0.0);
        }
    }

    private PosedJoints(Scene scene, BodyStates states, UnitScale units, List<Axle> axles) {
        this.scene = scene;
        this.states = states;
        this.units = units;
        this.axles = axles;
        follow();
    }

    /** Empty if a joint has freedoms of another kind, whose coordinates each program defines in its own way. */
    static Optional<PosedJoints> of(Scene given, StagedScene staged, UnitScale units, BodyStates states) {
        if (!given.joints().stream()
                .allMatch(joint -> joint.coordinates().isEmpty()
                        || (EnumSet.of(Joint.Type.REVOLUTE, Joint.Type.PRISMATIC)
                                        .contains(joint.type())
                                && staged.jointPrim(joint.path()).isPresent()))) {
            return Optional.empty();
        }
        Map<String, Drive> efforts = JointLosses.accelerationsAsEfforts(given, note -> {});
        Scene scene = JointLosses.changed(given, (index, each) -> each.toBuilder()
                .drive(efforts.getOrDefault(each.name(), each.drive().orElse(null)))
                .build());
        return Optional.of(new PosedJoints(
                scene,
                states,
                units,
                scene.joints().stream()
                        .filter(joint -> !joint.coordinates().isEmpty())
                        .map(joint ->
                                new Axle(joint, staged.jointPrim(joint.path()).orElseThrow(), scene))
                        .toList()));
    }

    /** Takes in new states. Between two of them a hinge must turn less than half a turn. */
    void follow() {
        for (Axle axle : axles) {
            Pose offset = frame(axle.joint.bodyA(), axle.joint.frameA())
                    .inverse()
                    .times(frame(axle.joint.bodyB(), axle.joint.frameB()));
            double change = Kinematics.along(axle.coordinate, offset) - axle.position;
            axle.position += axle.coordinate.turns() ? Math.IEEEremainder(change, 2 * Math.PI) : change;
        }
    }

    @Override
    public void read(double[] positions, double[] velocities, double[] efforts) {
        for (int at = 0; at < axles.size(); at++) {
            Axle axle = axles.get(at);
            double speed = speedOf(axle);
            positions[at] = axle.position;
            velocities[at] = speed;
            efforts[at] = axle.coordinate
                    .drive()
                    .map(drive -> Math.max(
                            -drive.mostEffort(),
                            Math.min(
                                    drive.mostEffort(),
                                    drive.stiffness() * (axle.targetPosition - axle.position)
                                            + drive.damping() * (axle.targetVelocity - speed))))
                    .orElse(0.0);
        }
    }

    @Override
    public void set(double[] positions, double[] velocities) {
        for (int at = 0; at < axles.size(); at++) {
            Axle axle = axles.get(at);
            axle.changed |= axle.coordinate.drive().isPresent()
                    && (positions[at] != axle.targetPosition || velocities[at] != axle.targetVelocity);
            axle.targetPosition = positions[at];
            axle.targetVelocity = velocities[at];
        }
    }

    /** For each: its prim, whether it turns, and its position and velocity in rad or the program's length. */
    List<Object> takeChangedTargets() {
        List<Object> changed = new ArrayList<>();
        for (Axle axle : axles) {
            if (axle.changed) {
                double travel = axle.coordinate.turns() ? 1 : units.length();
                changed.add(List.of(
                        axle.prim,
                        axle.coordinate.turns(),
                        axle.targetPosition * travel,
                        axle.targetVelocity * travel / units.time()));
                axle.changed = false;
            }
        }
        return changed;
    }

    private double speedOf(Axle axle) {
        Joint joint = axle.joint;
        Vec3 axis = frame(joint.bodyA(), joint.frameA()).rotation().rotate(Vec3.UNIT_X);
        Vec3 anchor = frame(joint.bodyB(), joint.frameB()).position();
        IntFunction<Vec3> motion = body -> body == Joint.WORLD
                ? Vec3.ZERO
                : axle.coordinate.turns()
                        ? states.angularVelocity(body)
                        : states.linearVelocity(body)
                                .plus(states.angularVelocity(body).cross(anchor.minus(states.center(body))));
        return motion.apply(joint.bodyB()).minus(motion.apply(joint.bodyA())).dot(axis);
    }

    private Pose frame(int body, Pose within) {
        return body == Joint.WORLD
                ? within
                : states.pose(body, scene.bodies().get(body)).times(within);
    }
}
