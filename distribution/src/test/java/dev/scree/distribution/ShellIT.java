package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellIT {
    private static final String CTRL_C = "\u0003";

    @TempDir
    Path folder;

    private Scree scree;

    @BeforeEach
    void deployProbe() throws IOException {
        scree = ProbeBundle.screeIn(folder);
    }

    @Test
    void optionValuesReachCommandsAsTyped() {
        assertThat(
                        scree.run(
                                "shell",
                                "-c",
                                "scree:words --seed 007 1.10 1e-3 null true --set a.b=0.10 --x=1,2 'two wörds' '' 50% \"5% a\" %(7%4)"))
                .isEqualTo(new Scree.Outcome(
                        0, "v1 --seed|007|1.10|1e-3|null|true|--set|a.b=0.10|--x=1,2|two wörds||50%|5% a|3\n", ""));
    }

    @Test
    void aScriptRunsGogoAndExitsWithTheHighestStatus() throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        Files.writeString(folder.resolve("sub/a.usda"), "");
        Files.writeString(
                folder.resolve("my script.gogo"),
                """
\uFEFF# A failed check does not stop the script.
name = $1
each [x y] {
    scree words $name $it
}
scree:words fail && scree:words never
cd sub; words *.usda > ../listing.txt
"""
                        .replace("\n", "\r\n"));
        Scree.Outcome outcome = scree.run("shell", "my script.gogo", "given");
        assertThat(outcome).isEqualTo(new Scree.Outcome(1, "v1 given|x\nv1 given|y\nv1 fail\n", ""));
        assertThat(folder.resolve("listing.txt")).hasContent("v1 a.usda");
    }

    @Test
    void aScriptStopsAtAnUnknownCommandAndNamesItsLine() throws IOException {
        Files.writeString(folder.resolve("a.gogo"), "words one\nscree:wrods\nwords never\n");
        assertThat(scree.run("shell", "a.gogo"))
                .isEqualTo(new Scree.Outcome(
                        2,
                        "v1 one\n",
                        "scree shell: a.gogo, line 2: unknown command \"scree:wrods\". Did you mean words?\n"));
    }

    @Test
    void pipedInputGoesOnAfterAnErrorAndHasFelixsCommands() throws IOException {
        Files.writeString(folder.resolve("more.gogo"), "words sourced\nexit 7\n");
        Scree.Outcome outcome = scree.runWithInput(
                "cd nowhere\nlb -s | grep scree; scr:list\nhelp\nsource more.gogo\nwords never\n", "shell");
        assertThat(outcome.status()).isEqualTo(7);
        assertThat(outcome.out())
                .contains("dev.scree.api (", "GogoShell in bundle", "scree:words", "v1 sourced")
                .doesNotContain("never");
        assertThat(outcome.err()).hasLineCount(1).contains("nowhere is not a folder");
    }

    @Test
    void aSwapReachesCommandsAndWorkersWhileTheJobUnderWayFinishes() throws IOException {
        try (Scree.Running shell = scree.start("shell")) {
            shell.type("scree:jobs 1 120 wait pass\nwords swapped\n");
            Scree.await("the job is under way", () -> Files.exists(folder.resolve("started")));
            Path jar = ProbeBundle.deploy(folder, 2);
            Scree.await("the swap is reported", () -> shell.err().contains("started probe 2"));
            Files.createFile(folder.resolve("go"));
            Scree.await("the commands finish", () -> shell.out().contains("swapped"));
            assertThat(shell.out()).contains("v2 swapped");
            assertThat(shell.err()).hasLineCount(1);
            List<Result> results = ProbeBundle.results(shell.out());
            assertThat(results)
                    .extracting(result -> ProbeBundle.metric(result, "version"))
                    .containsExactly(1L, 2L);
            assertThat(Processes.isRunning(ProbeBundle.metric(results.get(0), "pid")))
                    .isFalse();

            Files.delete(jar);
            shell.type("scree:words\n");
            assertThat(shell.finish().err()).contains("removed probe 2", "unknown command \"scree:words\"");
        }
    }

    @Test
    void atATerminalTabCompletesAndCtrlCStopsOnlyTheCommand() {
        Scree terminal = scree.with("TERM", "xterm")
                .with("SHELL", "/bin/sh")
                .with("PROGRAM", Scree.home().resolve("bin/scree"))
                .withProgram(
                        "env",
                        "--default-signal=INT",
                        "script",
                        "-qefc",
                        "stty cols 200 rows 50; exec \"$PROGRAM\" shell",
                        "/dev/null");
        try (Scree.Running shell = terminal.start()) {
            awaitPromptAfter(shell, "Ctrl-D");
            shell.type("kept = yes; scree:wor\t--c\t\r");
            awaitPromptAfter(shell, "v1 --completed-by-the-command");
            shell.type("scree:jobs 1 600 stuck\r");
            Scree.await("the job is stuck", () -> Files.exists(folder.resolve("started")));
            shell.type(CTRL_C);
            awaitPromptAfter(shell, "Stopped.");
            assertThat(shell.process().descendants())
                    .as("the shell, and no worker")
                    .hasSize(1);
            shell.type("words $kept; history\r");
            awaitPromptAfter(shell, "v1 yes");
            shell.type("exit\r");
            Scree.await("the shell ends", () -> !shell.process().isAlive());
            assertThat(shell.process().exitValue()).isZero();
            assertThat(shell.out().substring(shell.out().indexOf("v1 yes")))
                    .contains("600 stuck")
                    .doesNotContain("Exception");
        }
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    private static void awaitPromptAfter(Scree.Running shell, String text) {
        Scree.await(
                "a prompt follows " + text,
                () -> shell.out().contains(text)
                        && shell.out().indexOf("scree> ", shell.out().indexOf(text)) >= 0);
    }
}
