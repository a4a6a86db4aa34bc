package dev.scree.distribution;

import com.sun.security.auth.module.UnixSystem;
import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the tests of sweeps share. */
final class Sweeps {
    private Sweeps() {}

    /** Writes {@code plan.json}: slope drops of a box at so many angles, in each of the engines. */
    static void planDrops(Path folder, int angles, String... engines) throws IOException {
        Files.copy(Path.of(Results.example("props/box.usda")), folder.resolve("box.usda"));
        JsonWriter.save(
                Map.of(
                        "assets",
                        "box.usda",
                        "suites",
                        "slope-drop",
                        "engines",
                        List.of(engines),
                        "settings",
                        Map.of(
                                "slope-drop.angleDeg",
                                IntStream.range(0, angles)
                                        .mapToObj(step -> 40 + step / 10.0)
                                        .toList())),
                folder.resolve("plan.json"));
    }

    /** The text of each stored result, by its file. It holds the job's wall time, so a repeat changes it. */
    static Map<Path, String> stored(Path out) {
        Map<Path, String> texts = new HashMap<>();
        for (Path part : Folders.list(out.resolve("results"), name -> !name.startsWith("."))) {
            Folders.withExtension(part, ".json").forEach(file -> texts.put(file, UserFiles.readText(file, 1)));
        }
        return texts;
    }

    /** The results without their wall times. */
    static List<String> verdicts(Scree.Outcome outcome) {
        return Results.of(outcome).all().stream()
                .map(result -> JsonWriter.line(result.plain())
                        .replaceAll("\"(seconds|steppingSeconds|nativeSeconds)\":[^,}]*", ""))
                .toList();
    }

    static int ran(Scree.Outcome outcome) {
        return (int) outcome.json().get("ran").number();
    }

    /** The words of a command that needs root. */
    static String[] asRoot(String... words) {
        return Stream.concat(isRoot() ? Stream.empty() : Stream.of("sudo", "-n"), Stream.of(words))
                .toArray(String[]::new);
    }

    /** The words that, under {@link #asRoot}, run what follows as the tests' own user again. */
    static List<String> asUser() {
        UnixSystem user = new UnixSystem();
        return List.of(
                "setpriv",
                "--clear-groups",
                "--reuid=" + user.getUid(),
                "--regid=" + user.getGid(),
                "env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "SCREE_CACHE=" + Scree.home().resolveSibling("cache"),
                "SCREE_JAVA_OPTS=" + Scree.QUICK_JAVA);
    }

    private static boolean isRoot() {
        return new UnixSystem().getUid() == 0;
    }
}
