package dev.scree.checks.lint;

import dev.scree.api.asset.Finding;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.support.joints.JointChain;
import dev.scree.support.joints.Kinematics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joints whose two frames do not meet where the bodies start, so that an engine tears them together in its first step. */
final class JointFrameRule {
    private static final Threshold GAP = Threshold.number(
            "maxJointGap",
            0.05,
            "How far apart a joint's frames may start, over the longer body's length; a tenth of it is a warning.");
    private static final Threshold TWIST = Threshold.number(
            "maxJointTwistDeg",
            5,
            "By how many degrees a joint's frames may start turned against it; a tenth of it is a warning.");
    /** The length of bodies that have no geometry. */
    private static final double USUAL_LENGTH_M = 0.1;
    /** Of a radian, or of the length. */
    private static final double PAST_LIMIT = 0.01;

    private static final String FIX = "Correct the joint's two local frames, or move the bodies until the frames meet.";

    static final List<Threshold> THRESHOLDS = List.of(GAP, TWIST);
    /** The frames of a distance joint, or of several joints between two bodies, need not meet. */
    static final LintRule RULE = new LintRule(
            "joint-frames",
            subject -> JointChain.stacksOf(subject.asset().scene().joints()).stream()
                    .filter(stack -> stack.size() == 1)
                    .map(stack -> stack.get(0))
                    .filter(joint -> joint.type() != Joint.Type.OTHER && joint.type() != Joint.Type.DISTANCE)
                    .flatMap(joint -> new JointFrameRule(subject, joint).places()));

    private final LintedAsset subject;
    private final Joint joint;
    /** The second frame as the first sees it. */
    private final Pose apart;

    private final double lengthM;

    private JointFrameRule(LintedAsset subject, Joint joint) {
        this.subject = subject;
        this.joint = joint;
        List<Body> bodies = subject.asset().scene().bodies();
        apart = Kinematics.offset(bodies, joint);
        lengthM = IntStream.of(joint.bodyA(), joint.bodyB())
                .filter(index -> index != Joint.WORLD)
                .mapToObj(bodies::get)
                .map(body -> body.colliders().isEmpty() ? BodyOutline.ofVisuals(body) : BodyOutline.ofColliders(body))
                .filter(outline -> !outline.isEmpty())
                .mapToDouble(outline -> outline.bounds(Pose.IDENTITY).longestSide())
                .max()
                .orElse(USUAL_LENGTH_M);
    }

    private Stream<LintPlace> places() {
        Vec3 offset = apart.position();
        Set<Axis> free = joint.coordinates().stream().map(Coordinate::axis).collect(Collectors.toSet());
        double gapM = Math.sqrt(IntStream.range(0, 3)
                .filter(axis -> !free.contains(Axis.of(false, axis)))
                .mapToDouble(axis -> offset.get(axis) * offset.get(axis))
                .sum());
        Quat turn = apart.rotation();
        double twistRad =
                switch (joint.type()) {
                    case REVOLUTE -> 2 * Math.asin(Math.min(1, Math.hypot(turn.y(), turn.z())));
                    case SPHERICAL, D6 -> 0;
                    default -> 2 * Math.asin(Math.min(1, new Vec3(turn.x(), turn.y(), turn.z()).length()));
                };
        return Stream.of(
                        beyond(gapM, subject.limit(GAP) * lengthM, "m", "start " + Numbers.brief(gapM) + " m apart"),
                        beyond(
                                Math.toDegrees(twistRad),
                                subject.limit(TWIST),
                                "deg",
                                "start turned by " + Numbers.brief(Math.toDegrees(twistRad))
                                        + " degrees in a way that it does not allow"),
                        outsideLimits())
                .flatMap(Optional::stream);
    }

    private Optional<LintPlace> beyond(double value, double limit, String unit, String how) {
        boolean grave = value > limit;
        return value <= limit / 10
                ? Optional.empty()
                : Optional.of(LintPlace.found(
                                grave,
                                joint.path(),
                                "The two frames of the joint " + joint.path() + " " + how
                                        + ", so its bodies will be jerked together.",
                                FIX)
                        .measured(value, grave ? limit : limit / 10, unit)
                        .spoiling(grave ? Finding.Effect.START : Finding.Effect.NONE));
    }

    /** Many arms are stored so, to be posed before they run. */
    private Optional<LintPlace> outsideLimits() {
        boolean slides = joint.type() == Joint.Type.PRISMATIC;
        if (!slides && joint.type() != Joint.Type.REVOLUTE) {
            return Optional.empty();
        }
        double position = slides
                ? apart.position().x()
                : 2 * Math.atan2(apart.rotation().x(), apart.rotation().w());
        double past = (slides
                        ? DoubleStream.of(position)
                        : DoubleStream.of(-2, -1, 0, 1, 2).map(turns -> position + 2 * Math.PI * turns))
                .map(at -> Math.max(joint.lowerLimit() - at, at - joint.upperLimit()))
                .min()
                .orElseThrow();
        return past <= PAST_LIMIT * (slides ? lengthM : 1)
                ? Optional.empty()
                : Optional.of(LintPlace.found(
                                false,
                                joint.path(),
                                "The joint " + joint.path() + " starts "
                                        + (slides
                                                ? Numbers.brief(past) + " m"
                                                : Numbers.brief(Math.toDegrees(past)) + " degrees")
                                        + " outside its limits, and will be thrown into them.",
                                "Pose the bodies within the limits, or correct the limits or the joint's frames.")
                        .spoiling(Finding.Effect.START));
    }
}
