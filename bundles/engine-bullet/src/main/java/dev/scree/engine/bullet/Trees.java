package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Mimic;
import dev.scree.support.joints.JointInertias;
import dev.scree.support.joints.JointTree;
import dev.scree.support.mjcf.MjcfLink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyConstraint;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyFixedConstraint;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyGearConstraint;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyJointLimitConstraint;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyJointMotor;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyPoint2Point;
import org.bytedeco.bullet.LinearMath.btTransform;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** A world's multi-bodies, with the limits, servos, friction, mimics and welds of their joints. */
final class Trees implements JointTargets, JointStates {
    /** Stands for no limit, as in the URDF files. */
    private static final double FAR = 1e6;

    private static final double UNBOUNDED = 1e30;

    /** Bullet heeds a limit only once a joint is at or beyond it. */
    private static final double BEYOND = 1e-9;

    private final MultiBody.Kit kit;
    private final double massUnit;
    private final List<MultiBody> all = new ArrayList<>();
    private final Map<Integer, MultiBody> ofBody = new HashMap<>();
    private final Map<Integer, Axle> axles = new TreeMap<>();
    private final Map<btMultiBodyConstraint, Double> brakes = new LinkedHashMap<>();
    private final List<btMultiBodyConstraint> stops = new ArrayList<>();

    private record Axle(MultiBody tree, int body, Coordinate coordinate, double start, Servo servo) {
        int link() {
            return tree.linkOf(body);
        }
    }

    /** @param massUnit the mass that is 1 in the kit's scene */
    Trees(MultiBody.Kit kit, List<JointTree> trees, double massUnit) {
        this.kit = kit;
        this.massUnit = massUnit;
        JointInertias inertias = new JointInertias(kit.scene());
        for (JointTree tree : trees) {
            MultiBody made = new MultiBody(kit, tree);
            all.add(made);
            tree.nodes().forEach(node -> ofBody.put(node.body(), made));
            tree.branches().forEach(node -> node.freedom()
                    .ifPresent(only -> addAxle(made, node, only, inertias.least(node.coordinate()))));
        }
        axles.values().forEach(follower -> follower.coordinate.mimic().ifPresent(mimic -> addGear(follower, mimic)));
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    MultiBody of(int body) {
        return Objects.requireNonNull(ofBody.get(body));
    }

    void damp(double damping) {
        for (MultiBody tree : all) {
            tree.bullet().setLinearDamping(damping);
            tree.bullet().setAngularDamping(damping);
        }
    }

    /** Lifts Bullet's own bounds on speeds and on what a limit can hold. */
    void lift() {
        all.forEach(tree -> tree.bullet().setMaxCoordinateVelocity(UNBOUNDED));
        stops.forEach(stop -> stop.setMaxAppliedImpulse(UNBOUNDED));
    }

    /**
     * Adds a joint that is in no tree.
     *
     * @param partA the first side of a weld, if it is no link
     */
    void close(Joint weld, @Nullable Part partA) {
        MultiBody treeB = of(weld.bodyB());
        Pose inA = partA != null
                ? partA.frame().inverse().times(weld.frameA())
                : MjcfLink.inLink(kit.scene(), weld.bodyA(), weld.frameA());
        btTransform frameA = kit.values().transform(inA);
        btTransform frameB = kit.values().otherTransform(MjcfLink.inLink(kit.scene(), weld.bodyB(), weld.frameB()));
        int linkB = treeB.linkOf(weld.bodyB());
        add(weld.swivels()
                        ? new btMultiBodyPoint2Point(
                                treeB.bullet(),
                                linkB,
                                of(weld.bodyA()).bullet(),
                                of(weld.bodyA()).linkOf(weld.bodyA()),
                                frameB.getOrigin(),
                                frameA.getOrigin())
                        : partA != null
                                ? new btMultiBodyFixedConstraint(
                                        treeB.bullet(),
                                        linkB,
                                        partA.rigid(),
                                        frameB.getOrigin(),
                                        frameA.getOrigin(),
                                        frameB.getBasis(),
                                        frameA.getBasis())
                                : new btMultiBodyFixedConstraint(
                                        treeB.bullet(),
                                        linkB,
                                        of(weld.bodyA()).bullet(),
                                        of(weld.bodyA()).linkOf(weld.bodyA()),
                                        frameB.getOrigin(),
                                        frameA.getOrigin(),
                                        frameB.getBasis(),
                                        frameA.getBasis()))
                .setMaxAppliedImpulse(UNBOUNDED);
        kit.pipeline()
                .join(
                        treeB.colliderOf(weld.bodyB()),
                        partA != null ? partA.object() : of(weld.bodyA()).colliderOf(weld.bodyA()));
    }

    void beforeStep(double seconds) {
        axles.values().forEach(axle -> axle.servo.beforeStep(seconds));
        brakes.forEach((brake, effort) -> brake.setMaxAppliedImpulse(effort * seconds));
    }

    /** Between solving and moving: shifts each joint that would overshoot a limit, so that it ends the step on it. */
    void landOnLimits(double seconds) {
        for (Axle axle : axles.values()) {
            double end = axle.servo.position() + axle.servo.velocity() * seconds;
            double excess =
                    end - Math.max(axle.coordinate.lower() - BEYOND, Math.min(axle.coordinate.upper() + BEYOND, end));
            if (excess != 0) {
                axle.tree.bullet().setJointPos(axle.link(), axle.servo.position() - axle.start - excess);
            }
        }
    }

    void read(BodyStates states) {
        all.forEach(tree -> tree.read(states));
    }

    @Override
    public void set(double[] positions, double[] velocities) {
        axles.forEach((at, axle) -> axle.servo.aim(positions[at], velocities[at]));
    }

    @Override
    public void read(double[] positions, double[] velocities, double[] efforts) {
        axles.forEach((at, axle) -> {
            positions[at] = axle.servo.position();
            velocities[at] = axle.servo.velocity();
            efforts[at] = axle.servo.effort() * massUnit;
        });
    }

    private void addAxle(MultiBody tree, JointTree.Node node, Coordinate coordinate, double inertia) {
        int link = tree.linkOf(node.body());
        double start = node.start(kit.scene().bodies());
        if (coordinate.isLimited()) {
            stops.add(add(new btMultiBodyJointLimitConstraint(
                    tree.bullet(),
                    link,
                    Math.max(-FAR, coordinate.lower() - start),
                    Math.min(FAR, coordinate.upper() - start))));
        }
        Servo servo = new Servo(
                tree.bullet(),
                link,
                coordinate,
                start,
                inertia,
                add(new btMultiBodyJointMotor(tree.bullet(), link, 0, 0)));
        if (!coordinate.isPlain()) {
            // Bullet would clip the speed that a servo's torque gives, before its motor has acted.
            tree.bullet().setMaxCoordinateVelocity(UNBOUNDED);
        }
        if (coordinate.friction() > 0) {
            brakes.put(add(new btMultiBodyJointMotor(tree.bullet(), link, 0, 0)), coordinate.friction());
        }
        axles.put(node.coordinate(), new Axle(tree, node.body(), coordinate, start, servo));
    }

    private void addGear(Axle follower, Mimic mimic) {
        Axle leader = axles.values().stream()
                .filter(axle -> axle.coordinate.name().equals(mimic.leader()))
                .findFirst()
                .orElseThrow();
        btTransform unused = kit.values().transform(Pose.IDENTITY);
        btMultiBodyGearConstraint gear = add(new btMultiBodyGearConstraint(
                follower.tree.bullet(),
                follower.link(),
                leader.tree.bullet(),
                leader.link(),
                unused.getOrigin(),
                unused.getOrigin(),
                unused.getBasis(),
                unused.getBasis()));
        gear.setGearRatio(-mimic.ratio());
        gear.setRelativePositionTarget(mimic.offset() + mimic.ratio() * leader.start - follower.start);
        gear.setErp(1);
        gear.setMaxAppliedImpulse(UNBOUNDED);
        kit.pipeline().join(follower.tree.colliderOf(follower.body), leader.tree.colliderOf(leader.body));
    }

    private <T extends btMultiBodyConstraint> T add(T constraint) {
        kit.releases().own(constraint, Pointer::close);
        if (!(constraint instanceof btMultiBodyFixedConstraint || constraint instanceof btMultiBodyPoint2Point)) {
            constraint.finalizeMultiDof();
        }
        kit.pipeline().world().addMultiBodyConstraint(constraint);
        return constraint;
    }
}
