package dev.scree.sweep.store;

import dev.scree.api.UncheckableException;
import dev.scree.files.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Tells a run that its sweep was cancelled after it began. Each cancellation writes a new token, so no clock is trusted. */
public final class Cancellation {
    private final Path file;
    private final String tokenAtStart;

    public Cancellation(SweepFolder sweep) {
        file = sweep.cancellation();
        tokenAtStart = token();
    }

    public static void request(SweepFolder sweep) {
        WholeFile.writeIntoStore(sweep.cancellation(), text -> text.write(UUID.randomUUID() + "\n"));
    }

    public boolean isRequested() {
        String token = token();
        return !token.isEmpty() && !token.equals(tokenAtStart);
    }

    /** Throws an {@link UncheckableException} once the sweep is cancelled. */
    public void check() {
        if (isRequested()) {
            throw new UncheckableException("The sweep was cancelled. Its results are kept; run it again to go on.");
        }
    }

    private String token() {
        try {
            return Files.readString(file);
        } catch (IOException neverCancelled) {
            return "";
        }
    }
}
