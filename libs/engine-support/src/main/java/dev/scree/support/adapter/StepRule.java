package dev.scree.support.adapter;

import dev.scree.api.Setting;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits each frame into equal steps. Unless the step is fixed, their number follows the speeds at the frame's start, so
 * that a fall gets short steps and the long wait for rest does not pay for them. It depends on the state alone.
 */
public final class StepRule {
    public static final Setting STEP = Setting.builder(
                    "step",
                    Setting.Kind.TIME,
                    "A fixed time step. Too long, and bodies sink into or pass through each other.")
            .defaultText("follows the speeds: at most 0.2 x thickness of travel")
            .minimum(1e-7)
            .build();

    /** The longest step, in units of sqrt(size / gravity): longer ones leave piles trembling. */
    private static final double RESTING_STEP = 0.05;
    /** How much of its thickness a body's surface may move in a step. */
    public static final double TRAVEL = 0.2;

    private static final double SWAY_A_STEP_RAD = 0.4;

    /** In s for bodies of 1 m. Bounds what a link of next to no mass can cost. */
    private static final double SHORTEST_FOR_JOINTS = 2e-4;

    /** A body thinner than this share of the median is stepped as if it were not. */
    private static final double THINNEST = 0.2;
    /** Bounds what a body that falls for ever can cost. */
    private static final int MOST_FOR_SPEED = 48;
    /** Keeps a step that divides the frame from being shortened by rounding. */
    private static final double ROUNDING = 1e-9;

    private final double frameSeconds;
    private final int fewest;
    private final List<Pace> paces = new ArrayList<>();

    /** Takes how many times shorter than usual the engine needs its resting step to be in this scene. */
    public StepRule(Scene scene, EngineSetup setup, double refinement) {
        frameSeconds = setup.frameSeconds();
        if (setup.settings().has(STEP.key())) {
            fewest = stepsOf(setup.settings().number(STEP.key(), frameSeconds));
        } else if (setup.tuning() == Tuning.AS_AUTHORED) {
            fewest = 1;
        } else {
            double gravity = scene.gravityMps2().length();
            fewest = stepsOf(atRest(setup.sizing(), gravity) / refinement);
            if (setup.tuning() != Tuning.STOCK) {
                addPaces(scene, setup.sizing().thicknessM(), gravity * frameSeconds);
            }
        }
    }

    /** One step a frame. */
    public StepRule(double frameSeconds) {
        this.frameSeconds = frameSeconds;
        fewest = 1;
    }

    /** The longest step at which a pile of these sizes lies still. */
    public static double atRest(Sizing sizing, double gravity) {
        return Math.min(RESTING_STEP * Math.sqrt(sizing.sizeM() / gravity), forJoints(sizing));
    }

    /** The longest step at which the links of a loaded chain do not start to whip. */
    public static double forJoints(Sizing sizing) {
        return Math.max(SHORTEST_FOR_JOINTS * Math.sqrt(sizing.sizeM()), SWAY_A_STEP_RAD / sizing.jointSwayRadps());
    }

    boolean followsSpeeds() {
        return !paces.isEmpty();
    }

    /** The step while nothing moves fast. */
    public double longestSeconds() {
        return frameSeconds / fewest;
    }

    double frameSeconds() {
        return frameSeconds;
    }

    int stepsFrom(BodyStates states) {
        double perSecond = 0;
        for (Pace pace : paces) {
            perSecond = Math.max(perSecond, pace.stepsPerSecond(states));
        }
        return Math.max(fewest, Math.min(MOST_FOR_SPEED, (int) Math.ceil(perSecond * frameSeconds)));
    }

    private int stepsOf(double seconds) {
        return Math.max(1, (int) Math.ceil(frameSeconds / seconds - ROUNDING));
    }

    private void addPaces(Scene scene, double medianThickness, double gainInFrame) {
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            if (body.motion() != Body.Motion.STATIC && !body.colliders().isEmpty()) {

                double own =
                        body.motion() == Body.Motion.DYNAMIC ? BodySize.of(body).thicknessM() : medianThickness;
                double thickness = Math.max(THINNEST * medianThickness, Math.min(own, medianThickness));
                paces.add(new Pace(index, BodyOutline.radiusM(body), gainInFrame, TRAVEL * thickness));
            }
        }
    }

    private record Pace(int body, double radiusM, double gainMps, double travelM) {
        double stepsPerSecond(BodyStates states) {
            double speed = states.linearVelocity(body).length() + gainMps;
            return Math.max(speed, states.angularVelocity(body).length() * radiusM) / travelM;
        }
    }
}
