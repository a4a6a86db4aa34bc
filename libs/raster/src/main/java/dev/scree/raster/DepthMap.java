package dev.scree.raster;

import java.util.List;

/** What a camera in perspective sees at the middle of each pixel, row by row from the top. */
public final class DepthMap {
    /** The model of a pixel that shows none. */
    public static final int NOTHING = -1;

    private final DepthBuffer buffer;

    public DepthMap(List<Model> models, Camera camera) {
        buffer = new DepthBuffer(camera, models, true);
    }

    /** Along the view's axis; infinite where there is nothing. */
    public float depthM(int pixel) {
        return (float) (-buffer.depths[pixel] * buffer.camera.metersPerPixel());
    }

    /** Its index in the list. */
    public int model(int pixel) {
        return buffer.depths[pixel] == DepthBuffer.EMPTY ? NOTHING : buffer.models[pixel];
    }
}
