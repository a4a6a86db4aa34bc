package dev.scree.particles;

import dev.scree.files.OwnFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Numbered files in a folder, from {@code 00000.EXTENSION}. */
public record FrameFiles(Path folder, String extension) {
    public Path file(int frame) {
        return folder.resolve(String.format(Locale.ROOT, "%05d.%s", frame, extension));
    }

    /** The {@linkplain OwnFiles pattern} of the frames in a subfolder. */
    public static String pattern(String subfolder, String extension) {
        return subfolder + "/[0-9][0-9][0-9][0-9][0-9]*." + extension;
    }

    /** Removes the frames of an earlier run. */
    public void clear() {
        OwnFiles.remove(folder, List.of(pattern(".", extension)));
    }
}
