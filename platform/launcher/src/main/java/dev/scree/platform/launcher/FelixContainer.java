package dev.scree.platform.launcher;

import dev.scree.platform.spi.Container;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The container of the process that a user starts. */
final class FelixContainer implements Container {
    private final Installation installation;
    private final Path temporaryFolder;
    private final Deployment deployment;

    FelixContainer(Installation installation, Path temporaryFolder, BundleSet bundles) {
        this.installation = installation;
        this.temporaryFolder = temporaryFolder;
        this.deployment = new Deployment(bundles, installation.deploy(), temporaryFolder);
    }

    /** Starts the bundles; {@code refused} gets a line for each deployed jar that cannot be used. */
    void boot(Consumer<String> refused) {
        deployment.boot(BundleJar.readAll(Folders.withExtension(installation.bundles(), ".jar")), refused);
    }

    @Override
    public String version() {
        return Installation.version();
    }

    @Override
    public Path etcFolder() {
        return installation.etc();
    }

    @Override
    public Path deployFolder() {
        return installation.deploy();
    }

    @Override
    public Path temporaryFolder() {
        return temporaryFolder;
    }

    @Override
    public void startGroup(String name) {
        deployment.add(
                BundleJar.readAll(Folders.withExtension(installation.bundles().resolve(name), ".jar")));
    }

    @Override
    public void deploy(Consumer<String> report) {
        deployment.update(report);
    }

    @Override
    public List<String> refusals() {
        return deployment.refusals();
    }

    @Override
    public Optional<String> failureOf(String symbolicName) {
        return deployment.failureOf(symbolicName);
    }

    @Override
    public long generation() {
        return deployment.generation();
    }

    @Override
    public List<String> workerCommand(Path folder) throws IOException {
        List<Path> jars = deployment.running().stream()
                .map(BundleJar::file)
                .filter(file -> !isInGroup(file))
                .toList();
        return WorkerLaunch.command(installation, folder, jars);
    }

    private boolean isInGroup(Path jar) {
        return jar.startsWith(installation.bundles()) && !installation.bundles().equals(jar.getParent());
    }
}
