package dev.scree.studio;

import dev.scree.files.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The only folder whose files are served. It need not exist yet. */
record ReportFolder(Path path) {
    private static final int DEEPEST = 6;
    private static final int MOST_VISITED = 200_000;

    /** Its path is from the folder, with forward slashes. */
    record Page(String path, Instant modified) {}

    /** A plain file that is still inside the folder when {@code ..} and all links are resolved. */
    Optional<Path> find(String relative) {
        try {
            Path root = path.toRealPath();
            Path file = root.resolve(relative).normalize();
            return file.startsWith(root)
                    ? Optional.of(file.toRealPath()).filter(real -> real.startsWith(root) && Files.isRegularFile(real))
                    : Optional.empty();
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }

    /** The HTML files, newest first. Links are not followed, and what cannot be read is passed over. */
    List<Page> pages() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try {
            Finder finder = new Finder(path.toRealPath());
            Files.walkFileTree(finder.root, Set.of(), DEEPEST, finder);
            finder.pages.sort(Comparator.comparing(Page::modified).reversed().thenComparing(Page::path));
            return finder.pages;
        } catch (IOException failure) {
            throw UserFiles.unreadable(path, failure);
        }
    }

    private static final class Finder extends SimpleFileVisitor<Path> {
        private final Path root;
        private final List<Page> pages = new ArrayList<>();
        private int visited;

        Finder(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && UserFiles.extension(file).equals("html")) {
                pages.add(new Page(
                        root.relativize(file).toString().replace(File.separatorChar, '/'),
                        attributes.lastModifiedTime().toInstant()));
            }
            return ++visited < MOST_VISITED ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
        }
    }
}
