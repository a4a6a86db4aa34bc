package dev.scree.files;

import dev.scree.api.InputException;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that they appear whole or not at all, and replace only {@linkplain OwnFiles Scree's own}. Failures are {@link InputException}s that name the file. */
public final class WholeFile {
    private static final String FIX = "Choose a folder that you can write to and that has room";
    private static final int BUFFER_BYTES = 1 << 16;

    private WholeFile() {}

    /** Fills a target, and may fail as files do. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T target) throws IOException;
    }

    /** Makes the folder and proves that it takes files. Call it before long work, so that a refusal comes at once. */
    public static void prepareFolder(Path folder) {
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createFile(folder.resolve(draftName())));
            UnlistedOutput.adopt(folder);
        } catch (IOException failure) {
            throw InputException.in(folder, "", "cannot write in this folder (" + UserFiles.reason(failure) + ")", FIX);
        }
    }

    /** Writes UTF-8 text. */
    public static void writeText(Path file, Content<Writer> content) {
        writeDraft(file, streamed(encoded(content)));
    }

    /** For a store that many machines share, and in which only Scree makes up names. It replaces whatever is there. */
    public static void writeIntoStore(Path file, Content<Writer> content) {
        writeDraft(file, streamed(encoded(content)), false);
    }

    private static Content<OutputStream> encoded(Content<Writer> content) {
        return stream -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            content.writeTo(writer);
            writer.flush();
        };
    }

    /** Writes bytes through a buffered stream. */
    public static void write(Path file, Content<OutputStream> content) {
        writeDraft(file, streamed(content));
    }

    private static Content<Path> streamed(Content<OutputStream> content) {
        return draft -> {
            try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(draft), BUFFER_BYTES)) {
                content.writeTo(stream);
            }
        };
    }

    /** For writers that need to seek: the content creates a draft file, which then takes the final name. */
    public static void writeDraft(Path file, Content<Path> content) {
        writeDraft(file, content, !Staging.holds(file));
    }

    private static void writeDraft(Path file, Content<Path> content, boolean guarded) {
        Path draft = file.toAbsolutePath().resolveSibling(draftName());
        try {
            try {
                Files.createDirectories(draft.getParent());
                content.writeTo(draft);
                if (guarded) {
                    OwnFiles.requireReplaceable(differs(file, draft) ? List.of(file) : List.of());
                    WriteLedger.add(file, draft);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                if (Files.exists(draft)) {
                    Files.delete(draft);
                }
            }
        } catch (IOException failure) {
            throw unwritable(file, failure);
        } catch (UncheckedIOException failure) {
            throw unwritable(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Nothing is lost where a file is replaced by its equal. */
    static boolean differs(Path file, Path draft) throws IOException {
        try {
            return !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    || Files.size(file) != Files.size(draft)
                    || Files.mismatch(file, draft) >= 0;
        } catch (NoSuchFileException gone) {
            return true;
        }
    }

    /** The refusal for a file that the system would not write. */
    public static InputException unwritable(Path file, IOException failure) {
        return InputException.in(file, "", "cannot write it (" + UserFiles.reason(failure) + ")", FIX);
    }

    private static String draftName() {
        return ".scree-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-"
                + ProcessHandle.current().pid() + ".part";
    }
}
