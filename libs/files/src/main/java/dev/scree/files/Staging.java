package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A hidden folder where files that belong together wait until all are written. It goes away on failure and on Ctrl-C. */
public final class Staging implements AutoCloseable {
    private static final String FIX = "Choose a folder that you can write to and that has room";

    private static final String PREFIX = ".scree-";

    private final Path folder;
    private final Path hidden;
    private final Thread onExit = new Thread(this::discard);

    public Staging(Path folder) {
        this.folder = folder;
        try {
            hidden = Files.createTempDirectory(folder, PREFIX);
        } catch (IOException failure) {
            throw InputException.in(folder, "", "cannot write in this folder", FIX);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Whether a file is a draft in such a folder. */
    static boolean holds(Path file) {
        return StreamSupport.stream(file.spliterator(), false)
                .anyMatch(part -> part.toString().matches(Pattern.quote(PREFIX) + "\\d+"));
    }

    /** Where to write a file. Its name may lead through subfolders. */
    public Path draft(String name) {
        return hidden.resolve(name);
    }

    /** Moves the drafts to their final names. An exit waits for it, so that old and new files never stay mixed. */
    public synchronized void publish(Collection<String> names) {
        names.forEach(this::requireFolders);
        try {
            List<Path> changing = new ArrayList<>();
            for (String name : names) {
                if (WholeFile.differs(folder.resolve(name), draft(name))) {
                    changing.add(folder.resolve(name));
                }
            }
            OwnFiles.requireReplaceable(changing);
            for (String name : names) {
                Files.createDirectories(folder.resolve(name).toAbsolutePath().getParent());
                WriteLedger.add(folder.resolve(name), draft(name));
            }
            for (String name : names) {
                Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            throw InputException.in(folder, "", "cannot replace its files (" + UserFiles.reason(failure) + ")", FIX);
        }
    }

    private void requireFolders(String name) {
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            Path above = folder.resolve(name.substring(0, slash));
            if (Files.exists(above) && !Files.isDirectory(above)) {
                throw InputException.in(above, "", "a file is in the way", "Move it, or choose another --out");
            }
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
        try (Stream<Path> drafts = Files.walk(hidden)) {
            for (Path draft : drafts.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | UncheckedIOException gone) {
            // Either it was discarded already, or the failure that led here is the one to report.
        }
    }
}
