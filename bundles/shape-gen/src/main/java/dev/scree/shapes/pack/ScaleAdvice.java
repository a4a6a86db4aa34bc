package dev.scree.shapes.pack;

import dev.scree.api.engine.Sizing;
import dev.scree.api.grain.GrainPack;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Medians;
import dev.scree.support.stock.BulletStock;
import dev.scree.support.stock.FineBodies;
import dev.scree.support.stock.FixedStep;
import dev.scree.support.stock.PhysxStock;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** How risky a pack is in a rigid-body engine at its real size, and the settings that its exports have and its check proves. */
final class ScaleAdvice {
    // The classes' bounds, on the median nominal diameter and the mean mass.

    private static final double UNSTABLE_BELOW_M = 9.25e-3;
    private static final double FINE_FROM_M = 21e-3;
    private static final double FINE_FROM_KG = 0.01;

    private static final double GRAVITY_MPS2 = 9.81;

    private ScaleAdvice() {}

    /**
     * The advice, by the keys of the manifest.
     *
     * @param diameterM the median of the size law, by which the class is chosen
     */
    static Map<String, Object> of(double diameterM, double meanMassKg, GrainPack pack) {
        Risk risk = Risk.of(diameterM, meanMassKg);
        Sizing sizing = sizing(pack);
        double stepSeconds = FixedStep.seconds(sizing, GRAVITY_MPS2, 1);
        double urdfScale = BulletStock.enlargement(sizing, stepSeconds);
        Map<String, Object> advice = new LinkedHashMap<>();
        advice.put("riskClass", risk.name().toLowerCase(Locale.ROOT));
        advice.put("advice", risk.advice);
        advice.put("thicknessM", sizing.thicknessM());
        advice.put("contactOffsetM", PhysxStock.contactGapM(sizing));
        advice.put("restOffsetM", 0.0);
        advice.put("collisionMarginM", BulletStock.OWN_MARGIN_M / urdfScale);
        advice.put("timeStepS", stepSeconds);
        advice.put("ccd", false);
        advice.put("unitScale", FineBodies.enlargement(sizing.sizeM()));
        advice.put("urdfScale", urdfScale);
        return advice;
    }

    /** What an engine measures of the pack's file, for a fall to the ground at z = 0. */
    private static Sizing sizing(GrainPack pack) {
        List<BodySize> unit = pack.shapes().stream()
                .map(shape -> BodySize.of(shape.collider()))
                .toList();
        double sizeM = Medians.of(pack.grains().stream()
                .mapToDouble(
                        grain -> grain.diameterM() * unit.get(grain.shape()).diameterM()));
        double thicknessM = Medians.of(pack.grains().stream()
                .mapToDouble(
                        grain -> grain.diameterM() * unit.get(grain.shape()).thicknessM()));
        double fallM = pack.grains().stream()
                .mapToDouble(grain -> grain.pose()
                        .transform(pack.shapes()
                                .get(grain.shape())
                                .unitMass()
                                .centerOfMassM()
                                .times(grain.diameterM()))
                        .z())
                .max()
                .orElseThrow();
        DoubleSummaryStatistics massesKg = pack.grains().stream()
                .mapToDouble(grain -> Objects.requireNonNull(grain.massesKg().get(grain.moisture())))
                .summaryStatistics();
        return Sizing.builder(sizeM, thicknessM, thicknessM)
                .massRatio(massesKg.getMax() / massesKg.getMin())
                .impactSpeedMps(Math.sqrt(2 * GRAVITY_MPS2 * fallM))
                .build();
    }

    private enum Risk {
        NOT_USABLE_AT_REAL_SCALE(
                "Too small for rigid bodies at real scale: multiply lengths and gravity by the unit scale. Rendering needs no scaling."),
        UNSTABLE_WITHOUT_TUNING(
                "Unstable at engines' defaults: use \"scree export\", or set these offsets, this margin and this step."),
        WORKABLE_WITH_TUNING(
                "Set these offsets, this margin and this step, and test against the heaviest body that the grains touch."),
        GENERALLY_FINE("Keep to this step for such a fall, and lower any default margin of centimetres.");

        private final String advice;

        Risk(String advice) {
            this.advice = advice;
        }

        static Risk of(double diameterM, double meanMassKg) {
            if (diameterM < FineBodies.LEAST_SIZE_M) {
                return NOT_USABLE_AT_REAL_SCALE;
            }
            if (diameterM < UNSTABLE_BELOW_M) {
                return UNSTABLE_WITHOUT_TUNING;
            }
            return diameterM >= FINE_FROM_M && meanMassKg >= FINE_FROM_KG ? GENERALLY_FINE : WORKABLE_WITH_TUNING;
        }
    }
}
