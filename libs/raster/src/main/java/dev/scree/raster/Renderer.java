package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** Draws models with smooth shading, gloss, soft shadows and contact shading, at four samples a pixel. */
public final class Renderer {
    private static final int NONE = -1;
    private static final int SIDE = 2;
    private static final int SAMPLES = SIDE * SIDE;
    private static final double ONE_FACE_TURN = 0.1;
    private static final double BACKDROP = 0.86;
    private static final double CHECKER_SHADE = 0.86;
    /** Far off, so that a cast rounds down; not whole, so that faces at round coordinates avoid the boundaries. */
    private static final double CHECKER_ORIGIN = 1e9 + 0.37;
    /** Brighter light is compressed, so that white grains keep their shape. */
    private static final double SHOULDER = 0.75;

    private static final int GAMMA_STEPS = 4095;
    private static final int[] GAMMA = IntStream.rangeClosed(0, GAMMA_STEPS)
            .map(step -> srgb((double) step / GAMMA_STEPS))
            .toArray();

    /** How much work goes into shadows. Edges are smooth in both. */
    public enum Quality {
        /** The samples of a pixel that lie on one face share their light. */
        VIDEO(7, 1),
        /** Each sample tests its own points for shadow. */
        STILL(16, SAMPLES);

        private final int taps;
        private final int patterns;

        Quality(int taps, int patterns) {
            this.taps = taps;
            this.patterns = patterns;
        }
    }

    private final List<Model> models;
    private final DepthBuffer view;
    private final Lighting lighting;
    private final Shadows shadows;
    private final Matrix4x3dc toWorld;
    private final Quality quality;

    // The light on the sample that was lit last.
    private int litPixel;
    private double diffuse;
    private double gloss;

    private Renderer(List<Model> models, Camera camera, double contactReachM, Quality quality, Executor helper) {
        Camera fine = new Camera(
                camera.target(),
                camera.rotation(),
                camera.metersPerPixel() / SIDE,
                SIDE * camera.width(),
                SIDE * camera.height(),
                SIDE * camera.focalPixels());
        lighting = new Lighting(fine);
        Camera lamp = Shadows.lamp(fine, lighting.toKeyInWorld());
        CompletableFuture<DepthBuffer> light =
                CompletableFuture.supplyAsync(() -> new DepthBuffer(lamp, models, false), helper);
        this.models = models;
        view = new DepthBuffer(fine, models, true);
        shadows = new Shadows(view, light.join(), contactReachM, quality.taps, quality.patterns);
        this.quality = quality;
        toWorld = PointMaps.of(fine::unproject);
    }

    /**
     * Draws on the calling thread. A model whose pose is not finite is left out.
     *
     * @param contactReachM how far contact shading spreads: about half the size of a typical body
     */
    public static Picture render(List<Model> models, Camera camera, double contactReachM, Quality quality) {
        return render(models, camera, contactReachM, quality, Runnable::run);
    }

    /** The same, while a helper works out the shadows. */
    public static Picture render(
            List<Model> models, Camera camera, double contactReachM, Quality quality, Executor helper) {
        Renderer renderer = new Renderer(models, camera, contactReachM, quality, helper);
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
            litPixel = NONE;
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += BACKDROP;
            }
            return;
        }
        Finish finish = models.get(view.models[pixel]).finish();
        if (quality == Quality.STILL || sample == 0 || litPixel == NONE || !onOneFace(pixel, litPixel)) {
            light(x, y, sample % quality.patterns, finish);
            litPixel = pixel;
        }
        double tinted = diffuse * checker(x, y, finish.checkerM());
        sum[0] += compress(finish.color().red() * tinted + gloss);
        sum[1] += compress(finish.color().green() * tinted + gloss);
        sum[2] += compress(finish.color().blue() * tinted + gloss);
    }

    private void light(int x, int y, int pattern, Finish finish) {
        int first = 3 * (y * view.camera.width() + x);
        Vec3 normal = new Vec3(view.normals[first], view.normals[first + 1], view.normals[first + 2]).normalized();
        double keyLight = shadows.keyLight(x, y, pattern, normal);
        double skyLight = shadows.skyLight(x, y, pattern, normal);
        diffuse = lighting.diffuse(normal, keyLight, skyLight);
        gloss = lighting.gloss(normal, finish, keyLight, skyLight);
    }

    private boolean onOneFace(int first, int second) {
        return view.models[first] == view.models[second]
                && Math.abs(view.normals[3 * first] - view.normals[3 * second])
                                + Math.abs(view.normals[3 * first + 1] - view.normals[3 * second + 1])
                        < ONE_FACE_TURN;
    }

    private double checker(int x, int y, double sideM) {
        if (sideM == 0) {
            return 1;
        }
        double perSide = 1 / sideM;
        Vector3d point = toWorld.transformPosition(view.pointAt(x, y));
        long cell = (long) (point.x * perSide + CHECKER_ORIGIN) + (long) (point.y * perSide + CHECKER_ORIGIN);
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
