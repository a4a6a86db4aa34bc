package dev.scree.shapes.pack;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** How risky a pack is in a rigid-body engine at its real size, and the settings that its thickness calls for. */
final class ScaleAdvice {
    // The classes' bounds, on the median nominal diameter and the mean mass.
    private static final double UNUSABLE_BELOW_M = 2e-3;
    private static final double UNSTABLE_BELOW_M = 9.25e-3;
    private static final double FINE_FROM_M = 21e-3;
    private static final double FINE_FROM_KG = 0.01;

    // Shares of the median thickness.
    private static final double CONTACT_OFFSET = 0.05;
    private static final double MARGIN = 0.01;
    private static final double TRAVEL_PER_STEP = 0.1;

    private static final double GRAVITY_MPS2 = 9.81;
    private static final double USUAL_STEP_S = 1 / 60.0;
    private static final double USUAL_IMPACT_MPS = 2;
    /** The size from which engines' absolute tolerances stop mattering. */
    private static final double COMFORTABLE_M = 0.02;

    private ScaleAdvice() {}

    /** The advice, by the keys of the manifest. */
    static Map<String, Object> of(double diameterM, double meanMassKg, double thicknessM, double dropHeightM) {
        Risk risk = Risk.of(diameterM, meanMassKg);
        double impactMps = Math.sqrt(2 * GRAVITY_MPS2 * dropHeightM);
        Map<String, Object> advice = new LinkedHashMap<>();
        advice.put("riskClass", risk.name().toLowerCase(Locale.ROOT));
        advice.put("advice", risk.advice);
        advice.put("thicknessM", thicknessM);
        advice.put("contactOffsetM", CONTACT_OFFSET * thicknessM);
        advice.put("restOffsetM", 0.0);
        advice.put("collisionMarginM", MARGIN * thicknessM);
        advice.put("timeStepS", Math.min(USUAL_STEP_S, TRAVEL_PER_STEP * thicknessM / impactMps));
        advice.put(
                "ccd",
                risk == Risk.GENERALLY_FINE || Math.max(impactMps, USUAL_IMPACT_MPS) * USUAL_STEP_S > thicknessM / 2);
        advice.put("unitScale", Math.max(1, COMFORTABLE_M / diameterM));
        return advice;
    }

    private enum Risk {
        NOT_USABLE_AT_REAL_SCALE(
                "Too small for rigid bodies at real scale: multiply lengths and gravity by the unit scale. Rendering needs no scaling."),
        UNSTABLE_WITHOUT_TUNING(
                "Unstable at engines' defaults: set these offsets, this margin and this step, and turn on CCD."),
        WORKABLE_WITH_TUNING(
                "Set these offsets, this margin and this step, and test against the heaviest body that the grains touch."),
        GENERALLY_FINE("Keep CCD on for impacts, and lower any default margin of centimetres.");

        private final String advice;

        Risk(String advice) {
            this.advice = advice;
        }

        static Risk of(double diameterM, double meanMassKg) {
            if (diameterM < UNUSABLE_BELOW_M) {
                return NOT_USABLE_AT_REAL_SCALE;
            }
            if (diameterM < UNSTABLE_BELOW_M) {
                return UNSTABLE_WITHOUT_TUNING;
            }
            return diameterM >= FINE_FROM_M && meanMassKg >= FINE_FROM_KG ? GENERALLY_FINE : WORKABLE_WITH_TUNING;
        }
    }
}
