package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command costs a user a file, and no verdict outlives what it was about. */
class OutputSafetyIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "check props/box.usda --suite=lint, report.html",
        "render props/box.usda, box.png",
        "soft soft/three-particles.json, packing.json",
        "sand sand/sandstorm.json --steps=1, series.csv"
    })
    void aFileOfTheUsersWithTheNameOfAnOutputIsKept(String command, String name) throws IOException {
        Path own = Files.writeString(folder.resolve(name), "mine");
        String[] words = (command + " --out=.").split(" ", -1);
        words[1] = Results.example(words[1]);

        Scree.Outcome refused = new InProcess(folder).run(words);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(name, "Scree did not write it");
        assertThat(own).hasContent("mine");
    }

    @Test
    void aCheckThatIsKilledLeavesNoOldVerdictAndHoldsItsFolderOnlyWhileItLives() {
        InProcess scree = new InProcess(folder);
        String[] lint = {"check", Results.example("props/box.usda"), "--suite=lint", "--out=out"};
        Path verdict = folder.resolve("out/junit.xml");
        assertThat(scree.run(lint).status()).isZero();

        Process endless;
        try (Scree.Running run = Scree.in(folder)
                .start(
                        "check",
                        lint[1],
                        "--suite=ground-drop",
                        "--engine=bullet",
                        "--set=bullet.step=1e-7",
                        "--out=out")) {
            endless = run.process();
            Scree.await("the old verdict goes", () -> Files.notExists(verdict) || !endless.isAlive());
            assertThat(scree.run(lint).err()).contains("another run of Scree");
        }
        endless.onExit().join();

        assertThat(folder.resolve("out")).isDirectoryNotContaining("glob:**.{xml,html}");
        assertThat(scree.run(lint).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inspect",
                "simulate --seconds=0.01 --engine=physx",
                "render --out=pictures",
                "export --to=obj --out=models"
            })
    void everyCommandTakesTheFolderOfABed(String command) {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.add(Path.of(System.getProperty("scree.root"), "distribution/src/test/formats/0.1.0/tray")
                .toString());

        Scree.Outcome outcome = new InProcess(folder).run(words.toArray(String[]::new));

        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    @Test
    void aSweepRunsAgainWhatAChangedSimulatorOrBindingCouldChange() throws IOException {
        Path home = Scree.unpack(folder.resolve("home"));
        Scree scree =
                Scree.in(folder).withProgram(home.resolve("bin/scree").toString(), "sweep", "plan.json", "--json");
        Sweeps.planDrops(folder, 1, "physx", "bullet");
        assertThat(Sweeps.ran(scree.run())).isEqualTo(2);

        addEntry(home, "scree-native-bullet-");
        assertThat(Sweeps.ran(scree.run())).isEqualTo(1);
        addEntry(home, "scree-simulator-");
        assertThat(Sweeps.ran(scree.run())).isEqualTo(2);
    }

    private static void addEntry(Path home, String jarPrefix) throws IOException {
        try (FileSystem jar =
                FileSystems.newFileSystem(Folders.list(home.resolve("bundles"), name -> name.startsWith(jarPrefix))
                        .get(0))) {
            Files.writeString(jar.getPath("patched.txt"), "patched");
        }
    }

    /** The folder is a small tmpfs that only this test's processes see. */
    @Test
    @Tag("peer")
    void aFullTemporaryFolderIsNamed() throws IOException {
        Path small = Files.createDirectory(folder.resolve("small"));
        String script =
                "mount -t tmpfs -o size=200k,mode=777 none small && exec \"$@\" TMPDIR=\"$PWD/small\" \"$0\" presets";

        Scree.Outcome outcome = Scree.in(folder)
                .withProgram(Sweeps.asRoot(
                        "unshare",
                        "--mount",
                        "sh",
                        "-c",
                        script,
                        Scree.home().resolve("bin/scree").toString()))
                .run(Sweeps.asUser().toArray(String[]::new));

        assertThat(outcome.err()).contains(small + " is full").hasLineCount(1);
    }
}
