package dev.scree.raster;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.Arrays;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** How much of the key light and of the sky reaches each surface that a camera sees. */
final class Shadows {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    /** The width of a shadow's soft edge for each unit of distance from what casts it. */
    private static final double PENUMBRA = 0.16;
    /** The widest soft edge, as a fraction of the contact reach. */
    private static final double WIDEST_PENUMBRA = 0.45;

    private static final double SHARPEST_PENUMBRA_TEXELS = 1.2;
    private static final double BIAS_TEXELS = 1.5;
    private static final double STEEPEST_SLOPE = 4;
    /** A flat surface must not shade itself: neighbours count from this sine above it. */
    private static final double HORIZON_BIAS = 0.08;

    private static final double CONTACT_STRENGTH = 2.6;
    private static final double LOWEST_VIEW_SINE = 0.4;

    private final DepthBuffer view;
    private final DepthBuffer light;
    private final Matrix4x3dc viewToLight;
    private final Matrix4x3dc turnToLight;
    private final double reachPixels;
    private final double widestTexels;
    /** For each pattern, its points in the unit disc, as x, y. Together they cover the disc evenly. */
    private final double[][] taps;

    Shadows(DepthBuffer view, DepthBuffer light, double contactReachM, int tapCount, int patterns) {
        Camera camera = view.camera;
        Camera lamp = light.camera;
        this.view = view;
        this.light = light;
        viewToLight = PointMaps.of(pixel -> lamp.project(camera.unproject(pixel)));
        turnToLight = PointMaps.of(
                normal -> lamp.turn(camera.rotation().rotate(new Vec3(normal.x(), -normal.y(), normal.z()))));
        reachPixels = contactReachM / camera.metersPerPixel();
        widestTexels = Math.max(SHARPEST_PENUMBRA_TEXELS, WIDEST_PENUMBRA * contactReachM / lamp.metersPerPixel());
        taps = new double[patterns][];
        Arrays.setAll(taps, pattern -> spiral(pattern, patterns, tapCount));
    }

    /** Covers the ground that the camera sees, which a low view stretches. */
    static Camera lamp(Camera camera, Vec3 toLight) {
        double viewSine =
                Math.max(LOWEST_VIEW_SINE, camera.rotation().rotate(Vec3.UNIT_Z).z());
        double spanM = Math.hypot(camera.width(), camera.height() / viewSine) * camera.metersPerPixel();
        int texels = Math.max(camera.width(), camera.height());
        Quat rotation = Camera.lookingFrom(
                Math.toDegrees(Math.atan2(toLight.y(), toLight.x())), Math.toDegrees(Math.asin(toLight.z())));
        return new Camera(camera.target(), rotation, spanM / texels, texels, texels);
    }

    private static double[] spiral(int pattern, int patterns, int count) {
        double[] points = new double[2 * count];
        for (int tap = 0; tap < count; tap++) {
            int turn = pattern * count + tap;
            double radius = Math.sqrt((tap + (pattern + 0.5) / patterns) / count);
            points[2 * tap] = radius * Math.cos(turn * GOLDEN_ANGLE);
            points[2 * tap + 1] = radius * Math.sin(turn * GOLDEN_ANGLE);
        }
        return points;
    }

    /** From 0 in full shadow to 1. The mean distance to what blocks the light sets how soft the edge is. */
    double keyLight(int x, int y, int pattern, Vec3 normal) {
        Vector3d turned = turnToLight.transformDirection(new Vector3d(normal.x(), normal.y(), normal.z()));
        Vector3d lit = viewToLight.transformPosition(view.pointAt(x, y));
        double facing = Math.max(turned.z, 1 / STEEPEST_SLOPE);
        double slopeU = -turned.x / facing;
        double slopeV = -turned.y / facing;
        double u = lit.x;
        double v = lit.y;
        double height = lit.z + BIAS_TEXELS / facing;
        double[] disc = taps[pattern];
        double radius = widestTexels;
        int blockers = 0;
        for (int pass = 0; pass < 2; pass++) {
            double distances = 0;
            blockers = 0;
            for (int i = 0; i < disc.length; i += 2) {
                double du = radius * disc[i];
                double dv = radius * disc[i + 1];
                double above = light.depthAt((int) (u + du), (int) (v + dv)) - (height + slopeU * du + slopeV * dv);
                if (above > 0) {
                    distances += above;
                    blockers++;
                }
            }
            if (blockers == 0) {
                return 1;
            }
            radius = Math.max(SHARPEST_PENUMBRA_TEXELS, Math.min(widestTexels, PENUMBRA * distances / blockers));
        }
        return 1 - 2.0 * blockers / disc.length;
    }

    /** From 0 in a crevice to 1 in the open, judged from the neighbouring surfaces in the picture. */
    double skyLight(int x, int y, int pattern, Vec3 normal) {
        float depth = view.depthAt(x, y);
        double[] disc = taps[pattern];
        double scale = view.spreadAt(depth);
        double reach = reachPixels / scale;
        double aside = (x - view.camera.width() / 2.0) / view.camera.focalPixels();
        double below = (y - view.camera.height() / 2.0) / view.camera.focalPixels();
        double hidden = 0;
        for (int i = 0; i < disc.length; i += 2) {
            // Squaring the radius gathers the taps near the point, where contacts are.
            double spread = reach * Math.sqrt(disc[i] * disc[i] + disc[i + 1] * disc[i + 1]);
            int right = (int) (disc[i] * spread);
            int down = (int) (disc[i + 1] * spread);
            double dz = (view.depthAt(x + right, y + down) - depth) / scale;
            double dx = right - dz * (aside + right / view.camera.focalPixels());
            double dy = down - dz * (below + down / view.camera.focalPixels());
            double rise = normal.x() * dx + normal.y() * dy + normal.z() * dz;
            if (rise > 1 && Double.isFinite(dz)) {
                double distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
                hidden += Math.max(0, rise / distance - HORIZON_BIAS) * Math.max(0, 1 - distance / (2 * reach));
            }
        }
        return Math.max(0, 1 - CONTACT_STRENGTH * 2 * hidden / disc.length);
    }
}
