package dev.scree.engine.bullet;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.CommonSettings;
import dev.scree.support.adapter.StepRule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The values that one scene runs with, in the scene's units.
 *
 * @param marginShare the most of a shape's own thickness that its margin may be
 * @param speedScale what a resting body gains in a step, which tolerances on speed are fractions of
 * @param massUnit the mass that Bullet is told is 1
 */
record BulletSettings(
        double margin,
        double marginShare,
        int iterations,
        boolean multipoint,
        boolean ccd,
        double bounceThreshold,
        double speedScale,
        double massUnit,
        boolean nativeContacts) {
    private static final Setting MARGIN = Setting.builder(
                    "margin",
                    Setting.Kind.LENGTH,
                    "The skin around hulls and cones, which keeps them apart. Too thin, and collisions are slow and rough.")
            .defaultText("0.004 x thickness")
            .build();
    private static final Setting ITERATIONS = Setting.builder(
                    "iterations",
                    Setting.Kind.COUNT,
                    "The most solver iterations a step. Too few, and heavy bodies crush light ones and joints stretch.")
            .defaultText("20 to 400, by mass ratio and joints")
            .minimum(1)
            .maximum(10_000)
            .build();
    private static final Setting MULTIPOINT = Setting.builder(
                    "multipoint",
                    Setting.Kind.FLAG,
                    "Finds all corners of a flat contact each step. Without it collisions are faster, and sliding hulls wobble.")
            .defaultText("true for up to 32 dynamic bodies")
            .build();

    static final List<Setting> DECLARED =
            List.of(StepRule.STEP, MARGIN, ITERATIONS, MULTIPOINT, CommonSettings.BOUNCE_THRESHOLD, CommonSettings.CCD);

    private static final double MARGIN_OF_THICKNESS = 0.004;
    private static final int FEWEST_ITERATIONS = 20;
    private static final int JOINT_ITERATIONS = 100;
    private static final int MOST_ITERATIONS = 400;
    /** More bodies than this are a pile, whose grains touch at points. */
    private static final int MOST_FOR_MULTIPOINT = 32;
    /** Up to this mass ratio, the fewest iterations are enough. */
    private static final double EASY_MASS_RATIO = 300;
    /** Stands in for gravity where there is next to none, in thicknesses a second squared. */
    private static final double LEAST_ACCELERATION = 0.1;
    /** Rolling resistance is exact up to a load of this many median bodies. */
    private static final double HEAVIEST_ROLLING_LOAD = 128;

    static void refuseWhatPyBulletLacks(Settings chosen) {
        for (Setting setting : List.of(MULTIPOINT, CommonSettings.CCD)) {
            if (chosen.flag(setting.key(), false)) {
                throw CommonSettings.needsTuned("bullet." + setting.key());
            }
        }
    }

    static BulletSettings of(Scene scene, EngineSetup setup, StepRule steps) {
        Settings chosen = setup.settings();
        Sizing sizing = setup.sizing();

        double speedScale = steps.longestSeconds()
                * Math.max(scene.gravityMps2().length(), LEAST_ACCELERATION * sizing.thicknessM());
        return new BulletSettings(
                chosen.number(MARGIN.key(), MARGIN_OF_THICKNESS * sizing.thicknessM()),
                !chosen.has(MARGIN.key()) ? MARGIN_OF_THICKNESS : Double.POSITIVE_INFINITY,
                chosen.count(ITERATIONS.key(), iterationsFor(scene, sizing)),
                chosen.flag(MULTIPOINT.key(), dynamicBodies(scene).count() <= MOST_FOR_MULTIPOINT),
                chosen.flag(CommonSettings.CCD.key(), false),
                chosen.number(
                        CommonSettings.BOUNCE_THRESHOLD.key(), CommonSettings.bounceThreshold(scene, sizing, steps)),
                speedScale,
                massUnit(scene, speedScale),
                setup.nativeContacts());
    }

    Map<String, Object> used() {
        Map<String, Object> used = new LinkedHashMap<>();
        used.put(MARGIN.key(), margin);
        used.put(ITERATIONS.key(), iterations);
        used.put(MULTIPOINT.key(), multipoint);
        used.put(CommonSettings.BOUNCE_THRESHOLD.key(), bounceThreshold);
        used.put(CommonSettings.CCD.key(), ccd);
        return used;
    }

    private static Stream<Body> dynamicBodies(Scene scene) {
        return scene.bodies().stream().filter(body -> body.motion() == Body.Motion.DYNAMIC);
    }

    private static int iterationsFor(Scene scene, Sizing sizing) {
        int fewest = scene.joints().isEmpty() ? FEWEST_ITERATIONS : JOINT_ITERATIONS;
        double harder = Math.sqrt(Math.max(1, sizing.massRatio() / EASY_MASS_RATIO));
        return (int) Math.min(MOST_ITERATIONS, Math.round(fewest * harder));
    }

    /**
     * Bullet's rolling friction stops growing with the normal impulse once that passes 1, whatever the units. So a scene
     * that has any is weighed in a unit that keeps resting impulses below 1: a power of two, which loses no digits.
     */
    private static double massUnit(Scene scene, double speedScale) {
        double[] masses = dynamicBodies(scene)
                .mapToDouble(body -> body.mass().orElseThrow().massKg())
                .sorted()
                .toArray();
        if (masses.length == 0) {
            return 1;
        }
        boolean rolls = scene.bodies().stream()
                .flatMap(body -> body.colliders().stream())
                .anyMatch(collider -> collider.material().rollingResistanceM() > 0);
        double unit = masses[masses.length / 2] * (rolls ? 2 * HEAVIEST_ROLLING_LOAD * speedScale : 1);
        return Math.scalb(1.0, Math.getExponent(unit));
    }
}
