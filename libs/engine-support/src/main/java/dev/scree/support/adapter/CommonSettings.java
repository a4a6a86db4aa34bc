package dev.scree.support.adapter;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.engine.Sizing;
import dev.scree.api.scene.Scene;

/** The settings and defaults that mean the same in every engine that solves by impulses. */
public final class CommonSettings {
    public static final Setting CCD = Setting.builder(
                    "ccd",
                    Setting.Kind.FLAG,
                    "Continuous collision detection. It stops tunnelling at a long fixed step, and shortens the travel of bodies that hit.")
            .defaultText("false")
            .build();
    public static final Setting BOUNCE_THRESHOLD = Setting.builder(
                    "bounceThreshold",
                    Setting.Kind.SPEED,
                    "Slower impacts do not bounce. Too low, and bouncy bodies never rest.")
            .defaultText("0.25 x sqrt(2 x gravity x thickness)")
            .minimum(1e-9)
            .build();

    private static final double BOUNCE_OF_FALL = 0.25;
    /** A resting body gains gravity x step each step, which must stay well below a bounce. */
    private static final double BOUNCE_OF_GAIN = 2;
    /** Without gravity, in thicknesses a second. */
    private static final double LEAST_BOUNCE = 1e-3;

    private CommonSettings() {}

    /** The refusal of a setting that would otherwise be passed over in silence. */
    public static InputException needsTuned(String setting) {
        return new InputException(
                setting
                        + " belongs to Scree's contact model, and the unmodified engine has nothing like it. Leave it out, or use --settings tuned.");
    }

    /** The tuned value of {@link #BOUNCE_THRESHOLD}. */
    public static double bounceThreshold(Scene scene, Sizing sizing, StepRule steps) {
        double gravity = scene.gravityMps2().length();
        double ofFall = BOUNCE_OF_FALL * Math.sqrt(2 * gravity * sizing.thicknessM());
        double ofGain = BOUNCE_OF_GAIN * gravity * steps.longestSeconds();
        return Math.max(LEAST_BOUNCE * sizing.thicknessM(), Math.max(ofFall, ofGain));
    }
}
