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
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that they appear whole or not at all. Failures are {@link InputException}s that name the file. */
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
        } catch (IOException failure) {
            throw InputException.in(folder, "", "cannot write in this folder (" + UserFiles.reason(failure) + ")", FIX);
        }
    }

    /** Writes UTF-8 text. */
    public static void writeText(Path file, Content<Writer> content) {
        write(file, stream -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    /** Writes bytes through a buffered stream. */
    public static void write(Path file, Content<OutputStream> content) {
        writeDraft(file, draft -> {
            try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(draft), BUFFER_BYTES)) {
                content.writeTo(stream);
            }
        });
    }

    /** For writers that need to seek: the content creates a draft file, which then takes the final name. */
    public static void writeDraft(Path file, Content<Path> content) {
        Path draft = file.toAbsolutePath().resolveSibling(draftName());
        try {
            try {
                Files.createDirectories(draft.getParent());
                content.writeTo(draft);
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

    /** The refusal for a file that the system would not write. */
    public static InputException unwritable(Path file, IOException failure) {
        return InputException.in(file, "", "cannot write it (" + UserFiles.reason(failure) + ")", FIX);
    }

    private static String draftName() {
        return ".scree-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-"
                + ProcessHandle.current().pid() + ".part";
    }
}
