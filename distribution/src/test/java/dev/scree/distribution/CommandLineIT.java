package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineIT {
    @TempDir
    Path folder;

    private Scree scree;

    @BeforeEach
    void deployProbe() throws IOException {
        scree = ProbeBundle.screeIn(folder);
    }

    @Test
    void printsItsVersion() {
        assertThat(scree.run("--version"))
                .isEqualTo(new Scree.Outcome(0, "scree " + System.getProperty("scree.version") + "\n", ""));
    }

    @Test
    void helpListsShippedAndDeployedCommands() {
        assertThat(scree.run("--help").out())
                .containsPattern("\n  doctor +Check")
                .containsPattern("\n  words +Probes words.");
    }

    @Test
    void offersTheNearestNameForAnUnknownCommand() {
        assertThat(scree.run("compleshun"))
                .isEqualTo(
                        new Scree.Outcome(2, "", "scree: unknown command \"compleshun\". Did you mean completion?\n"));
    }

    @Test
    void anUnexpectedFaultIsOneLineUnlessDebugging() {
        assertThat(scree.run("throw"))
                .isEqualTo(
                        new Scree.Outcome(
                                3,
                                "",
                                "scree throw: unexpected IllegalStateException: two lines. Set SCREE_DEBUG=1 to see where it came from.\n"));
        Scree.Outcome memory = scree.run("throw", "memory");
        assertThat(memory.status()).isEqualTo(3);
        assertThat(memory.err()).hasLineCount(1).contains("out of memory", "SCREE_JAVA_OPTS");
        assertThat(scree.with("SCREE_DEBUG", 1).run("throw").err()).contains("\tat dev.scree.distribution.probe");
    }

    @Test
    void aClosedPipeIsNoErrorButAFullDiskIs() {
        assertThat(bash("set -o pipefail; scree --help | true")).isEqualTo(new Scree.Outcome(0, "", ""));
        assertThat(bash("scree --help > /dev/full"))
                .isEqualTo(
                        new Scree.Outcome(3, "", "scree: cannot write to standard output: No space left on device.\n"));
    }

    @Test
    void bashCompletesCommandsAndTheirOptions() {
        Scree.Outcome outcome = bash(
                """
source <(scree completion)
COMP_WORDS=(scree doc) COMP_CWORD=1; _scree; echo "${COMPREPLY[@]}"
COMP_WORDS=(scree doctor --j) COMP_CWORD=2; _scree; echo "${COMPREPLY[@]}"
""");
        assertThat(outcome).isEqualTo(new Scree.Outcome(0, "doctor\n--json\n", ""));
    }

    @Test
    void aBrokenJarGetsAWarningAndTheCommandRuns() throws IOException {
        Files.writeString(folder.resolve("deploy/broken.jar"), "PK half");
        Scree.Outcome outcome = scree.run("words", "fine");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).isEqualTo("v1 fine\n");
        assertThat(outcome.err()).hasLineCount(1).contains("broken.jar is not loaded: it is not a whole jar");
    }

    @Test
    void engineDefaultsApplyLiveAndAWrongOneIsRefused() throws IOException {
        Path file = Files.createDirectory(folder.resolve("etc")).resolve("dev.scree.engine.physx.cfg");
        try (Scree.Running shell = scree.with("SCREE_ETC", file.getParent()).start("shell")) {
            Files.writeString(file, "contactOffset = 0.001\n");
            shell.type("defaults physx\n");
            Scree.await("the first answer", () -> shell.out().lines().count() == 1);
            Files.writeString(file, "contactOffset = wide\n");
            shell.type("defaults physx\n");
            Scree.await("the refusal", () -> shell.err().contains("physx.cfg, line 1: physx.contactOffset cannot be"));
            Files.delete(file);
            shell.type("defaults physx\n");
            assertThat(shell.finish().out()).isEqualTo("{contactOffset=0.001}\n{}\n");
        }
    }

    private Scree.Outcome bash(String script) {
        return scree.with("PATH", Scree.home().resolve("bin") + ":" + System.getenv("PATH"))
                .withProgram("bash", "-c", script)
                .run();
    }
}
