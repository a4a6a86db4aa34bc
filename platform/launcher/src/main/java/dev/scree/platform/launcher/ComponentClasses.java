package dev.scree.platform.launcher;

import dev.scree.platform.spi.Faults;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Enumeration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;

/** Finds what Declarative Services would only log: a component whose description or class is not in its bundle. */
final class ComponentClasses {
    private static final Pattern IMPLEMENTATION = Pattern.compile("implementation\\s+class\\s*=\\s*[\"']([^\"']+)");

    private ComponentClasses() {}

    /** Why one of the bundle's components could never be activated. Classes are loaded, but none is initialized. */
    static Optional<String> fault(Bundle bundle) {
        String header = Objects.requireNonNullElse(bundle.getHeaders("").get("Service-Component"), "");
        try {
            for (String path : Pattern.compile(",")
                    .splitAsStream(header)
                    .map(String::strip)
                    .filter(path -> !path.isEmpty())
                    .toList()) {
                int slash = path.lastIndexOf('/');
                Enumeration<URL> descriptions = bundle.findEntries(
                        slash <= 0 ? "/" : path.substring(0, slash), path.substring(slash + 1), false);
                if (descriptions == null && !path.contains("*")) {
                    return Optional.of("it lacks the component description " + path);
                }
                while (descriptions != null && descriptions.hasMoreElements()) {
                    load(bundle, descriptions.nextElement());
                }
            }
            return Optional.empty();
        } catch (IOException | ClassNotFoundException | LinkageError broken) {
            return Optional.of("one of its components cannot be loaded (" + Faults.cause(broken) + ")");
        }
    }

    private static void load(Bundle bundle, URL description) throws IOException, ClassNotFoundException {
        try (InputStream in = description.openStream()) {
            Matcher implementation = IMPLEMENTATION.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            while (implementation.find()) {
                bundle.loadClass(implementation.group(1));
            }
        }
    }
}
