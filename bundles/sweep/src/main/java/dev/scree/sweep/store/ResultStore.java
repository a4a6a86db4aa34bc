package dev.scree.sweep.store;

import dev.scree.api.InputException;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import dev.scree.jobs.ResultJson;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Results by key, one whole file each. Writers need no lock, since one key always stands for the same result. */
public final class ResultStore {
    private static final int FORMAT = 1;
    private static final int LARGEST_MEGABYTES = 512;
    private static final int FOLDER_DIGITS = 2;

    private final Path folder;

    public ResultStore(SweepFolder sweep) {
        folder = sweep.results();
    }

    /**
     * A damaged file, such as a power failure can leave, counts as absent.
     *
     * @throws InputException if it is there and may not be read, or is of a newer format
     */
    public Optional<Result> find(String key) {
        Path file = fileOf(key);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        String text = UserFiles.readText(file, LARGEST_MEGABYTES);
        Optional<JsonValue> json =
                unlessDamaged(() -> JsonReader.parse(text, file)).filter(JsonValue::isObject);
        json.ifPresent(stored -> stored.requireFormat(FORMAT));
        return json.flatMap(stored -> unlessDamaged(() -> ResultJson.read(stored.get("result"))));
    }

    /** Whether the job has to run: an error says nothing about the asset, nor does a hang under a shorter limit. */
    public boolean isDue(String key, Duration stallLimit) {
        double seconds = stallLimit.toMillis() / 1000.0;
        return find(key)
                .map(stored -> stored.status() == Status.ERROR
                        || stored.checks().stream()
                                .anyMatch(check -> check.name().equals("hang")
                                        && check.limit().orElse(seconds) < seconds))
                .orElse(true);
    }

    /** An error does not replace a verdict that another process has reached meanwhile. */
    public void save(String key, Result result) {
        if (result.status() == Status.ERROR
                && find(key).filter(stored -> stored.status() != Status.ERROR).isPresent()) {
            return;
        }
        Map<String, Object> json = new TreeMap<>(Map.of("format", FORMAT, "result", ResultJson.write(result)));
        WholeFile.writeIntoStore(fileOf(key), text -> JsonWriter.compact(json, text));
    }

    /** An NFS client remembers that a file was missing until its folder is opened again. */
    public void refresh() {
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, Files::isDirectory)) {
            for (Path part : parts) {
                FileChannel.open(part).close();
            }
        } catch (NoSuchFileException nothingStored) {
            // There is nothing to forget.
        } catch (IOException failure) {
            throw UserFiles.unreadable(folder, failure);
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(key.substring(0, FOLDER_DIGITS)).resolve(key + ".json");
    }

    private static <T> Optional<T> unlessDamaged(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (InputException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
