package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
    private static final String NOBODY = "65534";

    @TempDir
    Path folder;

    @Test
    void holdsOnlyBundlesThatAllStartAndNoTestCode() throws IOException {
        assertThat(Folders.list(Scree.home().getParent(), name -> name.startsWith("scree")))
                .containsExactly(Scree.home());
        assertThat(Scree.home().resolve("LICENSE")).isNotEmptyFile();
        assertThat(Scree.home().resolve("deploy")).isDirectory();
        for (Path jar : Folders.withExtension(Scree.home().resolve("bundles"), ".jar")) {
            try (JarFile file = new JarFile(jar.toFile())) {
                assertThat(file.getManifest().getMainAttributes().getValue("Bundle-SymbolicName"))
                        .as(jar.toString())
                        .isNotNull()
                        .doesNotContain("testkit", "ode4j", "junit");
            }
        }
        Scree.Outcome doctor = Scree.in(folder).run("doctor", "--json");
        assertThat(doctor.json().get("problems").items()).as(doctor.out()).isEmpty();
        assertThat(doctor.json().get("gpuUse").text()).contains("PhysX natives run on the CPU");
        assertThat(doctor.status()).isZero();
    }

    @Test
    void theDoctorSaysWhyABundleIsUnresolvedAndWhichFileIsNotUsed() throws IOException {
        Path home = Scree.unpack(folder);
        Files.delete(Folders.list(home.resolve("bundles"), name -> name.startsWith("scree-native-bullet"))
                .get(0));
        Files.writeString(home.resolve("etc/dev.scree.engine.phsyx.cfg"), "");
        Scree.Outcome doctor = Scree.in(folder)
                .withProgram(home.resolve("bin/scree").toString())
                .run("doctor");
        assertThat(doctor.status()).isEqualTo(1);
        assertThat(doctor.out())
                .contains(
                        "dev.scree.engine-bullet is unresolved: it needs org.bytedeco",
                        "Did you mean dev.scree.engine.physx.cfg");
    }

    @Test
    void sandRunsInJavaAndSaysSoWhereNoCompilerBuiltItsSolver() throws IOException {
        Path home = Scree.unpack(folder);
        Path jar = Folders.list(home.resolve("bundles"), name -> name.startsWith("scree-native-sand"))
                .get(0);
        try (FileSystem bundle = FileSystems.newFileSystem(jar)) {
            Files.deleteIfExists(bundle.getPath("dev/scree/dem/natives/libjniSand.so"));
            Files.writeString(bundle.getPath("dev/scree/dem/natives/missing.txt"), "c++ was not found");
        }
        Scree scree = Scree.in(folder).withProgram(home.resolve("bin/scree").toString());
        String scene = home.resolve("examples/sand/scoop.json").toString();
        Scree.Outcome fallback = scree.run("sand", scene, "--steps", "5", "--json");
        assertThat(fallback.json().get("device").text()).isEqualTo("java");
        assertThat(fallback.err()).contains("This runs in Java", "c++ was not found");
        Scree.Outcome refused = scree.run("sand", scene, "--device", "cpu");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("c++ was not found", "--device java");
    }

    @Test
    void theMainJobPassesInTheLeastHospitablePlace() throws IOException {
        assertMainJobPasses(System.getProperty("java.home"));
    }

    @Test
    @Tag("peer")
    void theMainJobPassesOnJava25() throws IOException {
        // The job runs as another user, who may not enter the home that holds the peers.
        Scree.Outcome copy = Scree.in(folder).withProgram("cp").run("-RL", System.getProperty("scree.java25"), "java");
        assertThat(copy.status()).as(copy.err()).isZero();
        assertMainJobPasses(folder.resolve("java").toString());
    }

    @Test
    void manyFirstStartsAtOnceShareACache() {
        Scree scree = Scree.in(folder).with("SCREE_CACHE", folder.resolve("cache"));
        List<Scree.Running> runs =
                Stream.generate(() -> scree.start("presets", "--json")).limit(4).toList();
        List<Scree.Outcome> outcomes = runs.stream().map(Scree.Running::finish).toList();
        assertThat(outcomes)
                .containsOnly(
                        new Scree.Outcome(0, scree.run("presets", "--json").out(), ""));
        assertThat(Folders.list(folder.resolve("cache"), name -> name.startsWith("classes")))
                .hasSize(1)
                .allSatisfy(archive -> assertThat(archive).isNotEmptyFile());
    }

    @Test
    void aMissingJavaIsNamed() {
        Scree.Outcome outcome = Scree.in(folder).with("JAVA_HOME", folder).run("presets");
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).hasLineCount(1).contains("JAVA_HOME", "Java 17");
    }

    /** Read-only, in a path with spaces, through a link, not as root, without a home, and in the C locale. */
    private void assertMainJobPasses(String javaHome) throws IOException {
        Path home = Scree.unpack(folder.resolve("my tools"));
        Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("bin/scree")));
        Path work = Files.createDirectory(folder.resolve("my work"));
        Scree shell = Scree.in(work)
                .with("JAVA_HOME", javaHome)
                .with("SCREE_JAVA_OPTS", "")
                .with("LC_ALL", "C")
                .with("HOME", home)
                .with("XDG_CACHE_HOME", "")
                .with("SCREE_CACHE", "")
                .with("TMPDIR", work)
                .withProgram("sh", "-c");
        String asUser = System.getProperty("user.name").equals("root")
                ? "setpriv --clear-groups --reuid " + NOBODY + " --regid " + NOBODY
                : "";
        // The name is spelled in octal, since this JVM's own locale may not be able to pass it on.
        Scree.Outcome outcome = shell.run(
                """
chmod a+rx ..; chmod a+rwx .; chmod -R a-w '../my tools'
out=$(printf 'r\\303\\251sultat')
%s ../link run crushed_gravel --shapes 4 --copies 2 --out "$out" --json && test -s "$out/report.json"
status=$?
chmod -R u+w '../my tools'; rm -rf "$out"
exit $status
"""
                        .formatted(asUser));
        assertThat(outcome.status()).as(outcome.err() + outcome.out()).isZero();
        assertThat(outcome.err()).doesNotContain("WARNING", "VM warning", "Exception");
        assertThat(outcome.out()).contains("résultat/crushed_gravel.usdc");
        List<String> passed = outcome.json().get("results").items().stream()
                .filter(result -> result.get("status").text().equals("pass"))
                .map(result -> result.get("engine").text())
                .toList();
        assertThat(passed).contains("physx", "bullet");
        if (Boolean.getBoolean("scree.requireMujoco")) {
            assertThat(passed).contains("mujoco");
        }
    }
}
