package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws models with smooth shading, gloss, soft shadows and contact shading, at four samples a pixel. */
public final class Renderer {
    private static final int SIDE = 2;
    static final int SAMPLES = SIDE * SIDE;
    private static final double BACKDROP = 0.86;
    private static final double CHECKER_SHADE = 0.86;
    /** Keeps a floor at z = 0 clear of the boundary between two layers of squares. */
    private static final double CHECKER_LIFT = 0.37;
    /** Brighter light is compressed, so that white grains keep their shape. */
    private static final double SHOULDER = 0.75;

    private static final int GAMMA_STEPS = 4095;
    private static final int[] GAMMA = IntStream.rangeClosed(0, GAMMA_STEPS)
            .map(step -> srgb((double) step / GAMMA_STEPS))
            .toArray();

    /** How many points each sample tests for shadow. */
    public enum Quality {
        VIDEO(4),
        STILL(16);

        private final int taps;

        Quality(int taps) {
            this.taps = taps;
        }
    }

    private final List<Model> models;
    private final DepthBuffer view;
    private final Lighting lighting;
    private final Shadows shadows;
    private final Affine toWorld;

    private Renderer(List<Model> models, Camera camera, double contactReachM, Quality quality) {
        Camera fine = new Camera(
                camera.target(),
                camera.rotation(),
                camera.metersPerPixel() / SIDE,
                SIDE * camera.width(),
                SIDE * camera.height());
        this.models = models;
        view = new DepthBuffer(fine, models, true);
        lighting = new Lighting(fine);
        shadows = new Shadows(view, models, lighting.toKeyInWorld(), contactReachM, quality.taps);
        toWorld = Affine.of(fine::unproject);
    }

    /**
     * Draws on the calling thread. A model whose pose is not finite is left out.
     *
     * @param contactReachM how far contact shading spreads: about half the size of a typical body
     */
    public static Picture render(List<Model> models, Camera camera, double contactReachM, Quality quality) {
        Renderer renderer = new Renderer(models, camera, contactReachM, quality);
        Picture picture = new Picture(camera.width(), camera.height());
        double[] sum = new double[3];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                Arrays.fill(sum, 0);
                for (int sample = 0; sample < SAMPLES; sample++) {
                    renderer.shade(SIDE * x + sample % SIDE, SIDE * y + sample / SIDE, sample, sum);
                }
                picture.set(x, y, (encode(sum[0]) << 16) | (encode(sum[1]) << 8) | encode(sum[2]));
            }
        }
        return picture;
    }

    private void shade(int x, int y, int sample, double[] sum) {
        int pixel = y * view.camera.width() + x;
        if (view.depths[pixel] == DepthBuffer.EMPTY) {
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += BACKDROP;
            }
            return;
        }
        Finish finish = models.get(view.models[pixel]).finish();
        Vec3 normal = new Vec3(view.normals[3 * pixel], view.normals[3 * pixel + 1], view.normals[3 * pixel + 2])
                .normalized();
        double keyLight = shadows.keyLight(x, y, sample, normal);
        double skyLight = shadows.skyLight(x, y, sample, normal);
        double diffuse = lighting.diffuse(normal, keyLight, skyLight)
                * checker(x + 0.5, y + 0.5, view.depths[pixel], finish.checkerM());
        double gloss = lighting.gloss(normal, finish, keyLight, skyLight);
        sum[0] += compress(finish.color().red() * diffuse + gloss);
        sum[1] += compress(finish.color().green() * diffuse + gloss);
        sum[2] += compress(finish.color().blue() * diffuse + gloss);
    }

    private double checker(double x, double y, double depth, double sideM) {
        if (sideM == 0) {
            return 1;
        }
        long cell = (long) (Math.floor(toWorld.x(x, y, depth) / sideM + CHECKER_LIFT)
                + Math.floor(toWorld.y(x, y, depth) / sideM + CHECKER_LIFT));
        return (cell & 1) == 0 ? 1 : CHECKER_SHADE;
    }

    private static double compress(double light) {
        double excess = light - SHOULDER;
        return excess <= 0 ? light : SHOULDER + (1 - SHOULDER) * excess / (excess + 1 - SHOULDER);
    }

    private static int encode(double sum) {
        return GAMMA[(int) (Math.max(0, Math.min(1, sum / SAMPLES)) * GAMMA_STEPS)];
    }

    private static int srgb(double linear) {
        return (int)
                Math.round(255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
    }
}
