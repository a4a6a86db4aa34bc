package dev.scree.report.html;

import dev.scree.api.check.Result;
import dev.scree.files.OwnFiles;
import dev.scree.files.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a report's replays where its page can load them: inside it when they are small, and else in a folder beside it. */
final class ReplayStore {
    private static final String FOLDER = "report_files";
    private static final String PREFIX = "replay-";
    static final String SCRIPTS = FOLDER + "/" + PREFIX + "[0-9]*.js";

    private final Map<Path, String> names = new LinkedHashMap<>();
    private final boolean embedded;

    ReplayStore(List<Result> results, long embedLimitBytes) throws IOException {
        List<Path> files = results.stream()
                .flatMap(result -> result.replayFile().stream())
                .distinct()
                .filter(file -> Files.isRegularFile(file) && Files.isReadable(file))
                .toList();
        long bytes = 0;
        for (Path file : files) {
            bytes += Files.size(file);
        }
        embedded = bytes <= embedLimitBytes;
        for (Path file : files) {
            String name = PREFIX + names.size();
            names.put(file, embedded ? name : FOLDER + "/" + name + ".js");
        }
    }

    /** What the page loads the result's replay by; null if it has none, or its file is gone. */
    @Nullable
    String nameOf(Result result) {
        return result.replayFile().map(names::get).orElse(null);
    }

    /** Streams one replay at a time, into the page or into its own script. */
    void write(OutputStream page, Path folder) throws IOException {
        OwnFiles.remove(folder, List.of(SCRIPTS));
        for (Map.Entry<Path, String> replay : names.entrySet()) {
            WholeFile.Content<OutputStream> content = packed -> Files.copy(replay.getKey(), packed);
            if (embedded) {
                Packed.block(replay.getValue(), content, page);
            } else {
                WholeFile.write(folder.resolve(replay.getValue()), file -> Packed.script(content, file));
            }
        }
    }
}
