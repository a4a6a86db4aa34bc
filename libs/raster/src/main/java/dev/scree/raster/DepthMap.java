package dev.scree.raster;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** What a camera in perspective sees at the middle of each pixel, row by row from the top. */
public final class DepthMap {
    /** The model of a pixel that shows none. */
    public static final int NOTHING = -1;

    private final List<Model> models;
    private final Camera camera;
    private final DepthBuffer buffer;

    public DepthMap(List<Model> models, Camera camera) {
        this.models = models;
        this.camera = camera;
        buffer = new DepthBuffer(camera, models, true);
    }

    /** The models that any pixel shows. */
    public List<Model> seen() {
        BitSet seen = new BitSet();
        IntStream.range(0, camera.width() * camera.height())
                .map(this::model)
                .filter(model -> model != NOTHING)
                .forEach(seen::set);
        return seen.stream().mapToObj(models::get).toList();
    }

    /** Along the view's axis; infinite where there is nothing. */
    public float depthM(int pixel) {
        return (float) (-buffer.depths[pixel] * camera.metersPerPixel());
    }

    /** Its index in the list. */
    public int model(int pixel) {
        return buffer.depths[pixel] == DepthBuffer.EMPTY ? NOTHING : buffer.models[pixel];
    }
}
