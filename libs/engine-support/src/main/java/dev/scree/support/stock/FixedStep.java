package dev.scree.support.stock;

import dev.scree.api.Setting;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.scene.EngineUnits;
import dev.scree.support.scene.SceneMeasure;
import java.util.List;

/** The one step that a file can hold: short enough for the longest fall, and for the rest that follows. */
public final class FixedStep {
    /** Steps a second are a multiple of this, so that whole steps fit a frame of a viewer or a controller. */
    private static final double RATE_UNIT = 60;

    private static final double LEAST_RATE = 240;

    /** Past this, a heavy body drives a light one into its neighbours, unless the step is halved. */
    private static final double CRUSHING_MASS_RATIO = 5000;

    private FixedStep() {}

    /** The setup in an export's units. Its frame is the step that the scene calls for. */
    public static EngineSetup setup(
            Scene real, SceneMeasure measure, SimulationOptions options, EngineUnits units, List<Setting> declared) {
        Sizing sizing = measure.sizing(options.impactSpeedMps(), EngineUnits.REAL);
        return EngineSetup.builder(
                        seconds(sizing, real.gravityMps2().length(), units.time()),
                        measure.sizing(options.impactSpeedMps(), units))
                .tuning(options.tuning() == Tuning.TUNED ? Tuning.STOCK : options.tuning())
                .nativeContacts(options.nativeContacts() || options.tuning() == Tuning.AS_AUTHORED)
                .settings(units.toEngine(options.engineSettings(), declared))
                .build();
    }

    /** The step for real sizes and speeds, on a clock that is slowed by a factor. */
    public static double seconds(Sizing sizing, double gravityMps2, double timeFactor) {
        double rate = Math.max(
                1 / StepRule.atRest(sizing, gravityMps2),
                sizing.impactSpeedMps() / (StepRule.TRAVEL * sizing.thicknessM()));
        rate *= crushes(sizing) ? 2 : 1;
        return rounded(rate / timeFactor);
    }

    static boolean crushes(Sizing sizing) {
        return sizing.massRatio() > CRUSHING_MASS_RATIO;
    }

    /** The longest step that a file gets for at least this many a second. */
    public static double rounded(double rate) {
        return 1 / (RATE_UNIT * Math.ceil(Math.max(LEAST_RATE, rate) / RATE_UNIT));
    }

    /** The user's step if there is one, the engine's own as authored, and else that which was worked out. */
    public static double chosen(EngineSetup setup, double own, double workedOut) {
        return setup.settings().number(StepRule.STEP.key(), setup.tuning() == Tuning.AS_AUTHORED ? own : workedOut);
    }
}
