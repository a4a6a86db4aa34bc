package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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
            return decode(stream.readAllBytes());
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

    private static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
