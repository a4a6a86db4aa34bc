package dev.scree.files;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what was made of files while they stay as they are and memory allows, since each job reads its asset anew. */
public final class FileCache<T> {
    private static final int MOST_FILES = 500;
    private static final long MOST_BYTES = 150L << 20;

    private record Stamp(Path file, long size, FileTime modified, @Nullable Object inode) {}

    private final Map<List<Stamp>, SoftReference<T>> kept = new LinkedHashMap<>(16, 0.75f, true);

    public FileCache() {}

    /** What was or is now made of these files. */
    public synchronized T of(Collection<Path> files, Supplier<T> make) {
        List<Stamp> key = files.stream().map(FileCache::stamp).toList();
        T value = Optional.ofNullable(kept.get(key)).map(SoftReference::get).orElseGet(make);
        kept.put(key, new SoftReference<>(value));
        while (kept.size() > MOST_FILES || (kept.size() > 1 && bytes() > MOST_BYTES)) {
            kept.remove(kept.keySet().iterator().next());
        }
        return value;
    }

    private long bytes() {
        return kept.keySet().stream()
                .flatMap(List::stream)
                .mapToLong(Stamp::size)
                .sum();
    }

    private static Stamp stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(file.toAbsolutePath(), now.size(), now.lastModifiedTime(), now.fileKey());
        } catch (IOException failure) {
            throw UserFiles.unreadable(file, failure);
        }
    }
}
