package dev.scree.checks.drop;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.geometry.Bounds;

/**
 * A ramp that is centred on y = 0 and descends toward +Y to meet the floor.
 *
 * @param halfRunM half its length seen from above
 */
record Slope(double angleRad, double halfRunM, double widthM, double thicknessM) {
    /** The asset has about this many of its own sizes to go, within bounds that let it reach the floor in 3 s. */
    private static final double RUN_IN_SIZES = 3;

    private static final double SHORTEST_RUN_M = 1;
    private static final double LONGEST_RUN_M = 6;

    /** Wide and thick enough, in sizes, that an asset which tumbles aside stays on it. */
    private static final double WIDTH_IN_SIZES = 4;

    static Slope fitting(Bounds box, double angleDeg, double scale) {
        double size = box.size().length();
        double run = Math.max(SHORTEST_RUN_M * scale, Math.min(LONGEST_RUN_M, RUN_IN_SIZES * size));
        double halfRun = (run + box.size().y() + headroomM(box)) / 2;
        return new Slope(Math.toRadians(angleDeg), halfRun, WIDTH_IN_SIZES * size + 2 * run, halfRun);
    }

    /** The ramp left free above the asset's start, for it to tip back onto. */
    static double headroomM(Bounds box) {
        return box.longestSide() / 2;
    }

    double heightAt(double y) {
        return (halfRunM - y) * Math.tan(angleRad);
    }

    /** The signed distance of a point above the surface. */
    double clearance(Vec3 point) {
        return (point.z() - heightAt(point.y())) * Math.cos(angleRad);
    }

    boolean isUnder(double y) {
        return Math.abs(y) <= halfRunM;
    }

    double lengthM() {
        return 2 * halfRunM / Math.cos(angleRad);
    }

    Body body(Material surface) {
        Pose pose = new Pose(new Vec3(0, 0, heightAt(0)), Quat.about(Vec3.UNIT_X, -angleRad))
                .times(Pose.at(0, 0, -thicknessM / 2));
        return PlainBodies.fixed(
                "/Rig/Ramp", new Shape.Box(new Vec3(widthM, lengthM(), thicknessM).times(0.5)), pose, surface);
    }
}
