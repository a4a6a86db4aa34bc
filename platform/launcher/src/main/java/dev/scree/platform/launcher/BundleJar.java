package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Constants;

/**
 * A bundle's file.
 *
 * @param name its symbolic name
 */
record BundleJar(Path file, String name, String version) {
    /** Empty for a jar that is no bundle. */
    static Optional<BundleJar> read(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            Manifest manifest = jar.getManifest();
            Attributes headers = manifest == null ? new Attributes() : manifest.getMainAttributes();
            String version = Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_VERSION), "0.0.0");
            return Optional.ofNullable(headers.getValue(Constants.BUNDLE_SYMBOLICNAME))
                    .map(name -> new BundleJar(file, name.split(";", 2)[0].strip(), version));
        }
    }

    /** The bundles among files that the installation itself holds, by symbolic name. */
    static Map<String, BundleJar> readAll(List<Path> files) {
        Map<String, BundleJar> jars = new TreeMap<>();
        for (Path file : files) {
            try {
                read(file).ifPresent(jar -> jars.put(jar.name(), jar));
            } catch (IOException broken) {
                throw new LaunchException(
                        "cannot read " + file + " (" + Faults.cause(broken) + "). Unpack the archive again.");
            }
        }
        return jars;
    }

    /** Has Felix read the file where it is, rather than copy it into its cache. */
    String location() {
        return "reference:file:" + file.toString().replace("%", "%25");
    }

    @Override
    public String toString() {
        return name + " " + version;
    }
}
