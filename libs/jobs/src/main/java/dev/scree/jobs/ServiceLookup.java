package dev.scree.jobs;

import dev.scree.api.InputException;
import dev.scree.api.UncheckableException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.ImportingEngine;
import dev.scree.files.Suggestions;
import dev.scree.files.UserFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks among the services that are installed, and words the refusal when none fits. */
public final class ServiceLookup {
    private ServiceLookup() {}

    /** The service of that id, in any letter case; {@code kind} is a word such as "engine". */
    public static <T> T named(String kind, String id, Collection<T> services, Function<T, String> idOf) {
        return services.stream()
                .filter(service -> idOf.apply(service).equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(() -> {
                    List<String> ids = services.stream().map(idOf).sorted().toList();
                    return new InputException("There is no " + kind + " \"" + id + "\". "
                            + Suggestions.fix(id, ids, "Install a bundle that has it."));
                });
    }

    /** The service that handles the ending of the file's name, if any does. */
    public static <T> Optional<T> findFor(Path file, Collection<T> services, Function<T, Set<String>> extensionsOf) {
        return services.stream()
                .filter(service -> extensionsOf.apply(service).contains(UserFiles.extension(file)))
                .findFirst();
    }

    /** The service that handles the ending of the file's name. */
    public static <T> T forFile(Path file, Collection<T> services, Function<T, Set<String>> extensionsOf) {
        return findFor(file, services, extensionsOf).orElseThrow(() -> {
            String endings = services.stream()
                    .flatMap(service -> extensionsOf.apply(service).stream())
                    .sorted()
                    .map(ending -> "." + ending)
                    .collect(Collectors.joining(", "));
            return InputException.in(
                    file,
                    "",
                    "its name has no known ending",
                    endings.isEmpty() ? "Install a bundle for the format" : "Use one of: " + endings);
        });
    }

    /** Reads an asset with the reader of its format. */
    public static Asset read(Collection<AssetReader> readers, Path file, ReadOptions options) {
        UserFiles.requireFile(file);
        AssetReader reader = readerOf(file, readers);
        Asset asset = reader.read(file, options);
        List<String> unheeded = unheeded(file, reader, options);
        return unheeded.isEmpty()
                ? asset
                : asset.toBuilder()
                        .warnings(Stream.concat(asset.warnings().stream(), unheeded.stream())
                                .toList())
                        .build();
    }

    /** A warning for each import option that means nothing to a file's reader. */
    public static List<String> unheeded(Path file, AssetReader reader, ReadOptions options) {
        return options.imports().asMap().keySet().stream()
                .map(key -> key.split("\\.", 2)[0])
                .distinct()
                .filter(key -> !reader.importKeys().contains(key))
                .map(key -> "--" + key + " has no effect on a ." + UserFiles.extension(file) + " file.")
                .toList();
    }

    /** Where several formats share an ending, the file's content decides. */
    public static AssetReader readerOf(Path file, Collection<AssetReader> readers) {
        List<AssetReader> able = readers.stream()
                .filter(reader -> reader.extensions().contains(UserFiles.extension(file)))
                .toList();
        if (able.size() < 2) {
            return forFile(file, readers, AssetReader::extensions);
        }
        return able.stream()
                .filter(reader -> reader.role(file) != AssetReader.Role.OTHER)
                .findFirst()
                .orElse(able.get(0));
    }

    /** Every available engine that can collide hulls and runs within Scree. Each unavailable one gets a note. */
    public static List<Engine> defaultEngines(List<Engine> all, List<String> notes) {
        List<Engine> chosen = new ArrayList<>();
        for (Engine engine : all.stream()
                .filter(each -> each.capabilities().contains(Capability.HULL) && !(each instanceof ImportingEngine))
                .sorted(Comparator.comparing(Engine::id))
                .toList()) {
            engine.unavailableReason()
                    .ifPresentOrElse(
                            reason -> notes.add(engine.id() + " is unavailable and was left out: " + reason),
                            () -> chosen.add(engine));
        }
        if (chosen.isEmpty()) {
            throw new UncheckableException("No engine is available. \"scree engines\" says why.");
        }
        return chosen;
    }
}
