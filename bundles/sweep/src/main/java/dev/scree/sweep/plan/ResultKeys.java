package dev.scree.sweep.plan;

import dev.scree.api.InputException;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.check.Job;
import dev.scree.api.engine.Engine;
import dev.scree.api.grain.GrainRequest;
import dev.scree.files.UserFiles;
import dev.scree.jobs.ServiceLookup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Names each result after all that decides it. No file's time or place counts, so assets may be copied and moved. */
public final class ResultKeys {
    private static final int REMEMBERED_FILES = 1024;

    private record Stamp(Path file, long size, FileTime modified, @Nullable Object inode) {}

    private final Installed installed;
    private final Map<Class<?>, String> bundles = new ConcurrentHashMap<>();
    private final Map<Stamp, String> files = new ConcurrentHashMap<>();

    /** For one run: it remembers what it has read. */
    public ResultKeys(Installed installed) {
        this.installed = installed;
    }

    /** Of a job on a source with that {@link #content}. */
    public String of(Job job, String content) {
        return Digest.of(
                bundle(this).map(bundle -> bundle.getVersion().toString()),
                content,
                job.suite(),
                code(installed.suites().stream()
                        .filter(suite -> suite.id().equals(job.suite()))
                        .findFirst()),
                job.engine(),
                engine(job).map(Engine::version),
                code(engine(job)),
                job.variants(),
                job.suiteSettings(),
                job.simulation());
    }

    /**
     * Of the source as it is now.
     *
     * @throws InputException if a preset or a sieve curve cannot be read
     */
    public String content(SceneSource source) {
        if (source instanceof SceneSource.Pack pack) {
            return content(pack.request(installed.presets(), 1));
        }
        if (source instanceof SceneSource.File file) {
            Path folder = file.asset().toAbsolutePath().resolveSibling("").normalize();
            return Digest.of(
                    code(ServiceLookup.findFor(file.asset(), installed.readers(), AssetReader::extensions)),
                    UserFiles.extension(file.asset()),
                    bytes(file.asset()),
                    file.uses().stream()
                            .map(used -> List.of(
                                    folder.relativize(used.toAbsolutePath().normalize()), bytes(used)))
                            .collect(Collectors.toSet()));
        }
        return "";
    }

    private String content(GrainRequest request) {
        return Digest.of(
                request,
                code(Optional.of(installed.presets())),
                code(installed.families().stream()
                        .filter(family -> family.id().equals(request.preset().family()))
                        .findFirst()));
    }

    private Optional<Engine> engine(Job job) {
        return installed.engines().stream()
                .filter(engine -> engine.id().equals(job.engine().orElse("")))
                .findFirst();
    }

    private String bytes(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            Stamp stamp = new Stamp(file, now.size(), now.lastModifiedTime(), now.fileKey());
            String digest = files.get(stamp);
            if (digest == null) {
                digest = Digest.ofStream(Files.newInputStream(file));
                if (files.size() >= REMEMBERED_FILES) {
                    files.clear();
                }
                files.put(stamp, digest);
            }
            return digest;
        } catch (IOException unreadable) {
            return "unreadable";
        }
    }

    /** A bundle can be rebuilt and deployed under the version that it had, so its content counts. */
    private String code(Optional<?> service) {
        return service.map(found -> bundles.computeIfAbsent(
                        found.getClass(),
                        type -> bundle(found).map(ResultKeys::entries).orElse(type.getName())))
                .orElse("");
    }

    private static Optional<Bundle> bundle(Object service) {
        return Optional.ofNullable(FrameworkUtil.getBundle(service.getClass()));
    }

    private static String entries(Bundle bundle) {
        Map<String, String> digests = new HashMap<>();
        try {
            for (URL entry : Collections.list(bundle.findEntries("/", "*", true))) {
                if (!entry.getPath().endsWith("/") && !entry.getPath().startsWith("/META-INF/")) {
                    digests.put(entry.getPath(), Digest.ofStream(entry.openStream()));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Digest.of(bundle.getVersion(), digests);
    }
}
