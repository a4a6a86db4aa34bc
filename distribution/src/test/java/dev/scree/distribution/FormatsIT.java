package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.jobs.ResultJson;
import dev.scree.platform.spi.Folders;
import dev.scree.replay.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each release stored still opens, its commands still run, and its JSON keys are still there. */
class FormatsIT {
    private static final Path SAMPLES = Path.of(System.getProperty("scree.root"), "distribution/src/test/formats");

    /** These hold what a run happened to measure or to set, which may change with the physics. */
    private static final List<String> OPEN_MAPS = List.of("settings", "notes");

    @TempDir
    Path folder;

    static List<Path> releases() {
        return Folders.list(SAMPLES, name -> name.matches("\\d.*"));
    }

    @Test
    void thisVersionHasItsSamples() {
        assertThat(releases()).contains(SAMPLES.resolve(System.getProperty("scree.version")));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theCommandsOfAReleaseRunOnItsFilesAndAnswerWithItsKeys(Path release) throws IOException {
        Scree scree = Scree.in(folder).with("SCREE_ETC", "etc");
        assertThat(scree.withProgram("cp", "-r").run(release + "/.", ".").status())
                .isZero();
        List<String> commands = Files.readAllLines(release.resolve("commands.txt"));
        StringBuilder script = new StringBuilder();
        for (int index = 0; index < commands.size(); index++) {
            script.append("scree:" + commands.get(index) + " --json > today" + index + ".json\n");
        }
        Scree.Outcome outcome = scree.runWithInput(script.toString(), "shell");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        for (int index = 0; index < commands.size(); index++) {
            JsonValue then = json(release.resolve("answers/" + (index + 1) + ".json"));
            JsonValue today = json(folder.resolve("today" + index + ".json"));
            assertThat(losses(then, today, commands.get(index).startsWith("inspect")))
                    .as(commands.get(index))
                    .isEmpty();
        }
        assertThat(Files.readString(folder.resolve("output/rice/instances.csv")))
                .startsWith(firstLine(release.resolve("pack-usdc/instances.csv")));
        assertThat(firstLine(folder.resolve("sweep/results.csv")).split(",", -1))
                .contains(firstLine(release.resolve("sweep/results.csv")).split(",", -1));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void replaysAndResultsOpenWhole(Path release) throws IOException {
        assertThat(ReplayFile.read(release.resolve("replay.json")).variants()).hasSize(1);
        List<JsonValue> results = new ArrayList<>(
                json(release.resolve("sweep/report.json")).get("results").items());
        try (Stream<Path> files = Files.walk(release.resolve("sweep/results"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                results.add(json(file).get("result"));
            }
        }
        assertThat(results).hasSize(4).allSatisfy(stored -> {
            Map<String, Object> again = ResultJson.write(ResultJson.read(stored));
            assertThat(again.keySet()).containsAll(stored.members().keySet());
            assertThat(again).containsEntry("status", "pass");
        });
    }

    @Test
    void aLostKeyAChangedKindAndAChangedValueAreCaught() {
        JsonValue then = JsonReader.parse("{\"a\": [{\"b\": 1, \"c\": 2, \"d\": 3}]}", folder);
        JsonValue today = JsonReader.parse("{\"a\": [{\"c\": \"2\", \"d\": 4, \"e\": 5}]}", folder);
        assertThat(losses(then, today, false)).containsExactly("/a/0/b", "/a/0/c");
        assertThat(losses(then, today, true)).containsExactly("/a/0/b", "/a/0/c", "/a/0/d");
    }

    private static List<String> losses(JsonValue then, JsonValue today, boolean sameValues) {
        List<String> losses = new ArrayList<>();
        compare("", then.plain(), today.plain(), sameValues, losses);
        return losses;
    }

    private static void compare(String place, Object then, Object today, boolean sameValues, List<String> losses) {
        if (then instanceof Map<?, ?> old && today instanceof Map<?, ?> now) {
            old.forEach((key, value) -> {
                if (!now.containsKey(key)) {
                    losses.add(place + "/" + key);
                } else if (!OPEN_MAPS.contains(key)) {
                    compare(place + "/" + key, value, now.get(key), sameValues, losses);
                }
            });
        } else if (then instanceof List<?> old && today instanceof List<?> now && now.size() >= old.size()) {
            // A list may gain items anywhere, so unless values count, its first item stands for all.
            for (int index = 0; index < (sameValues ? old.size() : Math.min(1, old.size())); index++) {
                compare(place + "/" + index, old.get(index), now.get(index), sameValues, losses);
            }
        } else if (then instanceof Number old && today instanceof Number now) {
            if (sameValues && Math.abs(old.doubleValue() - now.doubleValue()) > 1e-9 * Math.abs(old.doubleValue())) {
                losses.add(place);
            }
        } else if (sameValues ? !Objects.equals(then, today) : !isSameKind(then, today)) {
            losses.add(place);
        }
    }

    private static boolean isSameKind(Object then, Object today) {
        return then == null || (!(then instanceof List) && then.getClass().isInstance(today));
    }

    private static JsonValue json(Path file) throws IOException {
        return JsonReader.parse(Files.readString(file), file);
    }

    private static String firstLine(Path file) throws IOException {
        return Files.readAllLines(file).get(0);
    }
}
