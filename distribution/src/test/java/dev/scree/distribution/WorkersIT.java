package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersIT {
    @TempDir
    Path folder;

    private Scree scree;

    @BeforeEach
    void deployProbe() throws IOException {
        scree = ProbeBundle.screeIn(folder);
    }

    @Test
    void aWorkerIsReusedWhateverItPrintsAndOtherJobsStayInProcess() {
        try (Scree.Running run = scree.start("jobs", "1", "120", "noisy", "in-process", "pass")) {
            Scree.Outcome outcome = run.finish();
            List<Long> pids = ProbeBundle.results(outcome.out()).stream()
                    .map(result -> ProbeBundle.metric(result, "pid"))
                    .toList();
            assertThat(pids).containsExactly(pids.get(0), run.process().pid(), pids.get(0));
            assertThat(pids.get(0)).isNotEqualTo(run.process().pid()).matches(pid -> !Processes.isRunning(pid));
            assertThat(outcome.err()).isEmpty();
        }
    }

    @Test
    void aCrashCostsOneJobSaysWhatHappenedAndLeavesNoLitter() {
        List<Result> results = ProbeBundle.results(scree.run("jobs", "1", "120", "segfault", "exit", "memory", "pass")
                .out());
        assertThat(results)
                .extracting(Result::status)
                .containsExactly(Status.ERROR, Status.ERROR, Status.ERROR, Status.PASS);
        assertThat(results.get(0).reason()).contains("crashed with SIGSEGV in libjvm.so");
        assertThat(results.get(1).reason()).contains("exited with status 1", "the solver gave up");
        assertThat(results.get(2).reason()).contains("out of memory");
        assertThat(Folders.list(folder, name -> true)).containsExactly(folder.resolve("deploy"), folder.resolve("tmp"));
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void aStalledJobFailsWhileASlowOneThatMakesProgressPasses() {
        List<Result> results =
                ProbeBundle.results(scree.run("jobs", "1", "3", "stuck").out());
        assertThat(results.get(0).status()).isEqualTo(Status.FAIL);
        Check hang = results.get(0).checks().get(0);
        assertThat(hang.name()).isEqualTo("hang");
        assertThat(hang.limit()).hasValue(3);
        assertThat(hang.value().orElseThrow()).isGreaterThanOrEqualTo(3);
        Folders.remove(folder.resolve("started"));
        assertThat(ProbeBundle.results(scree.run("jobs", "1", "3", "slow").out()))
                .extracting(Result::status)
                .containsExactly(Status.PASS);
    }

    @Test
    void theOtherJobsFinishBesideAStalledOne() {
        assertThat(ProbeBundle.results(
                        scree.run("jobs", "2", "3", "stuck", "pass", "pass").out()))
                .extracting(Result::status)
                .containsExactlyInAnyOrder(Status.FAIL, Status.PASS, Status.PASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM", "KILL"})
    void aParentThatIsEndedLeavesNoProcessAndNoFolder(String signal) {
        // A test runner in the background passes on an ignored SIGINT, which Java would then keep ignoring.
        Scree hearing = scree.withProgram(
                "env", "--default-signal=INT", Scree.home().resolve("bin/scree").toString());
        try (Scree.Running run = hearing.start("jobs", "1", "600", "stuck")) {
            Scree.await("the job is stuck", () -> Files.exists(folder.resolve("started")));
            List<ProcessHandle> workers = run.process().children().toList();
            assertThat(workers).hasSize(1);
            scree.withProgram(
                            "sh", "-c", "kill -" + signal + " " + run.process().pid())
                    .run();
            assertThat(run.finish().status()).isGreaterThan(128);
            Scree.await(
                    "the worker ends", () -> !Processes.isRunning(workers.get(0).pid()));
            assertThat(folder.resolve("tmp")).isEmptyDirectory();
        }
    }

    @Test
    void theNextStartRemovesTheFolderOfAKilledProcessButNotThatOfALiveOne() {
        try (Scree.Running shell = scree.start("shell")) {
            shell.type("words up\n");
            Scree.await("the shell answers", () -> shell.out().contains("up"));
            scree.run("--version");
            assertThat(Folders.list(folder.resolve("tmp"), name -> true)).hasSize(1);
            shell.process().destroyForcibly().onExit().join();
        }
        scree.run("--version");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void tenThousandJobsFitInASmallHeap() {
        String[] arguments = Stream.concat(Stream.of("jobs", "2", "120"), Collections.nCopies(10_000, "pass").stream())
                .toArray(String[]::new);
        Scree.Outcome outcome = scree.with("SCREE_JAVA_OPTS", "-Xmx16m -XX:MaxNewSize=4m -XX:TieredStopAtLevel=1")
                .run(arguments);
        assertThat(ProbeBundle.results(outcome.out()))
                .as(outcome.err())
                .hasSize(10_000)
                .allMatch(result -> result.status() == Status.PASS);
    }
}
