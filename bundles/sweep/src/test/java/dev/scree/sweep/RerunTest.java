package dev.scree.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.Progress;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.RunOptions;
import dev.scree.api.check.Status;
import dev.scree.api.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a second run does again, and what it does not. */
class RerunTest {
    private static final String PROPS = "'assets': 'props'";
    private static final String LINT = PROPS + ", 'suites': 'lint'";

    private Bench bench;

    @BeforeEach
    void makeAssets(@TempDir Path folder) throws IOException {
        bench = new Bench(folder);
        bench.ball("props/a.usda", 1);
        bench.ball("props/b.usda", 2);
    }

    @Test
    void contentCountsAndTimesAndPlacesDoNot() throws Exception {
        bench.sweep(LINT);
        Path b = bench.folder.resolve("props/b.usda");
        FileTime time = Files.getLastModifiedTime(b);
        bench.ball("props/b.usda", 3);
        Files.setLastModifiedTime(b, time);
        Files.delete(bench.folder.resolve("props/a.usda"));
        Path moved = bench.ball("props/$1/moved.usda", 1);

        List<Result> results = bench.sweep(LINT);
        assertThat(bench.ran).map(job -> job.asset().orElseThrow()).containsExactly(b);
        assertThat(results).map(Bench::mass).containsExactly(1.0, 3.0);
        assertThat(results.get(0).asset()).isEqualTo(moved.toString());
        assertThat(results.get(0).notes()).containsExactly("Weighed " + moved + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "customLayerData = {\ndictionary scree = {\nstring kind = \"engineLayer\"\n}\n}"})
    void aLayerThatIsUsedThroughAnotherCounts(String metadata) throws Exception {
        bench.write("top.usda", "#usda 1.0\n(\nsubLayers = [@mid.usda@]\n" + metadata + "\n)\n");
        bench.write("mid.usda", "#usda 1.0\ndef \"Ball\" (references = @props/a.usda@) {\n}\n");
        String plan = "'assets': ['top.usda', 'props/b.usda'], 'suites': 'lint'";
        bench.sweep(plan);
        bench.ball("props/a.usda", 5);
        assertThat(bench.sweep(plan)).map(Bench::mass).containsExactly(5.0, 2.0);
        assertThat(bench.ran).hasSize(1);
    }

    @Test
    void anEnginesVersionDefaultsAndSettingsCountForItsJobsAlone() throws Exception {
        assertThat(bench.sweep(PROPS)).hasSize(6);
        bench.heavyVersion = "2";
        bench.sweep(PROPS);
        assertThat(bench.ran).map(job -> job.engine().orElse("")).containsExactly("heavy", "heavy");
        bench.heavyDefaults = Settings.NONE.with("steps", 4);
        bench.sweep(PROPS);
        assertThat(bench.ran).hasSize(2);
        bench.sweep(PROPS + ", 'settings': {'heavy.steps': [4, 8]}");
        assertThat(bench.ran)
                .map(job -> job.simulation().engineSettings().count("steps", 0))
                .containsExactly(8, 8);
        bench.sweep(PROPS + ", 'settings': {'lint.minDensity': 2}");
        assertThat(bench.ran).map(Job::suite).containsExactly("lint", "lint");
    }

    @Test
    void aPresetCountsWithTheFilesThatItNames() throws Exception {
        bench.write("own.json", "{\"extends\": \"base.json\"}");
        bench.write("base.json", "{\"extends\": \"glass_beads\", \"densityKgM3\": 1000}");
        bench.write("sieve.csv", "opening_mm,passing_percent\n4,0\n8,100\n");
        String plan = "'presets': 'own.json', 'sieve': 'sieve.csv', 'shapes': 1, 'cells': 16, 'engines': 'light'";
        double light = Bench.mass(bench.sweep(plan).get(0));

        bench.write("base.json", "{\"densityKgM3\": 1000.0,\n\"extends\": \"glass_beads\"}");
        bench.sweep(plan);
        assertThat(bench.ran).isEmpty();
        bench.write("base.json", "{\"extends\": \"glass_beads\", \"densityKgM3\": 2000}");
        assertThat(Bench.mass(bench.sweep(plan).get(0)) / light).isBetween(1.999, 2.001);
        bench.write("sieve.csv", "opening_mm,passing_percent\n8,0\n16,100\n");
        assertThat(Bench.mass(bench.sweep(plan).get(0)) / light).isBetween(15.99, 16.01);
        bench.write("base.json", "{\"extends\": \"glass_beads\", \"densityKgM3\": 2000, \"restitution\": 0.01}");
        bench.sweep(plan);
        assertThat(bench.ran).hasSize(1);
    }

    @Test
    void anErrorIsTriedAgainAndAFailureIsNot() throws Exception {
        bench.afterJob = result -> result.toBuilder()
                .status(Bench.mass(result) == 1 ? Status.ERROR : Status.FAIL)
                .build();
        assertThat(bench.sweep(LINT)).map(Result::status).containsExactly(Status.ERROR, Status.FAIL);
        bench.afterJob = result -> result;
        assertThat(bench.sweep(LINT)).map(Result::status).containsExactly(Status.PASS, Status.FAIL);
    }

    @Test
    void aHangIsTriedAgainOnlyUnderALongerLimit() throws Exception {
        bench.afterJob = result -> result.toBuilder()
                .status(Status.FAIL)
                .check(Check.builder("hang", Status.FAIL).limit(120).build())
                .build();
        bench.sweep(LINT);
        bench.sweep(LINT);
        assertThat(bench.ran).isEmpty();
        bench.options = RunOptions.builder().stallLimit(Duration.ofSeconds(121)).build();
        bench.sweep(LINT);
        assertThat(bench.ran).hasSize(2);
    }

    @Test
    void anAssetThatChangesAfterPlanningIsNotStoredUnderItsOldKey() throws Exception {
        try (Sweep sweep = bench.sweeper().open(bench.plan(LINT).build())) {
            sweep.status(Progress.NONE);
            bench.ball("props/b.usda", 7);
            sweep.run(Progress.NONE);
            assertThat(sweep.report(Progress.NONE).results().get(1).reason())
                    .contains("not those that the sweep was planned with");
        }
        bench.ball("props/b.usda", 2);
        assertThat(bench.sweep(LINT)).map(Bench::mass).containsExactly(1.0, 2.0);
    }

    @Test
    void aDamagedResultIsRunAgainAndANewerOneIsRefused() throws Exception {
        bench.sweep(LINT);
        Path stored = bench.storedFiles().get(0);
        for (String damaged : List.of("", "\0\0\0", Files.readString(stored).substring(0, 40), "{}")) {
            Files.writeString(stored, damaged);
            assertThat(bench.sweep(LINT)).map(Bench::mass).containsExactly(1.0, 2.0);
            assertThat(bench.ran).hasSize(1);
        }
        Files.writeString(stored, "{\"format\": 2}");
        assertThatThrownBy(() -> bench.sweep(LINT)).hasMessageContainingAll(stored.toString(), "newer Scree");
    }

    @Test
    void draftsThatKilledProcessesLeftAreRemovedAndFreshOnesAreNot() throws Exception {
        Path old = bench.write("out/results/00/.scree-1.part", "{");
        Path oldPack = bench.write("out/packs/rice/.scree-2/rice.usdc", "").getParent();
        Path fresh = bench.write("out/.scree-3.part", "{");
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        Files.setLastModifiedTime(oldPack, FileTime.fromMillis(0));
        bench.sweep(LINT);
        assertThat(List.of(old, oldPack, fresh)).filteredOn(Files::exists).containsExactly(fresh);
    }

    @Test
    void aCancelledSweepStopsKeepsItsResultsAndCanGoOn() throws Exception {
        bench.afterJob = result -> {
            try {
                bench.sweeper().cancel(bench.out);
            } catch (InterruptedException stopped) {
                throw new IllegalStateException(stopped);
            }
            return result;
        };
        assertThatThrownBy(() -> bench.sweep(LINT)).isInstanceOf(UncheckableException.class);
        try (Sweep sweep = bench.sweeper().open(bench.plan(LINT).build())) {
            assertThat(sweep.status(Progress.NONE).missing()).isEqualTo(1);
            assertThat(sweep.report(Progress.NONE).results())
                    .map(Result::status)
                    .containsExactly(Status.PASS, Status.ERROR);
        }
        bench.afterJob = result -> result;
        assertThat(bench.sweep(LINT)).allMatch(result -> result.status() == Status.PASS);
        assertThat(bench.ran).hasSize(1);
    }
}
