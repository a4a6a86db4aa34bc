package dev.scree.sweep.plan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;

/** Digests the code that stands behind services. A bundle can be rebuilt under the version that it had, so its content counts. */
final class InstalledCode {
    private final Map<Bundle, String> contents = new ConcurrentHashMap<>();
    private final Map<Class<?>, String> behindServices = new ConcurrentHashMap<>();
    private final Map<Class<?>, String> behindTypes = new ConcurrentHashMap<>();

    /** Of a service's bundle, and of all that it imports from, directly or not: libraries, bindings and their natives. */
    String of(Optional<?> service) {
        return service.map(found -> behindServices.computeIfAbsent(found.getClass(), type -> {
                    Bundle bundle = FrameworkUtil.getBundle(type);
                    return bundle == null ? type.getName() : withImports(List.of(bundle));
                }))
                .orElse("");
    }

    /** The same for every provider of a kind of service. */
    String ofAll(Class<?> type) {
        return behindTypes.computeIfAbsent(type, unused -> withImports(providers(type)));
    }

    private static List<Bundle> providers(Class<?> type) {
        Bundle own = FrameworkUtil.getBundle(InstalledCode.class);
        try {
            ServiceReference<?>[] found =
                    own == null ? null : own.getBundleContext().getAllServiceReferences(type.getName(), null);
            return found == null
                    ? List.of()
                    : Stream.of(found)
                            .map(ServiceReference::getBundle)
                            .filter(Objects::nonNull)
                            .toList();
        } catch (InvalidSyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private String withImports(List<Bundle> roots) {
        Set<Bundle> reached = new HashSet<>();
        for (Deque<Bundle> waiting = new ArrayDeque<>(roots); !waiting.isEmpty(); ) {
            Bundle bundle = waiting.remove();
            BundleWiring wiring = bundle.adapt(BundleWiring.class);
            if (bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID && wiring != null && reached.add(bundle)) {
                Stream.of(BundleRevision.PACKAGE_NAMESPACE, BundleRevision.BUNDLE_NAMESPACE)
                        .flatMap(namespace -> wiring.getRequiredWires(namespace).stream())
                        .forEach(wire -> waiting.add(wire.getProvider().getBundle()));
            }
        }
        return Digest.of(reached.stream()
                .map(bundle -> contents.computeIfAbsent(bundle, InstalledCode::entries))
                .collect(Collectors.toSet()));
    }

    /** With those of its fragments. The manifest and Maven's notes tell of the build, and not of the code. */
    private static String entries(Bundle bundle) {
        Set<List<String>> digests = new HashSet<>();
        try {
            for (URL entry : Collections.list(bundle.findEntries("/", "*", true))) {
                if (!entry.getPath().matches(".*/|/META-INF/(MANIFEST\\.MF|maven/.*)")) {
                    digests.add(List.of(entry.getPath(), Digest.ofStream(entry.openStream())));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Digest.of(bundle.getVersion(), digests);
    }
}
