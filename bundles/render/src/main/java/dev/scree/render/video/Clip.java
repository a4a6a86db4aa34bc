package dev.scree.render.video;

import dev.scree.raster.Picture;

/** Frames of one size, made as they are asked for. */
interface Clip {
    /** A whole number of a GIF's hundredths of a second. */
    int FPS = 20;

    int frames();

    Picture frame(int index);
}
