package dev.scree.render.video;

import dev.scree.files.WholeFile;
import dev.scree.raster.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Node;

/** Writes a looping GIF, with a palette for each frame. */
final class Gif {
    private static final int HUNDREDTHS_PER_FRAME = 100 / Clip.FPS;
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private Gif() {}

    static void write(Clip clip, Path file) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        WholeFile.write(file, stream -> {
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(stream)) {
                writer.setOutput(out);
                writer.prepareWriteSequence(null);
                for (int index = 0; index < clip.frames(); index++) {
                    BufferedImage image = indexed(clip.frame(index));
                    writer.writeToSequence(new IIOImage(image, null, timing(writer, image, index == 0)), null);
                    out.flush();
                }
                writer.endWriteSequence();
            }
        });
    }

    private static BufferedImage indexed(Picture frame) {
        GifPalette palette = new GifPalette(frame);
        IndexColorModel colors = new IndexColorModel(Byte.SIZE, GifPalette.COLORS, palette.table(), 0, false);
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, colors);
        image.getRaster().setDataElements(0, 0, frame.width(), frame.height(), palette.indices());
        return image;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
        child(root, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");
        child(root, "GraphicControlExtension").setAttribute("delayTime", Integer.toString(HUNDREDTHS_PER_FRAME));
        if (first) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(LOOP_FOR_EVER);
            Node extensions = root.appendChild(new IIOMetadataNode("ApplicationExtensions"));
            extensions.appendChild(loop);
        }
        metadata.setFromTree(format, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.getElementsByTagName(name).item(0);
    }
}
