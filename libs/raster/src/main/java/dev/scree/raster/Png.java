package dev.scree.raster;

import dev.scree.api.InputException;
import dev.scree.files.WholeFile;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures as 8-bit RGB PNG files. */
public final class Png {
    private Png() {}

    /**
     * Writes the whole file or none of it.
     *
     * @throws InputException if it cannot be written
     */
    public static void write(Picture picture, Path file) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
        WholeFile.write(file, stream -> {
            // Given a plain stream, ImageIO would keep a copy in the temporary folder.
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(stream)) {
                ImageIO.write(image, "png", out);
            }
        });
    }
}
