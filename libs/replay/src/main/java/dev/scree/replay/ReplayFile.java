package dev.scree.replay;

import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonWriter;
import dev.scree.files.WholeFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The replay JSON: the format of Newton's Steel tutorials, with a few keys added. */
public final class ReplayFile {
    static final int FORMAT = 1;

    /** The keys under which that format keeps its own programs' versions, by program. */
    static final Map<String, String> VERSION_KEYS = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "newton_commit", "newton_commit", "newton", "newton_version", "warp", "warp_version", "gpu", "gpu")));

    private static final int LIMIT_MEGABYTES = 512;

    private ReplayFile() {}

    /**
     * Writes the whole file or none of it.
     *
     * @throws InputException if it cannot be written
     */
    public static void write(Replay replay, Path file) {
        WholeFile.writeText(file, writer -> JsonWriter.compact(ReplayEncoder.encode(replay), writer));
    }

    /**
     * Reads a file of at most 512 MB.
     *
     * @throws InputException if it is missing, broken or of a newer format
     */
    public static Replay read(Path file) {
        return ReplayDecoder.decode(JsonReader.read(file, LIMIT_MEGABYTES));
    }
}
