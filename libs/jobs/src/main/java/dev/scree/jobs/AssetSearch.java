package dev.scree.jobs;

import dev.scree.api.InputException;
import dev.scree.api.asset.AssetReader;
import dev.scree.files.AssetFile;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists the assets that files and folders stand for. In a folder, a file that another one uses is not an asset. */
public final class AssetSearch {
    private static final int DEEPEST = 64;
    private static final int NAMED_IN_A_NOTE = 3;

    private final List<AssetReader> readers;

    public AssetSearch(List<AssetReader> readers) {
        this.readers = readers;
    }

    /** Each asset once, in the order of the paths, and by name within a folder. */
    public List<Path> find(List<Path> paths, List<String> notes) {
        Map<Path, Path> assets = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw InputException.in(path, "", "no such file or folder", "Check the path");
            }
            (Files.isDirectory(path) ? assetsIn(path, notes) : List.of(path))
                    .forEach(file -> assets.putIfAbsent(identity(file), file));
        }
        return List.copyOf(assets.values());
    }

    private List<Path> assetsIn(Path folder, List<String> notes) {
        List<Path> found = walk(folder);
        List<Path> files = AssetFile.foremost(found, readers);
        if (files.isEmpty()) {
            throw InputException.in(
                    folder,
                    "",
                    "no asset is in this folder or below it",
                    "Name a folder that holds USD, URDF, MJCF or mesh files");
        }
        Map<Path, Set<Path>> uses = new HashMap<>();
        for (Path file : files) {
            uses.put(
                    identity(file),
                    ServiceLookup.readerOf(file, readers).dependencies(file).stream()
                            .map(AssetSearch::identity)
                            .collect(Collectors.toSet()));
        }
        // Files that use each other are all kept, or a cycle would hide itself.
        Set<Path> served = new HashSet<>();
        uses.forEach((user, used) -> used.stream()
                .filter(layer -> !uses.getOrDefault(layer, Set.of()).contains(user))
                .forEach(served::add));
        List<Path> layers =
                files.stream().filter(file -> served.contains(identity(file))).toList();
        if (!layers.isEmpty()) {
            String examples =
                    layers.stream().limit(NAMED_IN_A_NOTE).map(Path::toString).collect(Collectors.joining(", "));
            notes.add("Judged only as parts of the assets that use them: " + examples
                    + (layers.size() > NAMED_IN_A_NOTE ? " and " + (layers.size() - NAMED_IN_A_NOTE) + " more." : "."));
        }
        Set<Path> taken = Set.copyOf(files);
        long loose = found.stream()
                .filter(file -> !taken.contains(file)
                        && !served.contains(identity(file))
                        && AssetFile.roleOf(file, readers) == AssetReader.Role.MESH)
                .count();
        if (loose > 0) {
            notes.add("Mesh files in " + folder + " that are left out, as it holds other assets: " + loose
                    + ". Name those that are to be checked.");
        }
        return files.stream().filter(file -> !served.contains(identity(file))).toList();
    }

    private List<Path> walk(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    return isHidden(inner) && !inner.equals(folder)
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (!isHidden(file)
                            && ServiceLookup.findFor(file, readers, AssetReader::extensions)
                                    .isPresent()) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    // Another process may remove a file, such as a draft, between its listing and its visit.
                    if (failure instanceof FileSystemLoopException || failure instanceof NoSuchFileException) {
                        return FileVisitResult.CONTINUE;
                    }
                    throw UserFiles.unreadable(file, failure);
                }
            });
        } catch (IOException failure) {
            throw UserFiles.unreadable(folder, failure);
        }
        Collections.sort(files);
        return files;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            return file.toAbsolutePath().normalize();
        }
    }
}
