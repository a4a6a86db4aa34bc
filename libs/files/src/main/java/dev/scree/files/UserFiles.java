package dev.scree.files;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import dev.scree.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the text files that users bring, and words the ways in which that fails. */
public final class UserFiles {
    private static final int BYTES_PER_MEGABYTE = 1 << 20;
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** The decoder does not look at this many bytes at the end of its buffer. */
    private static final int UNREAD_TAIL = 6;

    private UserFiles() {}

    /**
     * The file's text without a byte order mark: UTF-8, UTF-16 with a mark, or failing those Windows-1252.
     *
     * @throws InputException if it is missing, unreadable or larger than the limit
     */
    public static String readText(Path file, int limitMegabytes) {
        requireFile(file);
        try (InputStream stream = Files.newInputStream(file)) {
            if (Files.size(file) > (long) limitMegabytes * BYTES_PER_MEGABYTE) {
                throw InputException.in(
                        file, "", "it is larger than the limit of " + limitMegabytes + " MB", "Use a smaller file");
            }
            byte[] bytes = stream.readAllBytes();
            StringWriter text = new StringWriter(bytes.length);
            new SmartEncodingInputStream(new ByteArrayInputStream(bytes), bytes.length + UNREAD_TAIL, WINDOWS, true)
                    .getReader()
                    .transferTo(text);
            return text.toString();
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    /** Refuses a path that is missing or is not a plain file. */
    public static void requireFile(Path file) {
        if (!Files.exists(file)) {
            throw InputException.in(file, "", "no such file", "Check the path");
        }
        if (!Files.isRegularFile(file)) {
            throw InputException.in(file, "", "it is not a plain file", "Name a file");
        }
    }

    /** The refusal for a file that the system would not read. */
    public static InputException unreadable(Path file, IOException failure) {
        return InputException.in(
                file, "", "cannot read it (" + reason(failure) + ")", "Check the path and its permissions");
    }

    /** The ending of a file's name, in lower case and without the dot; empty if it has none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Why the system refused, in a few words. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "an input or output error" : reason.toLowerCase(Locale.ROOT);
    }
}
