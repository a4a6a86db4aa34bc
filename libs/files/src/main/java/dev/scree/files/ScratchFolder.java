package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A private temporary folder, made on first use and removed with all that it holds. */
public final class ScratchFolder implements AutoCloseable {
    private @Nullable Path folder;

    public ScratchFolder() {}

    public Path path() {
        if (folder == null) {
            try {
                folder = Files.createTempDirectory("scree-");
            } catch (IOException failure) {
                throw new InputException(
                        "Cannot make a temporary folder (" + UserFiles.reason(failure)
                                + "). Point TMPDIR at one that has room.",
                        failure);
            }
        }
        return folder;
    }

    @Override
    public void close() {
        if (folder != null) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            } catch (IOException failure) {
                throw UserFiles.unreadable(folder, failure);
            }
        }
    }
}
