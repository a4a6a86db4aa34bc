package dev.scree.sweep.store;

import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;

/**
 * A list that keeps its items as JSON in a temporary file, and 8 bytes of each in memory. The file has no name, so it
 * goes however the process ends.
 */
public final class Spool<T> extends AbstractList<T> implements AutoCloseable {
    private static final Path NAME = Path.of("a temporary file");

    private final Function<T, Object> write;
    private final Function<JsonValue, T> read;
    private final RandomAccessFile file;
    private long[] starts = new long[1];
    private int size;

    public Spool(Function<T, Object> write, Function<JsonValue, T> read) {
        this.write = write;
        this.read = read;
        try {
            Path named = Files.createTempFile("scree-", ".spool");
            file = new RandomAccessFile(named.toFile(), "rw");
            Files.delete(named);
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    @Override
    public synchronized boolean add(T item) {
        byte[] bytes = JsonWriter.line(write.apply(item)).getBytes(StandardCharsets.UTF_8);
        try {
            file.seek(starts[size]);
            file.write(bytes);
        } catch (IOException failure) {
            throw unusable(failure);
        }
        if (++size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
        }
        starts[size] = starts[size - 1] + bytes.length;
        return true;
    }

    @Override
    public synchronized T get(int index) {
        Objects.checkIndex(index, size);
        byte[] bytes = new byte[(int) (starts[index + 1] - starts[index])];
        try {
            file.seek(starts[index]);
            file.readFully(bytes);
        } catch (IOException failure) {
            throw unusable(failure);
        }
        return read.apply(JsonReader.parse(new String(bytes, StandardCharsets.UTF_8), NAME));
    }

    @Override
    public synchronized int size() {
        return size;
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    private static InputException unusable(IOException failure) {
        return new InputException(
                "Cannot use a temporary file in " + System.getProperty("java.io.tmpdir") + " ("
                        + UserFiles.reason(failure) + "). Point TMPDIR at a folder that has room.",
                failure);
    }
}
