package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateIT {
    @TempDir
    Path folder;

    @Test
    void theRampExampleGivesItsTwelveOutcomesInEveryEngine() {
        InProcess scree = new InProcess(folder);
        Map<String, List<Double>> combined = Map.of(
                "average",
                List.of(0.25, 0.4, 0.65),
                "min",
                List.of(0.1, 0.4, 0.4),
                "multiply",
                List.of(0.04, 0.16, 0.36),
                "max",
                List.of(0.4, 0.4, 0.9));
        Scree.Outcome simulate = scree.run(
                "simulate",
                Results.example("ramp.usda"),
                "--seconds",
                "0.5",
                "--friction-combine",
                "average,min,multiply,max",
                "--record",
                "ramp.json",
                "--ghost",
                "--json");
        List<JsonValue> runs = simulate.json().get("runs").items();
        assertThat(runs).hasSize(4 * Results.engines().size());
        double slope = Math.toRadians(25);
        for (JsonValue run : runs) {
            for (int cube = 0; cube < 3; cube++) {
                JsonValue body = run.get("bodies").items().get(cube);
                double friction =
                        combined.get(run.get("frictionCombine").text()).get(cube);
                double expected = Math.max(0, 9.81 * (Math.sin(slope) - friction * Math.cos(slope)) * 0.5 * 0.5 / 2);
                assertThat(body.get("endM")
                                .vector()
                                .minus(body.get("startM").vector())
                                .length())
                        .as(run.get("engine").text() + " at " + friction)
                        .isCloseTo(expected, within(expected > 0 ? 0.03 * expected : 0.005));
            }
        }
        List<JsonValue> variants =
                JsonReader.read(folder.resolve("ramp.json")).get("variants").items();
        assertThat(variants).hasSameSizeAs(runs);
        assertThat(variants.get(1).get("label").text()).endsWith("friction_combine=\"min\"");
        assertThat(variants.get(1).get("frames").number()).isEqualTo(16);
        assertThat(variants.get(4).get("ghost").flag()).isTrue();
        assertThat(simulate.json().get("written").items().get(1).text()).endsWith("ramp.html");
        assertThat(folder.resolve("ramp.html")).content().contains("id=\"lone-replay\"");
    }

    @ParameterizedTest
    @CsvSource({
        "sand, sand/storm.json, --frames=1 --record=replay",
        "sand, sand/storm.json, --frames=1 --record=gif",
        "soft, soft/three-particles.json, --threads=1"
    })
    void whateverRecordsAReplayWritesAPageAndSaysSo(String command, String example, String options) {
        Scree.Outcome outcome = new InProcess(folder)
                .run(Stream.concat(
                                Stream.of(command, Results.example(example), "--out=out"),
                                Stream.of(options.split(" ")))
                        .toArray(String[]::new));
        assertThat(outcome.out()).as(outcome.err()).contains("replay.html");
        assertThat(folder.resolve("out/replay.html")).content().contains("id=\"lone-replay\"");
    }

    @Test
    void aStageWithYUpFallsDownItsOwnYInMetres() {
        JsonValue json = new InProcess(folder)
                .run(
                        "simulate",
                        Results.example("props/carton_y_up_cm.usda"),
                        "--engine",
                        "physx",
                        "--seconds",
                        "1",
                        "--json")
                .json();
        JsonValue body = json.get("bodies").items().get(0);
        assertThat(json.get("engine").text()).isEqualTo("physx");
        assertThat(body.get("velocityMps").numbers()).containsExactly(new double[] {0, -9.81, 0}, within(1e-3));
        assertThat(body.get("endM").vector().y()).isCloseTo(-4.905, withinPercentage(1));
    }

    @Test
    void everyEngineConformsUntilItIsLeftToItsOwnContacts() {
        InProcess scree = new InProcess(folder);
        Results conforming = Results.of(scree.run("conformance", "--json"));
        assertThat(conforming.notPassed()).isEmpty();
        assertThat(conforming.all()).allSatisfy(result -> assertThat(
                        new Results(result.get("checks").items()).texts("status"))
                .containsOnly("pass"));
        assertThat(scree.run("conformance", "--engine", "bullet", "--native-contacts")
                        .status())
                .isEqualTo(1);
    }
}
