package dev.scree.usd.geom;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Stage;

/** The units and the up axis of a stage, which only its root layer states. */
public record StageUnits(double metersPerUnit, double kilogramsPerUnit, boolean isYUp) {
    private static final double CENTIMETRE = 0.01;
    private static final double LARGEST = 1e20;

    public static StageUnits of(Stage stage) {
        String upAxis = UsdValues.text(stage.metadata(Fields.UP_AXIS)).orElse("Y");
        if (!upAxis.equals("Y") && !upAxis.equals("Z")) {
            throw stage.error("", "its upAxis is \"" + upAxis + "\"", "Use \"Y\" or \"Z\"");
        }
        return new StageUnits(
                unit(stage, Fields.METERS_PER_UNIT, CENTIMETRE),
                unit(stage, Fields.KILOGRAMS_PER_UNIT, 1),
                upAxis.equals("Y"));
    }

    public String upAxis() {
        return isYUp ? "Y" : "Z";
    }

    public Vec3 up() {
        return isYUp ? Vec3.UNIT_Y : Vec3.UNIT_Z;
    }

    /** Turns the stage's up axis to Z. */
    public Quat toZUp() {
        return isYUp ? Quat.about(Vec3.UNIT_X, Math.PI / 2) : Quat.IDENTITY;
    }

    /** The stage's unit of density, in kg/m³. */
    public double density() {
        return kilogramsPerUnit / (metersPerUnit * metersPerUnit * metersPerUnit);
    }

    /** The stage's unit of inertia, in kg·m². */
    public double inertia() {
        return kilogramsPerUnit * metersPerUnit * metersPerUnit;
    }

    private static double unit(Stage stage, String field, double fallback) {
        double unit = UsdValues.number(stage.metadata(field)).orElse(fallback);
        if (!(unit >= 1 / LARGEST && unit <= LARGEST)) {
            throw stage.error("", "its " + field + " is " + unit, "Give a number from 1e-20 to 1e20, such as 1");
        }
        return unit;
    }
}
