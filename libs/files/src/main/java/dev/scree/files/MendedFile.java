package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Names what {@code scree fix} writes. */
public final class MendedFile {
    private static final String SUFFIX = "_fixed";

    private MendedFile() {}

    /** Makes the folder, and refuses a name that is taken by a part of the asset or by a file of the user's. */
    public static Path of(Asset asset, Path folder, String extension) {
        WholeFile.prepareFolder(folder);
        Path file = folder.resolve(
                String.valueOf(asset.file().getFileName()).replaceFirst("\\.[^.]*$", "") + SUFFIX + "." + extension);
        for (Path source : asset.layers()) {
            if (real(source).equals(real(file))) {
                throw InputException.in(
                        file, "", "it is a part of the asset, and would be replaced", "Choose another --out");
            }
        }
        OwnFiles.requireReplaceable(List.of(file));
        return file;
    }

    public static boolean isOne(Path file) {
        return String.valueOf(file.getFileName()).contains(SUFFIX + ".") && OwnFiles.isOwn(file);
    }

    /** The way from a folder to a file, with slashes, so that the two can be moved together. */
    public static String relative(Path folder, Path file) {
        Path absolute = file.toAbsolutePath();
        return real(folder)
                .relativize(real(absolute.resolveSibling(".")).resolve(absolute.getFileName()))
                .toString()
                .replace(File.separatorChar, '/');
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
