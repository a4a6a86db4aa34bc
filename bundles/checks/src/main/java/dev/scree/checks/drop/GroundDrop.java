package dev.scree.checks.drop;

import dev.scree.api.Setting;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WorstValue;
import dev.scree.geometry.Bounds;
import dev.scree.jobs.Verdicts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules of the ground drop, applied to the specimen's box. */
final class GroundDrop implements Drop {
    private static final Threshold HEIGHT_FACTOR = Threshold.of(
            Setting.builder(
                            "heightFactor",
                            Setting.Kind.NUMBER,
                            "How many of its own heights above the floor the asset starts.")
                    .maximum(1000),
            2);
    private static final Threshold LEAST_DROP =
            Threshold.length("minDrop", 0.1, "The least fall before the asset counts as touching.");
    private static final Threshold REST_DELAY =
            Threshold.time("restAfterSeconds", 1, "How long after the touch rest is first tested.");
    private static final Threshold REST_HOLD =
            Threshold.time("restHoldSeconds", 2, "How long the asset must keep still.");
    private static final Threshold REST_TOLERANCE =
            Threshold.length("restTolerance", 0.02, "How far it may move and still be at rest.");
    private static final Threshold REST_DEADLINE =
            Threshold.time("restDeadlineSeconds", 8, "How long after the touch it must be at rest.");
    private static final Threshold TAIL =
            Threshold.time("tailSeconds", 0.5, "How long the run goes on after it is at rest.");

    static final List<Threshold> THRESHOLDS =
            List.of(HEIGHT_FACTOR, LEAST_DROP, REST_DELAY, REST_HOLD, REST_TOLERANCE, REST_DEADLINE, TAIL);

    private final Specimen specimen;
    private final DropLimits rig;
    private final Vec3 offset;
    private final double startZ;
    private final Deque<Bounds> recent = new ArrayDeque<>();
    private final WorstValue belowFloor = new WorstValue();
    private String lowest = "";
    private double lowestZ;
    private double centerDrift = Double.NaN;
    private double faceDrift = Double.NaN;
    private int frame;

    // Each is 0 until the event happens.
    private int lowestFrame;
    private int touchFrame;
    private int restFrame;

    GroundDrop(Specimen specimen, DropLimits rig) {
        this.specimen = specimen;
        this.rig = rig;
        Bounds whole = specimen.wholeBox();
        double height = Math.max(
                rig.get(HEIGHT_FACTOR) * specimen.startBox().size().z(),
                rig.get(DropLimits.FLOOR_MARGIN) + rig.get(LEAST_DROP));
        offset = new Vec3(
                -whole.center().x(), -whole.center().y(), height - whole.min().z());
        startZ = specimen.startBox().min().z() + offset.z();
        lowestZ = startZ;
    }

    @Override
    public Scene scene() {
        return specimen.placed(offset, PlainBodies.floor(rig.surface()));
    }

    @Override
    public double fallM() {
        return specimen.wholeBox().min().z() + offset.z();
    }

    @Override
    public boolean observe(int nextFrame, BodyStates states) {
        frame = nextFrame;
        Bounds box = specimen.box(states);
        lowest = specimen.lowestBody(states);
        lowestFrame = box.min().z() < lowestZ ? frame : lowestFrame;
        lowestZ = Math.min(lowestZ, box.min().z());
        recent.addLast(box);
        if (recent.size() > rig.frames(REST_HOLD)) {
            recent.removeFirst();
        }
        if (touchFrame == 0 && lowestZ <= rig.get(DropLimits.FLOOR_MARGIN)) {
            touchFrame = frame;
        }
        if (touchFrame == 0) {
            return true;
        }
        belowFloor.offer(-box.min().z(), lowest, seconds(frame));
        if (restFrame == 0 && frame - touchFrame >= rig.frames(REST_DELAY) && recent.size() == rig.frames(REST_HOLD)) {
            testRest(box);
        }
        return !penetrated()
                && (restFrame > 0
                        ? frame - restFrame < rig.frames(TAIL)
                        : frame - touchFrame < rig.frames(REST_DEADLINE));
    }

    /** The faces are watched as well as the centre, since a spinning asset keeps its centre still. */
    private void testRest(Bounds latest) {
        centerDrift = 0;
        faceDrift = 0;
        for (Bounds earlier : recent) {
            centerDrift = Math.max(
                    centerDrift, earlier.center().minus(latest.center()).length());
            faceDrift = Math.max(faceDrift, earlier.largestFaceGap(latest));
        }
        if (Math.max(centerDrift, faceDrift) <= rig.get(REST_TOLERANCE)) {
            restFrame = frame;
        }
    }

    @Override
    public List<Check> checks(BodyStates states) {
        Check touch = Verdicts.explained(
                Verdicts.atMost("touch", Math.max(0, lowestZ), rig.get(DropLimits.FLOOR_MARGIN))
                        .unit("m")
                        .prim(lowest)
                        .timeSeconds(seconds(touchFrame > 0 ? touchFrame : lowestFrame)),
                "The asset never came down to the floor. Its collider is much larger than what is seen, or below it.",
                "Fit the collider to the visible mesh.");
        Check penetration = Verdicts.explained(
                Verdicts.atMost("floor-penetration", belowFloor.value(), rig.get(DropLimits.FLOOR_MARGIN))
                        .unit("m")
                        .prim(belowFloor.prim())
                        .timeSeconds(belowFloor.seconds()),
                "The asset went through the floor. Its collider is too thin, or does not cover what is seen.",
                "Use convex colliders, thicken thin parts, and give every body a collider that covers it.");
        Unrest unrest = Unrest.of(specimen, states, centerDrift > rig.get(REST_TOLERANCE));
        Check rest = Double.isNaN(centerDrift)
                ? Check.builder("rest", Status.ERROR)
                        .cause("The run ended before there was time to test for rest.")
                        .fix("Raise ground-drop.maxSeconds, or shorten restAfterSeconds and restHoldSeconds.")
                        .build()
                : Verdicts.explained(
                        Verdicts.atMost("rest", Math.max(centerDrift, faceDrift), rig.get(REST_TOLERANCE))
                                .unit("m")
                                .prim(restFrame > 0 ? lowest : unrest.prim())
                                .timeSeconds(seconds(restFrame > 0 ? restFrame : frame)),
                        unrest.cause(),
                        unrest.fix());
        return List.of(
                touch,
                Verdicts.onlyIf(touchFrame > 0, penetration),
                Verdicts.onlyIf(touchFrame > 0 && !penetrated(), rest));
    }

    @Override
    public Map<String, Object> metrics() {
        Map<String, Object> metrics = new LinkedHashMap<>();
        metrics.put("touched", touchFrame > 0);
        metrics.put("penetrated", penetrated());
        metrics.put("stable", restFrame > 0);
        metrics.put("touch_time", touchFrame > 0 ? seconds(touchFrame) : Double.NaN);
        metrics.put("rest_time", restFrame > 0 ? seconds(restFrame) : Double.NaN);
        metrics.put("initial_z_min", startZ);
        metrics.put("bbox_height", specimen.startBox().size().z());
        metrics.put("effective_fall", startZ - rig.get(DropLimits.FLOOR_MARGIN));
        return metrics;
    }

    @Override
    public Map<String, Object> dimensions() {
        return Map.of("dropHeightM", fallM());
    }

    private boolean penetrated() {
        return belowFloor.value() > rig.get(DropLimits.FLOOR_MARGIN);
    }

    private double seconds(int frames) {
        return frames * rig.frameSeconds();
    }
}
