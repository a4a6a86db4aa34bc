package dev.scree.sweep.plan;

import dev.scree.api.InputException;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.check.Job;
import dev.scree.api.check.JobExecutor;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulator;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PackWriter;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names each result after all that decides it. No file's time or place counts, so assets may be copied and moved. */
public final class ResultKeys {
    private static final int REMEMBERED_FILES = 1024;

    private record Stamp(Path file, long size, FileTime modified, @Nullable Object inode) {}

    private final Installed installed;
    private final InstalledCode code = new InstalledCode();
    private final Map<Stamp, String> files = new ConcurrentHashMap<>();

    /** For one run: it remembers what it has read. */
    public ResultKeys(Installed installed) {
        this.installed = installed;
    }

    /** Of a job on a source with that {@link #content}. */
    public String of(Job job, String content) {
        return Digest.of(
                code.ofAll(JobExecutor.class),
                job.engine().map(id -> code.ofAll(Simulator.class)),
                job.engine().map(id -> code.ofAll(ConvexDecomposer.class)),
                content,
                job.suite(),
                code.of(installed.suites().stream()
                        .filter(suite -> suite.id().equals(job.suite()))
                        .findFirst()),
                job.engine(),
                engine(job).map(engine -> engine.configured(job.simulation().engineSettings())
                        .version()),
                code.of(engine(job)),
                job.variants(),
                job.imports(),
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
                    code.ofAll(AssetReader.class),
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
                request.preset().scans().stream().map(this::bytes).toList(),
                code.of(Optional.of(installed.presets())),
                Stream.of(GrainGenerator.class, PackStore.class, PackWriter.class, AssetReader.class)
                        .map(code::ofAll)
                        .toList(),
                code.of(installed.families().stream()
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
}
