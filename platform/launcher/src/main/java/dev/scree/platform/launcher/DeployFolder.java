package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import dev.scree.platform.spi.Folders;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The jars in the deploy folder, as checked private copies: the originals may change while their classes load. */
final class DeployFolder {
    private final Path folder;
    private final Path copies;
    private Map<Path, Entry> entries = Map.of();
    private int copyCount;

    /**
     * One state of a file.
     *
     * @param jar absent if the file is no usable bundle
     * @param fault why it is not, with the fix
     */
    record Entry(String stamp, @Nullable BundleJar jar, String fault) {}

    DeployFolder(Path folder, Path copies) {
        this.folder = folder;
        this.copies = copies;
    }

    /** What the last scan found, sorted by file. */
    Map<Path, Entry> entries() {
        return entries;
    }

    /** Looks again, and says whether anything has changed. */
    boolean scan() {
        Map<Path, Entry> found = new TreeMap<>();
        for (Path file : Folders.withExtension(folder, ".jar")) {
            String stamp = Folders.stamp(file);
            Entry known = entries.get(file);
            found.put(file, known != null && known.stamp().equals(stamp) ? known : copy(file, stamp));
        }
        boolean changed = !found.equals(entries);
        entries = found;
        return changed;
    }

    private Entry copy(Path file, String stamp) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return new Entry(stamp, null, "it is not a readable file. Check its permissions.");
        }
        Path copy = copies.resolve(++copyCount + "-" + file.getFileName());
        try {
            Files.createDirectories(copies);
            Files.copy(file, copy);
            Optional<BundleJar> jar = BundleJar.read(copy);
            if (jar.isEmpty()) {
                Folders.remove(copy);
                return new Entry(
                        stamp, null, "it has no Bundle-SymbolicName. Build it as an OSGi bundle, as bnd does.");
            }
            verifyChecksums(copy);
            return new Entry(stamp, jar.get(), "");
        } catch (IOException | IllegalArgumentException broken) {
            Folders.remove(copy);
            return new Entry(
                    stamp,
                    null,
                    "it is not a whole jar (" + Faults.cause(broken) + "). It is tried again when it changes.");
        }
    }

    private static void verifyChecksums(Path jar) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(jar)))) {
            while (in.getNextEntry() != null) {
                in.closeEntry();
            }
        }
    }
}
