package dev.scree.render;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.JsonWriter;
import dev.scree.geometry.Bounds;
import dev.scree.raster.Camera;
import dev.scree.raster.DepthMap;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.Renderer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/** An asset through a pinhole camera: its picture, depths and ids. They show what the file holds, and nothing else. */
final class CameraShot {
    static final String DEPTH = "depth.npy";
    static final String IDS = "ids.npy";
    static final String CAMERA = "camera.json";

    private static final int FORMAT = 1;
    private static final long MOST_TRIANGLES = 1_000_000_000;

    /** Among more, shadows are too small to show their steps, or to miss those of grains that are out of sight. */
    private static final int FEW_MODELS = 300;

    private final CameraOptions options;
    private final AssetModels asset;
    private final Quat toFile;
    private final Vec3 eye;
    private final Vec3 target;
    private final Camera camera;
    private final List<Model> models = new ArrayList<>();
    private final List<Integer> ids = new ArrayList<>();

    CameraShot(Asset file, boolean colliders, CameraOptions options) {
        this.options = options;
        asset = new AssetModels(file, colliders, MOST_TRIANGLES);
        toFile = file.fileToScene().inverse();
        Bounds subject = asset.subjectBounds();
        int[] pixels = options.pixels();
        double focal = pixels[1] / 2.0 / Math.tan(Math.toRadians(options.fovDegrees() / 2));
        double size = subject.size().length();
        double fitting = size / 2 / Math.sin(Math.atan(Math.min(pixels[0], pixels[1]) / 2.0 / focal));
        target = options.target().map(file.fileToScene()::rotate).orElse(subject.center());
        eye = options.position()
                .map(file.fileToScene()::rotate)
                .orElse(target.plus(AssetPicture.VIEW.rotate(Vec3.UNIT_Z).times(fitting)));
        if (!(eye.minus(target).length() > 0)) {
            throw new InputException("The camera stands on what it looks at. Move --camera or --look-at.");
        }
        Vec3 back = eye.minus(target).normalized();
        // Shadows are worked out around the point in focus, which is at the asset and not at --look-at.
        double focusM = Math.max(eye.minus(subject.center()).dot(back), Math.min(size / 8, fitting));
        camera = new Camera(eye.minus(back.times(focusM)), upright(back), focusM / focal, pixels[0], pixels[1], focal);
        for (int index = 0; index < asset.parts().size(); index++) {
            for (Model model : asset.parts().get(index).modelsFor(camera)) {
                models.add(model);
                ids.add(index + 1);
            }
        }
    }

    /** Straight down, the picture has +X on its right. */
    private static Quat upright(Vec3 back) {
        Vec3 level = Vec3.UNIT_Z.cross(back);
        Vec3 right = level.length() > 1e-9 ? level.normalized() : Vec3.UNIT_X;
        return Quat.fromAxes(right, back.cross(right), back);
    }

    void save(String name, Album album, int threads) {
        Executor helper = threads > 1 ? work -> new Thread(work, "scree-camera").start() : Runnable::run;
        DepthMap map = new DepthMap(models, camera);
        double reachM = asset.contactReachM(camera);
        Picture picture = models.size() > FEW_MODELS
                ? Renderer.render(map.seen(), camera, reachM, Renderer.Quality.VIDEO, helper)
                : Renderer.render(models, camera, reachM, Renderer.Quality.STILL, helper);
        album.save(name, picture);
        if (options.depth) {
            album.add(
                    DEPTH,
                    file -> Npy.write(
                            file,
                            "f4",
                            camera.width(),
                            camera.height(),
                            pixel -> Float.floatToIntBits(map.depthM(pixel))));
        }
        if (options.ids) {
            album.add(
                    IDS,
                    file -> Npy.write(
                            file,
                            "i4",
                            camera.width(),
                            camera.height(),
                            pixel -> map.model(pixel) == DepthMap.NOTHING ? 0 : ids.get(map.model(pixel))));
        }
        album.add(CAMERA, file -> JsonWriter.save(parameters(), file));
    }

    /** As OpenCV has them: x to the right, y down, z ahead, and whole coordinates at the middles of pixels. */
    private Map<String, Object> parameters() {
        double focal = camera.focalPixels();
        double[] middle = {(camera.width() - 1) / 2.0, (camera.height() - 1) / 2.0};
        List<Vec3> columns = List.of(
                toFile.rotate(camera.rotation().rotate(Vec3.UNIT_X)),
                toFile.rotate(camera.rotation().rotate(Vec3.UNIT_Y)).times(-1),
                toFile.rotate(camera.rotation().rotate(Vec3.UNIT_Z)).times(-1),
                toFile.rotate(eye));
        List<double[]> pose = new ArrayList<>();
        IntStream.range(0, 3)
                .forEach(row -> pose.add(
                        columns.stream().mapToDouble(column -> column.get(row)).toArray()));
        pose.add(new double[] {0, 0, 0, 1});
        Map<String, String> prims = new LinkedHashMap<>();
        asset.parts().forEach(part -> prims.put(Integer.toString(prims.size() + 1), part.path()));
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("width", camera.width());
        json.put("height", camera.height());
        json.put("fovDeg", options.fovDegrees());
        json.put(
                "intrinsics",
                List.of(new double[] {focal, 0, middle[0]}, new double[] {0, focal, middle[1]}, new double[] {0, 0, 1
                }));
        json.put("positionM", toFile.rotate(eye));
        json.put("lookAtM", toFile.rotate(target));
        json.put("cameraToWorld", pose);
        json.put("ids", prims);
        return json;
    }
}
