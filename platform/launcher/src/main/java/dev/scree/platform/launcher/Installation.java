package dev.scree.platform.launcher;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/** The folders of an unpacked distribution. */
record Installation(Path launcher, Path bundles, Path deploy, Path etc) {
    /** The installation that this class was loaded from. */
    static Installation current() throws URISyntaxException {
        Path launcher = Path.of(Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path home = launcher.resolve("../..").normalize();
        return new Installation(
                launcher,
                home.resolve("bundles"),
                folder("SCREE_DEPLOY", home.resolve("deploy")),
                folder("SCREE_ETC", home.resolve("etc")));
    }

    static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unknown");
    }

    private static Path folder(String variable, Path fallback) {
        String chosen = System.getenv(variable);
        return chosen == null || chosen.isEmpty() ? fallback : Path.of(chosen).toAbsolutePath();
    }
}
