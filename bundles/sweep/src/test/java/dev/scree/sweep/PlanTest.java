package dev.scree.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which jobs a plan stands for. */
class PlanTest {
    private static final String TINY = "'shapes': 1, 'copies': 1, 'cells': 16, 'engines': 'light'";

    private Bench bench;

    @BeforeEach
    void makeAssets(@TempDir Path folder) throws IOException {
        bench = new Bench(folder);
        bench.ball("props/a.usda", 1);
        bench.ball("props/b.usda", 2);
    }

    @Test
    void aSettingMultipliesOnlyTheJobsThatItBearsOn() throws Exception {
        assertThat(
                        bench.sweep(
                                "'assets': 'props/a.usda', 'settings': {'Heavy.STEPS': [1, 2, 2.0], 'slope-drop': {'angleDeg': [10, 20]}}"))
                .map(Bench::line)
                .containsExactly(
                        "a.usda {} lint",
                        "a.usda {slope-drop.angleDeg=10.0} slope-drop light",
                        "a.usda {heavy.steps=1, slope-drop.angleDeg=10.0} slope-drop heavy",
                        "a.usda {slope-drop.angleDeg=20.0} slope-drop light",
                        "a.usda {heavy.steps=1, slope-drop.angleDeg=20.0} slope-drop heavy",
                        "a.usda {heavy.steps=2, slope-drop.angleDeg=10.0} slope-drop heavy",
                        "a.usda {heavy.steps=2, slope-drop.angleDeg=20.0} slope-drop heavy");
        Job last = bench.ran.get(6);
        assertThat(last.simulation().engineSettings().count("steps", 0)).isEqualTo(2);
        assertThat(last.suiteSettings().number("angleDeg", 0)).isEqualTo(20);
    }

    @Test
    void theOptionsOfASimulationAreSweptToo() throws Exception {
        assertThat(
                        bench.sweep(
                                "'suites': 'conformance', 'engines': 'light', 'tuning': ['tuned', 'As_Authored'], 'frictionScale': 0.5"))
                .map(Bench::line)
                .containsExactly("{tuning=tuned} conformance light", "{tuning=as-authored} conformance light");
        assertThat(bench.ran).map(job -> job.simulation().tuning()).containsExactly(Tuning.TUNED, Tuning.AS_AUTHORED);
        assertThat(bench.ran).allMatch(job -> job.simulation().frictionScale() == 0.5);
    }

    @Test
    void presetsAreCrossedWithSeedsAndWithTheMoistureThatTheyCanHave() throws Exception {
        List<Result> results = bench.sweep(TINY + ", 'presets': ['Crushed-Gravel', 'crushed_gravel', 'lunar_regolith'],"
                + " 'moisture': ['dry', 'wet'], 'seeds': {'from': 9007199254740993, 'to': 9007199254740994}");
        assertThat(results)
                .map(Bench::line)
                .containsExactly(
                        "crushed_gravel {seed=9007199254740993, moisture=dry} pile light",
                        "crushed_gravel {seed=9007199254740993, moisture=wet} pile light",
                        "crushed_gravel {seed=9007199254740994, moisture=dry} pile light",
                        "crushed_gravel {seed=9007199254740994, moisture=wet} pile light",
                        "lunar_regolith {seed=9007199254740993, moisture=dry} pile light",
                        "lunar_regolith {seed=9007199254740994, moisture=dry} pile light");
        assertThat(Bench.mass(results.get(1))).isGreaterThan(Bench.mass(results.get(0)));
        assertThat(bench.notes).singleElement().asString().contains("only dry", "lunar_regolith");
        assertThat(bench.out.resolve("packs").toFile().list()).hasSize(4);
    }

    @Test
    void anAssetWithoutMoistureIsCheckedOnceAndTheSweepsOwnPacksAreNoAssets() throws Exception {
        String plan = TINY + ", 'assets': '.', 'presets': 'glass_beads', 'suites': 'lint', 'moisture': 'all'";
        bench.sweep(plan);
        assertThat(bench.sweep(plan)).map(Bench::line).hasSize(6).startsWith("a.usda {} lint", "b.usda {} lint");
        assertThat(bench.notes).singleElement().asString().contains("no moisture variants", ": 2.");
    }

    @Test
    void variantsAreSelectedAndOneThatIsLackingIsAnError() throws Exception {
        bench.write(
                "v.usda",
                """
                #usda 1.0
                def Sphere "Ball" (
                    apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI", "PhysicsMassAPI"]
                    variantSets = "fill"
                ) {
                    variantSet "fill" = {
                        "empty" {
                            float physics:mass = 1
                        }
                        "full" {
                            float physics:mass = 3
                        }
                    }
                }
                """);
        List<Result> results =
                bench.sweep("'assets': 'v.usda', 'suites': 'lint', 'variants': {'fill': ['empty', 'full', 'half']}");
        assertThat(results.subList(0, 2)).map(Bench::mass).containsExactly(1.0, 3.0);
        assertThat(results.get(2).reason()).contains("has no variant half");
    }

    @Test
    void anUnreadableAssetIsOneErrorAndTheRestGoOn() throws Exception {
        bench.write("props/aa.usda", "#usda 1.0\ndef {");
        List<Result> results = bench.sweep("'assets': 'props', 'moisture': 'all', 'settings': {'heavy.steps': [1, 2]}");
        assertThat(results)
                .filteredOn(result -> result.status() != Status.PASS)
                .map(Bench::line)
                .containsExactly("aa.usda {} read");
        assertThat(results).hasSize(9);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 8})
    void shardsHoldEveryJobOnceAndNoneIsIdle(int count) throws Exception {
        String plan = "'assets': 'props', 'settings': {'slope-drop.angleDeg': [10, 20]}";
        List<String> parts = new ArrayList<>();
        for (int shard = 0; shard < count; shard++) {
            List<Result> part = bench.sweep(bench.plan(plan).shard(shard, count).build());
            assertThat(part).isNotEmpty().hasSameSizeAs(bench.ran);
            part.forEach(result -> parts.add(Bench.line(result)));
        }
        assertThat(bench.sweep(plan)).map(Bench::line).hasSize(10).containsExactlyInAnyOrderElementsOf(parts);
        assertThat(bench.ran).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            'format': 1 | names nothing to check
            'format': 2, 'novel': 1 | key format: this release reads format 1 only
            'asset': 'props' | key asset: unknown key. Did you mean assets?
            'assets': [] | key assets: the list is empty
            'assets': ['props', 'porps'] | key assets[1]: there is no file or folder
            'assets': 'props', 'seeds': [1] | key seeds: it has no effect without "presets"
            'assets': 'props', 'engines': ['havy'] | key engines[0]: There is no engine "havy". Did you mean heavy?
            'assets': 'props', 'suites': 'conformance' | key suites: conformance takes no asset
            'assets': 'props', 'settings': {'steps': 1} | key settings.steps: it names no engine or suite
            'assets': 'props', 'settings': {'heavy.steps': [1, 1.5]} | key settings.heavy.steps[1]: heavy.steps cannot be "1.5"
            'assets': 'props', 'settings': {'heavy.steps': 1, 'heavy': {'steps': 2}} | heavy.steps is given twice
            'assets': 'props', 'settings': {'heavy.steps': [null]} | key settings.heavy.steps[0]: it is not a single value
            'presets': 'rcie' | key presets: no preset is named "rcie". Did you mean rice?
            'presets': 'rice', 'moisture': 'moist' | key moisture: it cannot be "moist". Use one of: dry, damp, wet, saturated
            'presets': 'rice', 'seeds': [1.5] | key seeds[0]: found 1.5
            'presets': 'rice', 'seeds': {'from': 5, 'to': 1} | key seeds: the range must hold
            'presets': 'all', 'seeds': {'from': 1, 'to': 100000} | over the limit of 1000000
            """)
    void aFaultyPlanIsRefusedByItsKey(String members, String message) {
        assertThatThrownBy(() -> bench.sweep(members))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("plan.json", message);
        assertThat(bench.out).doesNotExist();
    }
}
