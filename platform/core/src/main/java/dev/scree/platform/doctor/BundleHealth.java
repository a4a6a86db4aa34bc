package dev.scree.platform.doctor;

import dev.scree.platform.command.Components;
import dev.scree.platform.spi.Container;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/**
 * One bundle's state.
 *
 * @param reason why it, or one of its components, does not run; empty if all is well
 */
record BundleHealth(String name, String version, String state, String reason) {
    static List<BundleHealth> ofAll(BundleContext context, Container container) {
        Components components = new Components(context);
        return Stream.of(context.getBundles())
                .map(bundle -> of(bundle, components, container))
                .sorted(Comparator.comparing(BundleHealth::name))
                .toList();
    }

    private static BundleHealth of(Bundle bundle, Components components, Container container) {
        String name = String.valueOf(bundle.getSymbolicName());
        String version = bundle.getVersion().toString();
        if (bundle.getState() == Bundle.ACTIVE) {
            return new BundleHealth(name, version, "active", String.join("; ", components.faultsOf(bundle)));
        }
        if (bundle.getState() == Bundle.INSTALLED) {
            return new BundleHealth(
                    name, version, "unresolved", container.failureOf(name).orElse("it is not resolved"));
        }
        boolean isFragment = bundle.getHeaders("").get(Constants.FRAGMENT_HOST) != null;
        return new BundleHealth(
                name,
                version,
                "resolved",
                isFragment ? "" : container.failureOf(name).orElse("it has been stopped"));
    }

    Map<String, Object> json() {
        return new TreeMap<>(Map.of("name", name, "version", version, "state", state, "reason", reason));
    }
}
