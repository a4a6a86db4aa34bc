package dev.scree.distribution;

import dev.scree.api.check.Result;
import dev.scree.distribution.probe.ProbeActivator;
import dev.scree.files.JsonReader;
import dev.scree.jobs.ResultJson;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Builds a bundle of the classes in the probe package. */
final class ProbeBundle {
    private static final String PACKAGE = ProbeActivator.class.getPackageName().replace('.', '/');
    private static final Path CLASSES = Path.of(System.getProperty("scree.root"), "distribution/target/test-classes");

    private ProbeBundle() {}

    /** Scree in the folder, with its subfolders {@code deploy}, which holds the probe, and {@code tmp}. */
    static Scree screeIn(Path folder) throws IOException {
        deploy(folder, 1);
        return Scree.in(folder)
                .with("SCREE_DEPLOY", folder.resolve("deploy"))
                .with("TMPDIR", Files.createDirectories(folder.resolve("tmp")));
    }

    /** Moves {@code deploy/probe.jar} into place, and returns it. */
    static Path deploy(Path folder, int version) throws IOException {
        Path deploy = Files.createDirectories(folder.resolve("deploy"));
        Path draft = deploy.resolve(".draft");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(draft), manifest(version))) {
            for (Path file : Folders.withExtension(CLASSES.resolve(PACKAGE), ".class")) {
                jar.putNextEntry(new JarEntry(PACKAGE + "/" + file.getFileName()));
                Files.copy(file, jar);
            }
        }
        return Files.move(draft, deploy.resolve("probe.jar"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** What the probe's {@code jobs} command printed. */
    static List<Result> results(String out) {
        return out.lines()
                .filter(line -> line.startsWith("{") && line.endsWith("}"))
                .map(line -> ResultJson.read(JsonReader.parse(line, Path.of("line"))))
                .toList();
    }

    static long metric(Result result, String name) {
        return ((Number) result.metrics().get(name)).longValue();
    }

    private static Manifest manifest(int version) {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        main.putValue("Bundle-ManifestVersion", "2");
        main.putValue("Bundle-SymbolicName", "probe");
        main.putValue("Bundle-Version", Integer.toString(version));
        main.putValue("Bundle-Activator", ProbeActivator.class.getName());
        main.putValue(
                "Import-Package",
                "org.osgi.framework, dev.scree.files, dev.scree.jobs, dev.scree.api, dev.scree.api.check, dev.scree.api.command, dev.scree.api.engine");
        return manifest;
    }
}
