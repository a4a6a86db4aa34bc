package dev.scree.render;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Color;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.Renderer;
import dev.scree.raster.ScaleBar;
import java.util.ArrayList;
import java.util.List;

/** Photographs models on a plain floor, with a scale bar. */
final class Studio {
    /** The meshes of grains are fine, and their sharp edges are modelled. */
    static final double GRAIN_CREASE_DEGREES = 50;

    static final Finish FLOOR = Finish.of(new Color(0.68, 0.7, 0.73), 1);
    private static final double FILL = 0.84;
    private static final int MARGIN = 10;

    private Studio() {}

    static Camera framing(List<Model> subjects, Quat view, int width, int height) {
        return Camera.framing(subjects.stream().flatMap(Model::points), view, FILL, width, height);
    }

    static Picture shoot(List<Model> models, double floorHeightM, Camera camera, double contactReachM) {
        List<Model> all = new ArrayList<>(models);
        all.add(Model.plane(Pose.at(0, 0, floorHeightM), camera, FLOOR));
        Picture picture = Renderer.render(all, camera, contactReachM, Renderer.Quality.STILL);
        ScaleBar.draw(
                picture,
                camera.metersPerPixel(),
                camera.width() / 4.0,
                camera.width() - MARGIN,
                camera.height() - MARGIN);
        return picture;
    }
}
