package dev.scree.platform.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/** Runs on a real Felix, with bundles that are only manifests. */
class DeploymentTest {
    @TempDir
    Path folder;

    private final List<String> lines = new ArrayList<>();
    private Path deploy;
    private BundleSet bundles;
    private Deployment deployment;

    @BeforeEach
    void boot() throws Exception {
        deploy = Files.createDirectory(folder.resolve("de ploy %20"));
        bundles = BundleSet.start(folder.resolve("felix"));
        deployment = new Deployment(bundles, deploy, folder);
        deployment.boot(
                BundleJar.readAll(List.of(
                        jar(folder.resolve("a.jar"), "library", 1, "Export-Package", "acme.library"),
                        jar(folder.resolve("b.jar"), "user", 1, "Import-Package", "acme.library"),
                        jar(folder.resolve("c.jar"), "acme.native-code", 1))),
                lines::add);
    }

    @AfterEach
    void stop() throws BundleException {
        bundles.close();
    }

    @Test
    void aDeployedBundleStandsInForTheShippedOneUntilItIsRemoved() throws IOException {
        Path file = jar(deploy.resolve("new.jar"), "library", 2, "Export-Package", "acme.library");
        assertThat(update()).containsExactly("new.jar: started library 2 in place of the shipped bundle.");
        assertThat(active()).contains("library 2", "user 1").doesNotContain("library 1");
        Files.delete(file);
        assertThat(update()).containsExactly("new.jar: removed library 2; the shipped bundle is back.");
        assertThat(active()).contains("library 1", "user 1");
        assertThat(deployment.generation()).isEqualTo(2);
    }

    @Test
    void aHalfCopiedJarIsReportedOnceAndItsLastGoodStateStays() throws IOException {
        Path file = jar(deploy.resolve("extra.jar"), "extra", 1);
        update();
        byte[] whole = Files.readAllBytes(jar(folder.resolve("next.jar"), "extra", 2));
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertThat(update()).singleElement().asString().startsWith("extra.jar is not loaded: it is not a whole jar");
        jar(deploy.resolve("other.jar"), "other", 1);
        assertThat(update()).containsExactly("other.jar: started other 1.");
        assertThat(active()).contains("extra 1");
        Files.write(file, whole);
        assertThat(update()).containsExactly("extra.jar: started extra 2.");
        assertThat(deployment.refusals()).isEmpty();
    }

    @Test
    void anUnresolvableJarWaitsForWhatItNeeds() throws IOException {
        jar(deploy.resolve("a.jar"), "needy", 1, "Import-Package", "acme.absent;version=2.1");
        assertThat(update())
                .singleElement()
                .asString()
                .startsWith("a.jar is not loaded: it needs acme.absent 2.1.0, which is not here.");
        assertThat(deployment.generation()).isZero();
        jar(deploy.resolve("b.jar"), "giver", 1, "Export-Package", "acme.absent;version=2.1");
        jar(deploy.resolve("c.jar"), "hopeless", 1, "Import-Package", "acme.never");
        update();
        assertThat(active()).contains("needy 1", "giver 1");
        assertThat(deployment.refusals()).singleElement().asString().contains("acme.never");
    }

    @Test
    void aJarThatWouldBreakAnotherBundleIsRefused() throws IOException {
        jar(deploy.resolve("a.jar"), "library", 2);
        assertThat(update()).singleElement().asString().contains("would break user: it needs acme.library");
        assertThat(active()).contains("library 1", "user 1");
    }

    @Test
    void aJarThatDoesNotStartGivesWayToTheShippedOne() throws IOException {
        jar(deploy.resolve("a.jar"), "user", 2, "Bundle-Activator", "acme.Absent");
        assertThat(update())
                .singleElement()
                .asString()
                .contains("it does not start (ClassNotFoundException: acme.Absent");
        assertThat(active()).contains("user 1");
    }

    @Test
    void aJarThatLacksAComponentGivesWayToTheShippedOne() throws IOException {
        Path file = jar(deploy.resolve("a.jar"), "user", 2, "Service-Component", "part.xml");
        assertThat(update()).singleElement().asString().contains("it lacks the component description part.xml");
        try (FileSystem entries = FileSystems.newFileSystem(file)) {
            Files.writeString(
                    entries.getPath("part.xml"), "<component><implementation class='acme.Absent'/></component>");
        }
        assertThat(update())
                .singleElement()
                .asString()
                .contains("cannot be loaded (ClassNotFoundException: acme.Absent");
        assertThat(active()).contains("user 1");
    }

    @Test
    void aNativeBundleIsNeverRefreshed() throws IOException {
        jar(deploy.resolve("a.jar"), "acme.native-code", 2);
        assertThat(update()).singleElement().asString().contains("A restart is needed");
        assertThat(active()).contains("acme.native-code 1");
    }

    @Test
    void ofTwoJarsWithOneNameTheFirstStays() throws IOException {
        jar(deploy.resolve("b.jar"), "extra", 1);
        update();
        jar(deploy.resolve("a.jar"), "extra", 2);
        assertThat(update())
                .singleElement()
                .asString()
                .startsWith("a.jar is not loaded: another jar there is also extra");
        Files.delete(deploy.resolve("b.jar"));
        update();
        assertThat(active()).contains("extra 2").doesNotContain("extra 1");
    }

    @Test
    void aRenamedJarKeepsRunning() throws IOException {
        Path file = jar(deploy.resolve("a.jar"), "extra", 1);
        update();
        Files.move(file, deploy.resolve("b.JAR"));
        update();
        assertThat(active()).contains("extra 1");
    }

    @Test
    void whatIsNoValidBundleIsRefusedByName() throws IOException {
        jar(deploy.resolve("a.jar"), "odd", 1, "Import-Package", "acme.library;version=one");
        new JarOutputStream(Files.newOutputStream(deploy.resolve("b.jar")), new Manifest()).close();
        Files.createDirectory(deploy.resolve("c.jar"));
        assertThat(update())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("a.jar is not loaded: its manifest is not valid"),
                        line -> assertThat(line).startsWith("b.jar is not loaded: it has no Bundle-SymbolicName"),
                        line -> assertThat(line).startsWith("c.jar is not loaded: it is not a readable file"));
    }

    private List<String> update() {
        lines.clear();
        deployment.update(lines::add);
        return lines.stream().map(line -> line.replace(deploy + "/", "")).toList();
    }

    private List<String> active() {
        return Stream.of(bundles.context().getBundles())
                .filter(bundle -> bundle.getState() == Bundle.ACTIVE)
                .map(bundle ->
                        bundle.getSymbolicName() + " " + bundle.getVersion().getMajor())
                .toList();
    }

    private static Path jar(Path file, String name, int version, String... headers) throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        main.putValue("Bundle-ManifestVersion", "2");
        main.putValue("Bundle-SymbolicName", name);
        main.putValue("Bundle-Version", Integer.toString(version));
        for (int index = 0; index < headers.length; index += 2) {
            main.putValue(headers[index], headers[index + 1]);
        }
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
        return file;
    }
}
