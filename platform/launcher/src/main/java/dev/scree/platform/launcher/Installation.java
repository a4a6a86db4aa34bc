package dev.scree.platform.launcher;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Objects;

/** The folders of an unpacked distribution. */
record Installation(Path launcher, Path bundles, Path deploy, Path etc) {
    static Installation at(Path folder) {
        Path home = folder.toAbsolutePath().normalize();
        return new Installation(
                home.resolve("lib/scree-platform-launcher.jar"),
                home.resolve("bundles"),
                folder("SCREE_DEPLOY", home.resolve("deploy")),
                folder("SCREE_ETC", home.resolve("etc")));
    }

    /** The top folder of the installation that this class was loaded from. */
    static Path home() {
        try {
            CodeSource jar = Installation.class.getProtectionDomain().getCodeSource();
            return Path.of(jar.getLocation().toURI()).resolve("../..").normalize();
        } catch (URISyntaxException failure) {
            throw new LaunchException("cannot tell which folder Scree is in (" + failure.getReason() + ").");
        }
    }

    static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unknown");
    }

    private static Path folder(String variable, Path fallback) {
        String chosen = System.getenv(variable);
        return chosen == null || chosen.isEmpty() ? fallback : Path.of(chosen).toAbsolutePath();
    }
}
