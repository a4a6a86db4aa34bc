package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepIT {
    @TempDir
    Path folder;

    private Scree scree;
    private Path out;

    @BeforeEach
    void locate() {
        scree = Scree.in(folder);
        out = folder.resolve("output/plan");
    }

    @Test
    void shardsAndAMergeGiveWhatCheckGivesAndAChangedDefaultIsRunAgain() throws IOException {
        Files.createDirectory(folder.resolve("props"));
        Files.copy(Path.of(Results.example("props/ball.usda")), folder.resolve("props/ball.usda"));
        Files.copy(Path.of(Results.example("faulty/no_slide.usda")), folder.resolve("props/no_slide.usda"));
        Files.writeString(folder.resolve("props/torn.usda"), "#usda 1.0\ndef {");
        Files.writeString(
                folder.resolve("plan.json"),
                "{\"assets\": \"props\", \"suites\": [\"slope-drop\", \"lint\"], \"engines\": \"physx\"}");

        assertThat(scree.run("sweep", "plan.json", "--shard", "2/2").status()).isEqualTo(1);
        assertThat(out.resolve("report.json")).doesNotExist();
        assertThat(scree.run("sweep", "plan.json", "--status").out())
                .startsWith("3 of 5 jobs have a result: 1 passed, 1 failed, 1 could not be checked");
        assertThat(scree.run("sweep", "plan.json", "--shard", "1/2").status()).isEqualTo(3);

        Scree.Outcome merged = scree.run("sweep", "plan.json", "--merge", "--json");
        Scree.Outcome checked = scree.run("check", "props", "--suite=slope-drop,lint", "--engine=physx", "--json");
        assertThat(merged.status()).isEqualTo(3);
        assertThat(Sweeps.verdicts(merged))
                .isEqualTo(Sweeps.verdicts(checked).stream()
                        .map(result -> result.replaceAll("\"replay\":\"[^\"]*\"", "\"replay\":null"))
                        .toList());
        assertThat(Files.readAllLines(out.resolve("results.csv"))).hasSize(6);
        assertThat(out.resolve("junit.xml")).content().contains("tests=\"5\" failures=\"1\" errors=\"1\"");
        assertThat(out.resolve("report.html")).content().contains("no_slide.usda");

        Files.writeString(folder.resolve("dev.scree.engine.physx.cfg"), "contactOffset = 0.001\n");
        assertThat(Sweeps.ran(scree.with("SCREE_ETC", folder).run("sweep", "plan.json", "--json")))
                .isEqualTo(2);
    }

    @Test
    void aSweepThatIsKilledLosesAndRepeatsNoFinishedJobAndLeavesNoWorker() throws IOException {
        int jobs = 60;
        Sweeps.planDrops(folder, jobs, "physx");
        Random moments = new Random(1);
        Map<Path, String> finished = Map.of();
        for (int kill = 0; kill < 3; kill++) {
            int earlier = finished.size();
            try (Scree.Running run = scree.start("sweep", "plan.json", "--threads=1")) {
                Scree.await(
                        "a job finishes",
                        () -> Sweeps.stored(out).size() > earlier
                                || !run.process().isAlive());
                List<ProcessHandle> workers = run.process().children().toList();
                LockSupport.parkNanos(moments.nextInt(50_000_000));
                run.process().destroyForcibly().onExit().join();
                assertThat(workers).as(run.err()).hasSize(1);
                Scree.await(
                        "the worker ends",
                        () -> !Processes.isRunning(workers.get(0).pid()));
            }
            assertThat(Sweeps.stored(out)).containsAllEntriesOf(finished);
            finished = Sweeps.stored(out);
        }

        // Two at once share what is left.
        try (Scree.Running first = scree.start("sweep", "plan.json", "--threads=1", "--json");
                Scree.Running second = scree.start("sweep", "plan.json", "--threads=1", "--json")) {
            Scree.Outcome one = first.finish();
            Scree.Outcome other = second.finish();
            assertThat(Sweeps.ran(one) + Sweeps.ran(other)).isEqualTo(jobs - finished.size());
            assertThat(Results.of(one).texts("status")).hasSize(jobs).containsOnly("pass");
            assertThat(Sweeps.verdicts(other)).isEqualTo(Sweeps.verdicts(one));
        }
        assertThat(Sweeps.stored(out)).hasSize(jobs).containsAllEntriesOf(finished);
    }

    /** The disk is a small tmpfs that only this test's processes see. What it holds at the end is copied out. */
    @Test
    @Tag("peer")
    void aFullDiskGivesAClearErrorAndNoBrokenFile() throws IOException {
        Sweeps.planDrops(folder, 8, "physx");
        Files.createDirectory(folder.resolve("small"));
        String script =
                """
mount -t tmpfs -o size=16k,mode=777 none small || exit
"$@" "$0" sweep plan.json --out small/plan --threads=1
echo "status $?"
"$@" cp -r small full
mount -o remount,size=200k small
"$@" "$0" sweep plan.json --out small/plan --threads=1 >/dev/null
echo "status $?"
"$@" cp -r small output
""";
        Scree.Outcome outcome = scree.withProgram(Sweeps.asRoot(
                        "unshare",
                        "--mount",
                        "sh",
                        "-c",
                        script,
                        Scree.home().resolve("bin/scree").toString()))
                .run(Sweeps.asUser().toArray(String[]::new));
        assertThat(outcome.out()).as(outcome.err()).isEqualTo("status 2\nstatus 2\n");
        assertThat(outcome.err().lines().filter(line -> !line.matches("\\w+: \\d+ of \\d+")))
                .allMatch(line -> line.contains("no space left on device") && line.endsWith("has room."))
                .satisfiesExactly(
                        first -> assertThat(first).contains("small/plan/results/"),
                        second -> assertThat(second).contains("small/plan/report.html"));
        assertThat(Sweeps.stored(folder.resolve("full/plan"))).hasSizeBetween(1, 7);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.toList()) {
                assertThat(file.toString()).doesNotEndWith(".part").doesNotEndWith("report.html");
                if (file.toString().endsWith(".json")) {
                    assertThat(JsonReader.read(file).isObject()).isTrue();
                }
            }
        }
        Scree.Outcome withRoom = scree.run("sweep", "plan.json", "--json");
        assertThat(withRoom.status()).isZero();
        assertThat(Sweeps.ran(withRoom)).isZero();
    }
}
