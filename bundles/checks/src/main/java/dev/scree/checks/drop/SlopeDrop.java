package dev.scree.checks.drop;

import dev.scree.api.Setting;
import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import dev.scree.geometry.Bounds;
import dev.scree.jobs.Verdicts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The rules of the slope drop, applied to the corners of the specimen's box. */
final class SlopeDrop implements Drop {
    private static final Threshold ANGLE = Threshold.of(
            Setting.builder("angleDeg", Setting.Kind.NUMBER, "The slope's angle in degrees.")
                    .minimum(1)
                    .maximum(80),
            45);
    private static final Threshold CLEARANCE =
            Threshold.length("clearance", 0.1, "How far above the ramp the asset starts.");
    private static final Threshold CONTACT =
            Threshold.length("contactTolerance", 0.02, "How near the ramp counts as touching it.");
    private static final Threshold PENETRATION =
            Threshold.length("penetrationTolerance", 0.02, "How far below the ramp's surface the whole asset may be.");
    private static final Threshold MOVEMENT =
            Threshold.length("movementThreshold", 0.01, "How far downhill counts as sliding.");
    private static final Threshold SEPARATION =
            Threshold.length("maxSeparation", 0.05, "How far the asset may leave the ramp again.");
    private static final Threshold CONFIRMATION =
            Threshold.time("separationSeconds", 0.1, "How long a larger separation must last to be a launch.");
    private static final Threshold WINDOW =
            Threshold.time("postSlideSeconds", 3, "How long the floor is watched once the asset slides.");

    static final List<Threshold> THRESHOLDS =
            List.of(ANGLE, CLEARANCE, CONTACT, PENETRATION, MOVEMENT, SEPARATION, CONFIRMATION, WINDOW);

    private final Specimen specimen;
    private final DropLimits rig;
    private final Slope slope;
    private final Vec3 offset;
    private final Bounds start;
    private final Tumble tumble;
    private final WorstValue belowRamp = new WorstValue();
    private final WorstValue belowFloor = new WorstValue();
    private final WorstValue separation = new WorstValue();
    private Bounds box;
    private String lowest = "";
    private double nearest = Double.POSITIVE_INFINITY;
    private double farthestTravel = Double.NEGATIVE_INFINITY;
    private boolean uphill;
    private int frame;
    private int framesApart;
    private int mostFramesApart;

    // Each is 0 until the event happens.
    private int nearestFrame;
    private int contactFrame;
    private int slideFrame;
    private int launchFrame;
    private int leftSlopeFrame;

    SlopeDrop(Specimen specimen, DropLimits rig) {
        this.specimen = specimen;
        this.rig = rig;
        Bounds whole = specimen.wholeBox();
        slope = Slope.fitting(whole, rig.get(ANGLE), rig.scale());
        double upperEdge = Slope.headroomM(whole) - slope.halfRunM();
        offset = new Vec3(
                -whole.center().x(),
                upperEdge - whole.min().y(),
                slope.heightAt(upperEdge) + rig.get(CLEARANCE) - whole.min().z());
        start = new Bounds(
                specimen.startBox().min().plus(offset),
                specimen.startBox().max().plus(offset));
        box = start;
        tumble = new Tumble(specimen, scene());
    }

    @Override
    public Scene scene() {
        return specimen.placed(offset, slope.body(rig.surface()), PlainBodies.floor(rig.surface()));
    }

    @Override
    public double fallM() {
        return specimen.wholeBox().min().z() + offset.z();
    }

    @Override
    public boolean observe(int nextFrame, BodyStates states) {
        frame = nextFrame;
        tumble.observe(states);
        box = specimen.box(states);
        lowest = specimen.lowestBody(states);
        double lowCorner = slope.clearance(box.min());
        double highCorner = slope.clearance(box.max());
        boolean over = slope.isUnder(box.min().y()) && slope.isUnder(box.max().y());
        if (leftSlopeFrame == 0 && box.max().y() > slope.halfRunM()) {
            leftSlopeFrame = frame;
        }
        if (over) {
            belowRamp.offer(-highCorner, lowest, seconds(frame));
        }
        if (throughRamp()) {
            return false;
        }
        if (contactFrame == 0 && slope.isUnder(box.center().y())) {
            double gap = Math.max(0, Math.max(lowCorner, -highCorner));
            nearestFrame = gap < nearest ? frame : nearestFrame;
            nearest = Math.min(nearest, gap);
            contactFrame = nearest <= rig.get(CONTACT) ? frame : 0;
        }
        if (contactFrame > 0) {
            followTravel();
            followSeparation(over, lowCorner);
        }
        if (slideFrame > 0) {
            belowFloor.offer(-box.min().z(), lowest, seconds(frame));
        }
        return launchFrame == 0 && !throughFloor() && (slideFrame == 0 || frame - slideFrame < rig.frames(WINDOW));
    }

    private void followTravel() {
        farthestTravel = Math.max(farthestTravel, travel());
        uphill |= travel() <= -rig.get(MOVEMENT);
        if (slideFrame == 0 && travel() >= rig.get(MOVEMENT)) {
            slideFrame = frame;
        }
    }

    private void followSeparation(boolean over, double lowCorner) {
        if (over) {
            separation.offer(lowCorner, lowest, seconds(frame));
        }
        framesApart = over && lowCorner > rig.get(SEPARATION) && !tumble.tumbles() ? framesApart + 1 : 0;
        mostFramesApart = Math.max(mostFramesApart, framesApart);
        if (framesApart >= rig.frames(CONFIRMATION)) {
            launchFrame = frame;
        }
    }

    @Override
    public List<Check> checks(BodyStates last) {
        Check ramp = Verdicts.explained(
                Verdicts.atMost("ramp-penetration", belowRamp.value(), rig.get(PENETRATION))
                        .unit("m")
                        .prim(lowest)
                        .timeSeconds(belowRamp.seconds()),
                "The asset went through the ramp. Its collider is missing where it is seen, or too thin for the step.",
                "Make the collider cover the visible mesh, make it convex, and thicken thin parts.");
        Check contact = Verdicts.explained(
                Verdicts.atMost("contact", nearest, rig.get(CONTACT))
                        .unit("m")
                        .prim(lowest)
                        .timeSeconds(seconds(nearestFrame)),
                "The asset never touched the ramp. Its collider is much larger than what is seen, or away from it.",
                "Fit the collider to the visible mesh, and check its rest offset.");
        Check launch = Verdicts.explained(
                // A separation that lasts the whole time is a launch, so the most that passes is one frame less.
                Verdicts.atMost("launch", seconds(mostFramesApart), seconds(rig.frames(CONFIRMATION) - 1))
                        .unit("s")
                        .prim(lowest)
                        .timeSeconds(launchFrame > 0 ? seconds(launchFrame) : separation.seconds()),
                "The asset was thrown " + Numbers.brief(separation.value())
                        + " m clear of the ramp. "
                        + (specimen.mostRestitution() > 0
                                ? "Its restitution is " + Numbers.brief(specimen.mostRestitution()) + "."
                                : "It has no restitution, so its contacts or its joints give it energy."),
                specimen.mostRestitution() > 0
                        ? "Lower the restitution."
                        : "Watch the replay, and shorten the engine's step.");
        Check slide = Verdicts.explained(
                Verdicts.atLeast("slide", farthestTravel, rig.get(MOVEMENT))
                        .unit("m")
                        .prim(lowest)
                        .timeSeconds(seconds(slideFrame > 0 ? slideFrame : frame)),
                "The asset touched the ramp but did not slide down. Its friction is too high for this slope.",
                "Lower the friction of its physics material, or change its combine mode.");
        Check floor = Verdicts.explained(
                Verdicts.atMost("floor-penetration", belowFloor.value(), rig.get(DropLimits.FLOOR_MARGIN))
                        .unit("m")
                        .prim(belowFloor.prim())
                        .timeSeconds(belowFloor.seconds()),
                "The asset went through the floor after sliding. Its collider has gaps or thin parts, or does not cover what is seen.",
                "Use convex colliders, close the gaps, and make the collider cover the visible mesh.");
        boolean touched = contactFrame > 0;
        return List.of(
                ramp,
                Verdicts.onlyIf(touched || !throughRamp(), contact),
                Verdicts.onlyIf(touched, launch),
                Verdicts.onlyIf(slideFrame > 0 || (touched && launchFrame == 0 && !throughRamp()), slide),
                Verdicts.onlyIf(slideFrame > 0, floor));
    }

    @Override
    public Map<String, Object> metrics() {
        Map<String, Object> metrics = new LinkedHashMap<>();
        metrics.put("contact_detected", contactFrame > 0);
        metrics.put("horiz_detected", slideFrame > 0);
        metrics.put("horiz_time", slideFrame > 0 ? seconds(slideFrame) : Double.NaN);
        metrics.put("penetrated", throughFloor());
        metrics.put("slope_penetrated", throughRamp());
        metrics.put("excessive_separation", launchFrame > 0);
        metrics.put("uphill_motion", uphill);
        metrics.put("max_clearance", separation.value());
        metrics.put("separation_frames", mostFramesApart);
        metrics.put("separation_frame", orNever(launchFrame));
        metrics.put("left_slope_frame", orNever(leftSlopeFrame));
        metrics.put("initial_cx", start.center().x());
        metrics.put("initial_cy", start.center().y());
        metrics.put("initial_z_min", start.min().z());
        metrics.put("bbox_height", start.size().z());
        return metrics;
    }

    @Override
    public Map<String, Object> dimensions() {
        return new TreeMap<>(Map.of(
                "rampLengthM", slope.lengthM(), "rampWidthM", slope.widthM(), "rampThicknessM", slope.thicknessM()));
    }

    private static Number orNever(int eventFrame) {
        return eventFrame > 0 ? (Number) eventFrame : (Number) Double.NaN;
    }

    private boolean throughRamp() {
        return belowRamp.value() > rig.get(PENETRATION);
    }

    private boolean throughFloor() {
        return belowFloor.value() > rig.get(DropLimits.FLOOR_MARGIN);
    }

    private double travel() {
        return box.center().y() - start.center().y();
    }

    private double seconds(int frames) {
        return frames * rig.frameSeconds();
    }
}
