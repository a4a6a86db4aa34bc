package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import dev.scree.files.OwnFiles;
import dev.scree.files.UserFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The scenes that the page may open, and where it may save one. Paths are absolute.
 *
 * @param first the one that the studio was started with
 * @param drafts where tuning is kept until it is saved
 */
record SceneShelf(Path first, Path examples, Path own, Path drafts) {
    private static final int DEEPEST = 3;
    private static final int MOST_VISITED = 2000;
    private static final int LARGEST_MEGABYTES = 1;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ .+-]{0,99}");

    List<Path> scenes() {
        Set<Path> scenes = new LinkedHashSet<>(within(own, DEEPEST));
        Stream.of(drafts, examples).forEach(folder -> scenes.addAll(within(folder, 1)));
        scenes.add(first);
        return List.copyOf(scenes);
    }

    boolean isExample(Path scene) {
        return scene.startsWith(examples) || scene.startsWith(own.resolve("examples"));
    }

    /** Short, and without the folders that mean nothing to the user. */
    String nameOf(Path scene) {
        return (scene.startsWith(own) && !scene.startsWith(examples) ? own.relativize(scene) : scene.getFileName())
                .toString();
    }

    /** A draft goes on in its own file. Any other scene gets a new one, so that earlier tuning stays. */
    Path draftFor(Path scene) {
        return scene.startsWith(drafts) && OwnFiles.isOwn(scene) ? scene : unused(drafts, scene, "-unsaved");
    }

    /** The name to offer, which replaces nothing. */
    String nameToSave(Path scene) {
        return String.valueOf(unused(own, scene, "-tuned").getFileName());
    }

    private static Path unused(Path folder, Path scene, String ending) {
        String stem = String.valueOf(scene.getFileName()).replaceFirst("(?i)(-(unsaved|tuned)(-\\d+)?)?\\.json$", "");
        Path file = folder.resolve(stem + ending + ".json");
        for (int number = 2; Files.exists(file); number++) {
            file = folder.resolve(stem + ending + "-" + number + ".json");
        }
        return file;
    }

    /** @throws InputException unless it is a plain name */
    Path placeFor(String typed) {
        String name = typed.strip();
        if (!NAME.matcher(name).matches()) {
            throw new InputException("A scene cannot be named \"" + typed
                    + "\". Use up to 100 letters, digits, spaces, dots and dashes, with no folder.");
        }
        return own.resolve(name.toLowerCase(Locale.ROOT).endsWith(".json") ? name : name + ".json");
    }

    /** The nearest folders come first, so that a huge one does not hide them. Links to folders are not followed. */
    private static List<Path> within(Path folder, int deepest) {
        List<Path> visited = new ArrayList<>();
        List<Path> level = List.of(folder);
        for (int depth = 0; depth < deepest; depth++) {
            level = level.stream()
                    .filter(each -> each.equals(folder) || !Files.isSymbolicLink(each))
                    .flatMap(each -> Stream.of(
                                    Objects.requireNonNullElse(each.toFile().listFiles(), new File[0]))
                            .sorted())
                    .filter(each -> !each.isHidden())
                    .limit(MOST_VISITED - visited.size())
                    .map(File::toPath)
                    .toList();
            visited.addAll(level);
        }
        return visited.stream().filter(SceneShelf::isScene).toList();
    }

    private static boolean isScene(Path file) {
        try {
            if (!UserFiles.extension(file).equals("json") || !Files.isRegularFile(file)) {
                return false;
            }
            List<String> keys = JsonReader.read(file, LARGEST_MEGABYTES).members().keySet().stream()
                    .map(key -> key.toLowerCase(Locale.ROOT))
                    .toList();
            return keys.stream().anyMatch(key -> key.startsWith("sandbox"))
                    || (keys.stream().anyMatch(key -> key.startsWith("material"))
                            && keys.stream().anyMatch(key -> key.matches("(fill|emitter|grain(?!s$)).*")));
        } catch (InputException other) {
            return false;
        }
    }
}
