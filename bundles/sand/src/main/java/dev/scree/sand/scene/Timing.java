package dev.scree.sand.scene;

import dev.scree.files.Numbers;
import dev.scree.sand.scene.Section.Dial;
import java.util.List;

/**
 * How time is cut: frames into steps, which users count, and steps into substeps, which the solver makes.
 *
 * @param seconds how long the scene runs unless it is told otherwise
 */
public record Timing(double stepSeconds, int substeps, int stepsPerFrame, double seconds, double longestStepSeconds) {
    private static final int MOST_SUBSTEPS = 100_000;
    private static final int MOST_STEPS_PER_FRAME = 100_000_000;
    private static final int SANDBOX_FPS = 90;
    private static final int SANDBOX_STEPS_PER_FRAME = 30;
    private static final int USUAL_FPS = 30;
    private static final double USUAL_SECONDS = 2;

    private static final Dial FPS = new Dial("fps", 0.01, 1e7, "Frames for each simulated second.");
    private static final Dial STEPS = new Dial(
            "steps_per_frame",
            0,
            MOST_STEPS_PER_FRAME,
            "Steps in a frame; 0 chooses them. A step that is too long is split.");
    private static final Dial TIME_STEP =
            new Dial("time_step", 0, 1, "A forced step in s, which is never split; 0 chooses one.");

    /** The step that suits a scene, and the longest that is stable. */
    record Limits(double good, double longest) {}

    static Timing read(Section top, boolean sandbox, Limits limits, List<String> notes) {
        double frame = 1 / top.dial(FPS, sandbox ? SANDBOX_FPS : USUAL_FPS);
        int steps = top.wholeDial(STEPS, sandbox ? SANDBOX_STEPS_PER_FRAME : 0);
        double forced = top.dial(TIME_STEP, 0);
        double seconds = top.number("seconds", 0, Section.LONGEST_SECONDS, USUAL_SECONDS);
        if (forced > limits.longest()) {
            throw top.json()
                    .refusal(
                            "the time step (time_step) of " + Numbers.brief(forced)
                                    + " s is unstable: these grains allow at most " + Numbers.brief(limits.longest())
                                    + " s",
                            "Use " + Numbers.brief(limits.good()) + " s, or leave it out to have one chosen");
        }
        if (forced > 0) {
            return new Timing(
                    forced,
                    1,
                    steps > 0 ? steps : whole(top, Math.rint(frame / forced), MOST_STEPS_PER_FRAME, forced),
                    seconds,
                    limits.longest());
        }
        if (steps == 0) {
            int chosen = whole(top, frame / limits.good(), MOST_STEPS_PER_FRAME, limits.good());
            return new Timing(frame / chosen, 1, chosen, seconds, limits.longest());
        }
        int substeps = whole(top, frame / steps / limits.good(), MOST_SUBSTEPS, limits.good());
        if (substeps > 1) {
            notes.add("The grains are too stiff for a step of " + Numbers.brief(frame / steps)
                    + " s, so each step is split into " + substeps + " substeps.");
        }
        return new Timing(frame / steps, substeps, steps, seconds, limits.longest());
    }

    private static int whole(Section top, double parts, int most, double step) {
        if (!(parts <= most)) {
            throw top.json()
                    .refusal(
                            "a step of " + Numbers.brief(step) + " s is too short to finish a frame",
                            "Make the grains softer or heavier, or raise fps");
        }
        return (int) Math.max(1, Math.ceil(parts));
    }

    public double substepSeconds() {
        return stepSeconds / substeps;
    }

    public double fps() {
        return 1 / (stepSeconds * stepsPerFrame);
    }
}
