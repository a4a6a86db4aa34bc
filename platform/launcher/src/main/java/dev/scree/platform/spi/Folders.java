package dev.scree.platform.spi;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Lists and removes folders that other processes may be changing. */
public final class Folders {
    private Folders() {}

    /** The entries whose names pass the test, sorted; none if the folder cannot be read. */
    public static List<Path> list(Path folder, Predicate<String> name) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (name.test(entry.getFileName().toString())) {
                    found.add(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            return List.of();
        }
        Collections.sort(found);
        return found;
    }

    /** The entries with an extension, such as {@code .jar}, in any letter case. Hidden ones are editors' drafts. */
    public static List<Path> withExtension(Path folder, String extension) {
        return list(
                folder,
                name -> !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(extension));
    }

    /** Removes as much of a file or a folder as it can, follows no link, and says whether all is gone. */
    public static boolean remove(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            list(path, name -> true).forEach(Folders::remove);
        }
        try {
            Files.deleteIfExists(path);
            return true;
        } catch (IOException kept) {
            return false;
        }
    }

    /** Text that changes whenever the file does. */
    public static String stamp(Path file) {
        try {
            return Files.readAttributes(file, "size,lastModifiedTime,fileKey").toString();
        } catch (IOException gone) {
            return "";
        }
    }
}
