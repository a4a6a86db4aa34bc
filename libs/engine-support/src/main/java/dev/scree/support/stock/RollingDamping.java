package dev.scree.support.stock;

import dev.scree.api.scene.Scene;
import dev.scree.support.scene.SceneMeasure;

/** The angular damping that stands in for rolling resistance, in an engine that has none. */
public final class RollingDamping {
    /** For a rolling resistance of one body size, in units of sqrt(gravity / size). */
    private static final double PER_ROLLING = 10;
    /** Damping fades with speed, and a pile's grains roll slowly. With less, round ones never stop. */
    private static final double PER_ROLLING_IN_PILE = 50;

    private RollingDamping() {}

    public static double perSecond(Scene scene, double sizeM) {
        double share = SceneMeasure.isPile(scene) ? PER_ROLLING_IN_PILE : PER_ROLLING;
        return share
                * SceneMeasure.typicalMaterial(scene).rollingResistanceM()
                / sizeM
                * Math.sqrt(scene.gravityMps2().length() / sizeM);
    }
}
