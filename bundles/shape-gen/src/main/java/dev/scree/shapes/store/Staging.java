package dev.scree.shapes.store;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.stream.Stream;

/** A hidden folder where files that belong together wait until all are written. It goes away on failure and on Ctrl-C. */
final class Staging implements AutoCloseable {
    private static final String FIX = "Choose a folder that you can write to and that has room";

    private final Path folder;
    private final Path hidden;
    private final Thread onExit = new Thread(this::discard);

    Staging(Path folder) {
        this.folder = folder;
        try {
            hidden = Files.createTempDirectory(folder, ".scree-");
        } catch (IOException failure) {
            throw InputException.in(folder, "", "cannot write in this folder", FIX);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path draft(String name) {
        return hidden.resolve(name);
    }

    /** Moves the drafts to their final names. An exit waits for it, so that old and new files never stay mixed. */
    synchronized void publish(Collection<String> names) {
        names.forEach(name -> requireReplaceable(folder.resolve(name)));
        for (String name : names) {
            try {
                Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failure) {
                throw InputException.in(folder.resolve(name), "", "cannot replace it", FIX);
            }
        }
    }

    private static void requireReplaceable(Path file) {
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "", "a folder is in the way", "Move it, or choose another --out");
        }
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is running already, and finds nothing left to do.
        }
    }

    private synchronized void discard() {
        try (Stream<Path> drafts = Files.list(hidden)) {
            for (Path draft : drafts.toList()) {
                Files.deleteIfExists(draft);
            }
            Files.delete(hidden);
        } catch (IOException gone) {
            // Either it was discarded already, or the failure that led here is the one to report.
        }
    }
}
