package dev.scree.sweep.store;

import dev.scree.files.WholeFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Where a sweep keeps what. */
public record SweepFolder(Path root) {
    /** No draft that is still being written stays untouched for so long. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    /** Proves that the folder takes files, and removes the drafts that killed processes left. */
    public void prepare() {
        WholeFile.prepareFolder(results());
        removeOldDrafts(root);
        for (Path parent : List.of(results(), packs())) {
            entries(parent, "[!.]*").forEach(SweepFolder::removeOldDrafts);
        }
    }

    private static void removeOldDrafts(Path folder) {
        long limit = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        for (Path draft : entries(folder, ".scree-*")) {
            if (!Files.isSymbolicLink(draft) && draft.toFile().lastModified() < limit) {
                // A draft of a pack is a folder. One that cannot be removed does no harm.
                entries(draft, "*").forEach(part -> part.toFile().delete());
                draft.toFile().delete();
            }
        }
    }

    private static List<Path> entries(Path folder, String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(found::add);
            return found;
        } catch (IOException | DirectoryIteratorException noFolder) {
            return List.of();
        }
    }

    public Path results() {
        return root.resolve("results");
    }

    public Path packs() {
        return root.resolve("packs");
    }

    public Path slurm() {
        return root.resolve("slurm");
    }

    Path claims() {
        return root.resolve(".claims");
    }

    Path cancellation() {
        return root.resolve(".cancelled");
    }
}
