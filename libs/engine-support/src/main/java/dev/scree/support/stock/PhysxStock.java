package dev.scree.support.stock;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.StockModel;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;

/** A scene as PhysX runs it under Scree's layer. The engine tells the layer all its other settings. */
public final class PhysxStock implements StockModel {
    /** Isaac Sim's. */
    private static final double OWN_STEP_S = 1.0 / 60;

    /** The determinant of such an inertia still fits single precision. */
    private static final double LEAST_INERTIA = 1e-12;

    private static final double OFFSET_OF_THICKNESS = 0.05;

    public PhysxStock() {}

    /** How far beyond where a shape rests its contacts begin. */
    public static double contactGapM(Sizing sizing) {
        return OFFSET_OF_THICKNESS * sizing.thicknessM();
    }

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.complementOf(
                EnumSet.of(Capability.CYLINDER, Capability.CONE, Capability.ROLLING_RESISTANCE, Capability.DEFORMABLE));
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        return LayerUnits.choose(scene, setup.sizing(), lengthScale, LEAST_INERTIA);
    }

    @Override
    public double stepSeconds(EngineSetup setup) {
        return FixedStep.chosen(setup, OWN_STEP_S, setup.frameSeconds());
    }

    @Override
    public boolean keepsGroundBox() {
        return true;
    }

    @Override
    public boolean touchesAsTuned() {
        return true;
    }
}
