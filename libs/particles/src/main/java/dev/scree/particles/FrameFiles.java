package dev.scree.particles;

import dev.scree.api.InputException;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Numbered files in a folder, from {@code 00000.EXTENSION}. */
public record FrameFiles(Path folder, String extension) {
    public Path file(int frame) {
        return folder.resolve(String.format(Locale.ROOT, "%05d.%s", frame, extension));
    }

    /** Deletes a frame and those that follow it, as a longer run leaves them. */
    public void deleteFrom(int frame) {
        int next = frame;
        try {
            while (Files.deleteIfExists(file(next))) {
                next++;
            }
        } catch (IOException failure) {
            throw InputException.in(
                    file(next),
                    "",
                    "cannot delete it (" + UserFiles.reason(failure) + ")",
                    "Delete it, or choose another folder");
        }
    }
}
