package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonValue;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks things up in what {@code check --json} prints. */
record Results(List<JsonValue> all) {
    static Results of(Scree.Outcome outcome) {
        return new Results(outcome.json().get("results").items());
    }

    /** A file or folder of the checkout's examples, as an argument. */
    static String example(String name) {
        return Path.of(System.getProperty("scree.root"), "examples", name).toString();
    }

    /** The engines that a default run uses: all three, unless MuJoCo was not built and may be missing. */
    static List<String> engines() {
        List<String> available = new InProcess(Path.of(""))
                .run("engines", "--json").json().items().stream()
                        .filter(engine -> engine.get("available").flag()
                                && engine.get("capabilities").items().stream()
                                        .anyMatch(
                                                capability -> capability.text().equals("hull")))
                        .map(engine -> engine.get("id").text())
                        .toList();
        assertThat(available).contains("physx", "bullet");
        if (Boolean.getBoolean("scree.requireMujoco")) {
            assertThat(available).contains("mujoco");
        }
        return available;
    }

    Results where(String key, String ending) {
        return new Results(all.stream()
                .filter(result -> result.get(key).text().endsWith(ending))
                .toList());
    }

    List<String> texts(String key) {
        return all.stream().map(result -> result.get(key).text()).toList();
    }

    /** One line for each result that did not pass, for an assertion's message. */
    List<String> notPassed() {
        return all.stream()
                .filter(result -> !result.get("status").text().equals("pass"))
                .map(result -> Stream.of("asset", "suite", "engine", "reason")
                        .map(key -> result.get(key).text())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
