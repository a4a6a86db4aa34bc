package dev.scree.render;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Quat;
import dev.scree.geometry.Bounds;
import dev.scree.raster.Camera;
import dev.scree.raster.Lettering;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;

/** A scene on the studio's floor, with its name and a scale bar. */
final class AssetPicture {
    static final Quat VIEW = Camera.lookingFrom(-55, 28);

    private static final int WIDTH = 1200;
    private static final int HEIGHT = 900;
    private static final long MOST_TRIANGLES = 50_000_000;
    /** Keeps the studio's floor from showing through a ground of no thickness, in pixels. */
    private static final double FLOOR_GAP = 0.5;

    private AssetPicture() {}

    static Picture of(Asset asset, boolean colliders) {
        AssetModels models = new AssetModels(asset, colliders, MOST_TRIANGLES);
        Camera camera = Studio.framing(models.framed(), VIEW, WIDTH, HEIGHT);
        double floorM =
                Bounds.of(models.all().stream().flatMap(Model::points)).min().z() - FLOOR_GAP * camera.metersPerPixel();
        Picture picture = Studio.shoot(models.all(), floorM, camera, models.contactReachM(camera));
        Lettering.TITLE.draw(
                picture, Lettering.TITLE.fitted(String.valueOf(asset.file().getFileName()), WIDTH - 40), 20, 38);
        return picture;
    }
}
