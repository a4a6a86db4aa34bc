package dev.scree.export;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.Numbers;
import dev.scree.geometry.Medians;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.stock.FixedStep;
import java.util.Arrays;

/** A body that the user will stand on the loose ones. Solvers let it press through them unless their step is short. */
final class FootLoad {
    /** The longest step, over the time in which the load's weight would move the median body by half its thickness. */
    private static final double STEP_SHARE = 2.5;

    private final double massKg;
    private final double[] looseKg;
    private final double gravityMps2;

    FootLoad(double massKg, Scene real) {
        this.massKg = massKg;
        looseKg = MjcfLink.dynamicMassesKg(real).sorted().toArray();
        gravityMps2 = real.gravityMps2().length();
    }

    /** The setup, with the step and the range of masses that it would have if the load were in the scene. */
    EngineSetup on(EngineSetup setup, UnitScale scale) {
        if (looseKg.length == 0) {
            return setup;
        }
        Sizing sizing = setup.sizing();
        double acceleration = gravityMps2 * massKg / Medians.of(Arrays.stream(looseKg));
        double step = scale.time() * STEP_SHARE * Math.sqrt(sizing.thicknessM() / scale.length() / acceleration);
        return setup.withFrame(Math.min(setup.frameSeconds(), FixedStep.rounded(1 / step)))
                .sizing(Sizing.builder(sizing.sizeM(), sizing.thicknessM(), sizing.thinnestM())
                        .impactSpeedMps(sizing.impactSpeedMps())
                        .jointSwayRadps(sizing.jointSwayRadps())
                        .massRatio(Math.max(sizing.massRatio(), massKg / looseKg[0]))
                        .build())
                .build();
    }

    String note(UnitScale scale) {
        return "The step suits a foot of " + Numbers.brief(massKg) + " kg."
                + (scale.equals(UnitScale.REAL)
                        ? ""
                        : " In this file's units it weighs " + Numbers.brief(massKg * scale.mass()) + " and is "
                                + Numbers.brief(scale.length()) + " times as large.");
    }
}
