package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Keeps Scree from replacing or removing what it did not write. A pattern is a glob for names, after any subfolders, as
 * in {@code frames/*.png}. Failures are {@link InputException}s.
 */
public final class OwnFiles {
    private OwnFiles() {}

    /** Refuses, before long work, a folder in which someone else's file has one of the names that will be written. */
    public static void requireFree(Path folder, Collection<String> patterns) {
        requireReplaceable(matching(folder, patterns));
    }

    /** Removes those of Scree's files that match, and leaves all others. */
    public static void remove(Path folder, Collection<String> patterns) {
        remove(matching(folder, patterns));
    }

    /** Removes those of the files that are as Scree wrote them. */
    public static void remove(List<Path> files) {
        forEach(files, (ledger, file) -> {
            if (ledger.lists(file)) {
                Files.deleteIfExists(file);
            }
        });
    }

    /** Removes a subfolder of Scree's once no file is left in it. */
    public static void removeIfEmpty(Path folder) {
        if (matching(folder, "*").equals(List.of(folder.resolve(WriteLedger.NAME)))) {
            folder.resolve(WriteLedger.NAME).toFile().delete();
        }
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            folder.toFile().delete();
        }
    }

    /** Whether Scree wrote the file, and nobody has changed it since. */
    public static boolean isOwn(Path file) {
        try {
            return WriteLedger.read(folderOf(file)).lists(file);
        } catch (IOException | InputException unknown) {
            return false;
        }
    }

    /** Sorted by name. */
    public static List<Path> matching(Path folder, String pattern) {
        int slash = pattern.lastIndexOf('/');
        Path within = slash < 0 ? folder : folder.resolve(pattern.substring(0, slash));
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(within)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(within, pattern.substring(slash + 1))) {
                files.forEach(found::add);
            } catch (IOException failure) {
                throw UserFiles.unreadable(within, failure);
            }
        }
        Collections.sort(found);
        return found;
    }

    static List<Path> matching(Path folder, Collection<String> patterns) {
        return patterns.stream()
                .flatMap(pattern -> matching(folder, pattern).stream())
                .toList();
    }

    /** Refuses unless each file is absent, Scree's, or without content to lose. */
    public static void requireReplaceable(List<Path> files) {
        forEach(files, (ledger, file) -> {
            if (Files.isDirectory(file)) {
                throw InputException.in(file, "", "a folder is in the way", "Move it, or choose another --out");
            }
            boolean empty = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) == 0;
            if (!empty && !ledger.lists(file) && !isOwnByNow(file)) {
                throw InputException.in(
                        file,
                        "",
                        "it would be replaced, but Scree did not write it, or it has been changed since",
                        "Move it, or write somewhere else, as with --out");
            }
        });
    }

    /** Another run may have written the file since the ledger was read, and listed it first. */
    private static boolean isOwnByNow(Path file) throws IOException {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || WriteLedger.read(folderOf(file)).lists(file);
    }

    private interface Step {
        void take(WriteLedger ledger, Path file) throws IOException;
    }

    /** Visits the files that exist, and reads each folder's ledger once. */
    private static void forEach(List<Path> files, Step step) {
        Map<Path, WriteLedger> ledgers = new HashMap<>();
        for (Path file : files) {
            try {
                if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    WriteLedger ledger = ledgers.get(folderOf(file));
                    if (ledger == null) {
                        ledger = WriteLedger.read(folderOf(file));
                        ledger.shorten(folderOf(file));
                        ledgers.put(folderOf(file), ledger);
                    }
                    step.take(ledger, file);
                }
            } catch (NoSuchFileException gone) {
                // Another run of Scree has just removed it.
            } catch (IOException failure) {
                throw WholeFile.unwritable(file, failure);
            }
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
