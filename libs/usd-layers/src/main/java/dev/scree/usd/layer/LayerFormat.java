package dev.scree.usd.layer;

import dev.scree.api.InputException;
import dev.scree.files.WholeFile;
import dev.scree.usd.layer.crate.CrateWriter;
import dev.scree.usd.layer.text.TextWriter;
import java.nio.file.Path;
import java.util.Locale;

/** The file formats that a layer can be written in. */
public enum LayerFormat {
    USDA,
    USDC,
    /** A package whose only entry is the layer as usdc. */
    USDZ;

    /** The file name ending, without the dot. */
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Writes the whole file or none of it. The same layer gives the same bytes. Lazy arrays are held one at a time.
     *
     * @throws InputException if the file cannot be written
     * @throws IllegalArgumentException if the layer holds {@link Marker#UNREAD} or an object that is no USD value
     */
    public void write(Layer layer, Path file) {
        switch (this) {
            case USDA -> WholeFile.write(file, stream -> TextWriter.write(layer, stream));
            case USDC -> WholeFile.writeDraft(file, draft -> CrateWriter.write(layer, draft));
            case USDZ -> WholeFile.writeDraft(file, draft -> PackageWriter.write(layer, draft));
        }
    }
}
