package dev.scree.engine.physx;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.CommonSettings;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.stock.PhysxStock;
import dev.scree.support.stock.RollingDamping;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The values that one scene runs with, in the scene's units.
 *
 * @param length the size that PhysX's own tolerances are fractions of
 * @param pushOutSpeed how fast overlapping bodies may be parted, when tuned
 * @param tuning as authored, Isaac Sim's damping, sleeping and spin limit stay on
 */
record PhysxSettings(
        double contactOffset,
        double restOffset,
        int iterations,
        int velocityIterations,
        String solver,
        int threads,
        boolean ccd,
        double bounceThreshold,
        double length,
        double pushOutSpeed,
        double angularDamping,
        Tuning tuning,
        boolean nativeContacts) {
    static final String PGS = "pgs";
    static final String TGS = "tgs";

    private static final int MOST_ITERATIONS = 255;
    private static final Setting CONTACT_OFFSET = Setting.builder(
                    "contactOffset",
                    Setting.Kind.LENGTH,
                    "How far from each shape contacts are made. Too small, and bodies jitter; too large, and they bounce early.")
            .defaultText("0.05 x thickness")
            .minimum(1e-9)
            .build();
    private static final Setting REST_OFFSET = Setting.builder(
                    "restOffset",
                    Setting.Kind.LENGTH,
                    "How far from each shape others come to rest. It must be below the contact offset.")
            .defaultText("0")
            .minimum(-Double.MAX_VALUE)
            .build();
    private static final Setting ITERATIONS = Setting.builder(
                    "iterations",
                    Setting.Kind.COUNT,
                    "Position iterations a step. Too few, and heavy bodies crush light ones and joints stretch.")
            .defaultText("16 to 200, by mass ratio, joints and a bed's depth")
            .minimum(1)
            .maximum(MOST_ITERATIONS)
            .build();
    private static final Setting VELOCITY_ITERATIONS = Setting.builder(
                    "velocityIterations",
                    Setting.Kind.COUNT,
                    "Velocity iterations a step. Too few, and overlapping bodies fly apart.")
            .defaultText("a quarter of the iterations")
            .maximum(MOST_ITERATIONS)
            .build();
    private static final Setting SOLVER = Setting.builder(
                    "solver",
                    Setting.Kind.CHOICE,
                    "Projected or temporal Gauss-Seidel. The temporal one has stiffer joints, and can lose small grains.")
            .defaultText(PGS)
            .choice(PGS)
            .choice(TGS)
            .build();
    private static final Setting THREADS = Setting.builder(
                    "threads",
                    Setting.Kind.COUNT,
                    "Threads for one simulation. They pay from several hundred bodies on, and do not change the result.")
            .defaultText("1")
            .minimum(1)
            .maximum(64)
            .build();

    static final List<Setting> DECLARED = List.of(
            StepRule.STEP,
            CONTACT_OFFSET,
            REST_OFFSET,
            ITERATIONS,
            VELOCITY_ITERATIONS,
            SOLVER,
            THREADS,
            CommonSettings.BOUNCE_THRESHOLD,
            CommonSettings.CCD);

    /** In thicknesses a resting step. Unbounded, an overlap that is found late flings bodies apart. */
    private static final double PUSH_OUT = 0.02;

    private static final int FEWEST_ITERATIONS = 16;
    private static final int JOINT_ITERATIONS = 32;
    private static final int MOST_TUNED_ITERATIONS = 96;
    /** Past these mass ratios, iterations and then steps grow with the ratio's root. */
    private static final double EASY_RATIO_FOR_ITERATIONS = 1000;

    private static final double EASY_RATIO_FOR_STEPS = 3000;
    private static final double MOST_REFINEMENT = 4;

    // The defaults of Isaac Sim's schemas. Its bounce threshold is 0, which PhysX itself refuses.
    private static final double OWN_OFFSET_OF_THICKNESS = 0.02;
    private static final int OWN_ITERATIONS = 16;
    private static final double OWN_BOUNCE_THRESHOLD = 1e-6;
    private static final double OWN_PUSH_OUT_SPEED = 3;
    private static final double OWN_ANGULAR_DAMPING = 0.05;

    static PhysxSettings of(Scene scene, EngineSetup setup, StepRule steps) {
        Settings chosen = setup.settings();
        Sizing sizing = setup.sizing();
        boolean tuned = setup.tuning() != Tuning.AS_AUTHORED;
        double gravity = scene.gravityMps2().length();
        double restOffset = chosen.number(REST_OFFSET.key(), 0);
        double gap = tuned
                ? PhysxStock.contactGapM(sizing)
                : Math.max(
                        OWN_OFFSET_OF_THICKNESS * sizing.thicknessM(),
                        2 * Math.max(1, gravity) * steps.longestSeconds() * steps.longestSeconds());
        double contactOffset = chosen.number(CONTACT_OFFSET.key(), Math.max(0, restOffset) + gap);
        if (restOffset >= contactOffset) {
            throw new InputException(
                    "physx.restOffset must be below physx.contactOffset: lower the first or raise the second");
        }
        int iterations = chosen.count(ITERATIONS.key(), tuned ? iterationsFor(scene, sizing) : OWN_ITERATIONS);
        return new PhysxSettings(
                contactOffset,
                restOffset,
                iterations,
                chosen.count(VELOCITY_ITERATIONS.key(), tuned ? Math.max(1, iterations / 4) : 1),
                chosen.choice(SOLVER.key(), solverFor(scene, setup)),
                // The filter's calls into Java share their state.
                scene.filteredPairs().isEmpty() ? chosen.count(THREADS.key(), 1) : 1,
                chosen.flag(CommonSettings.CCD.key(), false),
                chosen.number(
                        CommonSettings.BOUNCE_THRESHOLD.key(),
                        tuned ? CommonSettings.bounceThreshold(scene, sizing, steps) : OWN_BOUNCE_THRESHOLD),
                tuned ? sizing.thicknessM() : 1,
                tuned ? PUSH_OUT * sizing.thicknessM() / steps.longestSeconds() : OWN_PUSH_OUT_SPEED,
                switch (setup.tuning()) {
                    case AS_AUTHORED -> OWN_ANGULAR_DAMPING;
                    case STOCK -> RollingDamping.perSecond(scene, sizing.sizeM());
                    case TUNED, REFERENCE -> 0;
                },
                setup.tuning(),
                setup.nativeContacts());
    }

    /** The unmodified projected solver adds friction only in its last iterations, and a bed then creeps. */
    private static String solverFor(Scene scene, EngineSetup setup) {
        boolean stockBed = setup.tuning() == Tuning.STOCK
                && Beds.iterations(scene, setup.sizing().sizeM()) > 0;
        return stockBed || setup.tuning() == Tuning.AS_AUTHORED ? TGS : PGS;
    }

    boolean tuned() {
        return tuning != Tuning.AS_AUTHORED;
    }

    /** The gap within which a contact has friction, at PhysX's own share of the length. */
    double frictionOffset() {
        return 0.04 * length;
    }

    /** The distance within which contacts share a friction anchor, at PhysX's own share of the length. */
    double frictionCorrelation() {
        return 0.025 * length;
    }

    Map<String, Object> used() {
        Map<String, Object> used = new LinkedHashMap<>();
        used.put(CONTACT_OFFSET.key(), contactOffset);
        used.put(REST_OFFSET.key(), restOffset);
        used.put(ITERATIONS.key(), iterations);
        used.put(VELOCITY_ITERATIONS.key(), velocityIterations);
        used.put(SOLVER.key(), solver);
        used.put(THREADS.key(), threads);
        used.put(CommonSettings.BOUNCE_THRESHOLD.key(), bounceThreshold);
        used.put(CommonSettings.CCD.key(), ccd);
        used.put("angularDamping", angularDamping);
        return used;
    }

    /** How many times shorter than usual the resting step must be for light bodies to lie still among heavy ones. */
    static double refinementFor(Sizing sizing) {
        return Math.min(MOST_REFINEMENT, Math.sqrt(Math.max(1, sizing.massRatio() / EASY_RATIO_FOR_STEPS)));
    }

    private static int iterationsFor(Scene scene, Sizing sizing) {
        int fewest = scene.joints().isEmpty() ? FEWEST_ITERATIONS : JOINT_ITERATIONS;
        double harder = Math.sqrt(Math.max(1, sizing.massRatio() / EASY_RATIO_FOR_ITERATIONS));
        return (int) Math.max(
                Beds.iterations(scene, sizing.sizeM()), Math.min(MOST_TUNED_ITERATIONS, Math.round(fewest * harder)));
    }
}
