package dev.scree.urdf;

import dev.scree.api.InputException;
import dev.scree.files.XmlFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a URDF names, as ROS would and then as PyBullet would. */
final class PackagePaths {
    private static final Pattern PACKAGED =
            Pattern.compile("(?:(?:package|model):/+([^/]+)|(?:file://)?\\$\\(find ([^)]+)\\))/+(.*)");
    private static final List<String> PREFIXES = List.of("AMENT_PREFIX_PATH", "CMAKE_PREFIX_PATH", "CONDA_PREFIX");

    /** How deep packages lie in a workspace, and files in a package. */
    private static final int DEEPEST = 4;

    private final Path file;
    private final Map<String, Path> given;
    private final Map<String, String> environment;
    private final List<Path> above;
    private final Map<String, List<Path>> roots = new HashMap<>();

    PackagePaths(Path file, Map<String, Path> given, Map<String, String> environment) {
        this.file = file;
        this.given = given;
        this.environment = environment;
        above = Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .toList();
    }

    Optional<Path> find(String name) {
        try {
            Matcher packaged = PACKAGED.matcher(name);
            return (packaged.matches()
                            ? roots.computeIfAbsent(packageOf(packaged), this::rootsOf).stream()
                                    .map(root -> root.resolve(packaged.group(3)))
                            : Stream.concat(
                                            Stream.of(file.resolveSibling("")),
                                            above.stream().limit(DEEPEST))
                                    .map(folder -> folder.resolve(name.replaceFirst("^file://", ""))))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    /** What to do about a name that is not found. */
    String fix(String name) {
        Matcher packaged = PACKAGED.matcher(name);
        return packaged.matches()
                ? "Say where that package is, with --package " + packageOf(packaged)
                        + "=DIR, or check the path and its letter case"
                : "Check the path and its letter case. It starts from the file's folder, and only local files are read";
    }

    private static String packageOf(Matcher packaged) {
        return Objects.requireNonNullElse(packaged.group(1), packaged.group(2));
    }

    /** The user's word is final. A folder that is merely near the file comes last. */
    private List<Path> rootsOf(String name) {
        if (given.containsKey(name)) {
            return List.of(given.get(name));
        }
        return Stream.of(
                        above.stream().filter(folder -> isPackage(folder, name)),
                        above.stream().map(folder -> folder.resolve(name)),
                        foldersIn("ROS_PACKAGE_PATH").flatMap(folder -> packagesBelow(folder, name, DEEPEST)),
                        PREFIXES.stream().flatMap(this::foldersIn).map(prefix -> prefix.resolve("share")
                                .resolve(name)),
                        above.stream()
                                .filter(folder -> folder.endsWith("src"))
                                .limit(1)
                                .flatMap(workspace -> packagesBelow(workspace, name, DEEPEST)),
                        above.stream().limit(DEEPEST))
                .flatMap(Function.identity())
                .filter(Files::isDirectory)
                .toList();
    }

    private Stream<Path> foldersIn(String variable) {
        return Stream.of(environment.getOrDefault(variable, "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
    }

    private static Stream<Path> packagesBelow(Path folder, String name, int depth) {
        if (folder.endsWith(name) || isPackage(folder, name)) {
            return Stream.of(folder);
        }
        File[] inner = depth == 0 || Files.exists(folder.resolve("package.xml"))
                ? null
                : folder.toFile().listFiles(File::isDirectory);
        return inner == null
                ? Stream.empty()
                : Stream.of(inner).sorted().flatMap(each -> packagesBelow(each.toPath(), name, depth - 1));
    }

    private static boolean isPackage(Path folder, String name) {
        try {
            return XmlFile.read(folder.resolve("package.xml"))
                    .child("name")
                    .filter(stated -> stated.element().getTextContent().strip().equals(name))
                    .isPresent();
        } catch (InputException none) {
            return false;
        }
    }
}
