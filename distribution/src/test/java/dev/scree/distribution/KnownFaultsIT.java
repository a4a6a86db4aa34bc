package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference files on which a verdict or a figure is easy to get wrong. */
@Tag("shared")
class KnownFaultsIT {
    private static final Path FAULTS = Path.of(System.getProperty("scree.shared"), "faults");

    @TempDir
    Path folder;

    private Scree.Outcome run(String command, String file, String... more) {
        return new InProcess(folder)
                .run(Stream.concat(Stream.of(command, FAULTS.resolve(file).toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    /** The table gives the least verdict, and a pattern for a finding. A pass may have warnings. */
    @Test
    void theTableOfLintVerdictsHolds() throws IOException {
        Results results = Results.of(run("check", "assets", "--suite=lint", "--json"));
        List<String[]> rows = Files.readAllLines(FAULTS.resolve("lint.csv")).stream()
                .map(line -> line.split(",", -1))
                .toList();

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            JsonValue result = results.where("asset", row[0]).all().get(0);
            if (row[1].equals("pass")) {
                assertThat(result.get("status").text()).as(row[0]).isEqualTo("pass");
            } else {
                assertThat(result.get("checks").items().stream()
                                .filter(check -> row[1].equals("warn")
                                        || check.get("status").text().equals("fail"))
                                .map(check -> check.get("cause").text() + " "
                                        + check.get("fix").text()))
                        .as(row[0])
                        .anyMatch(Pattern.compile(row[2], Pattern.CASE_INSENSITIVE)
                                .asPredicate());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"card", "screw_1mm_in_mm", "beach_ball", "barrel_lying", "scene_one_anchor", "mesh_merge_sibling"
            })
    void aSoundAssetPassesEverywhere(String name) {
        assertThat(Results.of(run("check", "assets/" + name + ".usda", "--json"))
                        .notPassed())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "order_specializes, 7 kg",
        "expression_variant, 50 kg",
        "relocates_unused, 8000 kg",
        "builtin_apis, 5 kg",
        "newton_silent, 0.246"
    })
    void aMassIsReadAsItsMakersReadIt(String name, String mass) {
        assertThat(run("inspect", "assets/" + name + ".usda").out()).contains(" " + mass);
    }

    @Test
    void ofTheJointedAssetsOnlyTheBrokenDriveFails() {
        Results results = Results.of(run("check", "joints", "--json"));

        assertThat(results.texts("status")).doesNotContain("error");
        assertThat(results.where("status", "fail").texts("asset"))
                .hasSize(Results.engines().size() + 1)
                .allMatch(asset -> asset.endsWith("broken_drive.usda"));
    }

    @ParameterizedTest
    @CsvSource({
        "stacked_hinges, 0.3, 1, 0.294",
        "one_sided_limit, 1, 0, 0",
        "one_sided_limit, 1, 1, 0",
        "kinematic_door, 1, 0, 0",
        "conveyor, 1, 0, 0",
        "conveyor, 1, 1, 0.898"
    })
    void aJointedBodyMovesAsFarAsItShould(String name, String seconds, int body, double distanceM) {
        for (String settings : List.of("stock", "tuned")) {
            assertThat(run(
                                    "simulate",
                                    "joints/" + name + ".usda",
                                    "--seconds",
                                    seconds,
                                    "--settings",
                                    settings,
                                    "--json")
                            .json()
                            .get("runs")
                            .items())
                    .hasSize(Results.engines().size())
                    .allSatisfy(each -> assertThat(each.get("bodies")
                                    .items()
                                    .get(body)
                                    .get("distanceM")
                                    .number())
                            .as(each.get("engine").text() + " " + settings)
                            .isCloseTo(distanceM, within(0.02)));
        }
    }

    @Test
    void aBallRestsInTheCornerOfADecomposedAngle() {
        assertThat(run("simulate", "assets/notch.usda", "--seconds=1")
                        .out()
                        .lines()
                        .filter(line -> line.contains("/World/Ball")))
                .hasSize(Results.engines().size())
                .allSatisfy(line -> assertThat(Double.parseDouble(line.strip().split(" +", -1)[4]))
                        .isCloseTo(0.08, within(0.001)));
    }

    @Test
    void aPileMeasuresConcaveBodiesAndShowsTunnelling() {
        assertThat(Results.of(run("check", "assets/concave_overlap.usda", "--suite=pile", "--json"))
                        .texts("reason"))
                .allMatch(reason -> reason.startsWith("overlap: Grains start inside"));
        assertThat(run("check", "assets/rice_on_plate.usda", "--suite=pile", "--as-authored")
                        .out())
                .contains("tunnelled");
    }

    @ParameterizedTest
    @CsvSource({
        "um_title, 0, d50 0.421 mm",
        "um_unitcol, 0, d50 0.421 mm",
        "inch, 0, d50 0.421 mm",
        "um_question, 2, ?m",
        "mass_passing_only, 2, masses",
        "volume_pct, 2, own share"
    })
    void aSieveCurveIsReadInItsUnitOrRefused(String name, int status, String text) {
        Scree.Outcome outcome = new InProcess(folder)
                .run(
                        "generate",
                        "beach_sand",
                        "--shapes=3",
                        "--copies=30",
                        "--sieve",
                        FAULTS.resolve("sieves/" + name + ".csv").toString());

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.out() + outcome.err()).contains(text);
    }
}
