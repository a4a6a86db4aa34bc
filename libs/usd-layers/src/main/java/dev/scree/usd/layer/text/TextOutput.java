package dev.scree.usd.layer.text;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;

/** Indented lines on their way to a stream. Failures are {@link UncheckedIOException}s. */
final class TextOutput {
    private static final int FLUSH_CHARS = 1 << 16;
    private static final String INDENT = "    ";

    /** Append the rest of the current line here. */
    final StringBuilder text = new StringBuilder();

    private final OutputStream stream;
    private int depth;

    TextOutput(OutputStream stream) {
        this.stream = stream;
    }

    /** Starts the next line. */
    StringBuilder line() {
        flushIfFull();
        text.append('\n');
        for (int level = 0; level < depth; level++) {
            text.append(INDENT);
        }
        return text;
    }

    /** Writes an opening bracket here, the content's lines one level deeper, and the closing bracket below. */
    void block(char opener, char closer, Runnable content) {
        text.append(opener);
        depth++;
        content.run();
        depth--;
        line().append(closer);
    }

    /** Writes items in square brackets, on one line. */
    <T> void list(List<T> items, Consumer<T> writer) {
        text.append('[');
        for (int i = 0; i < items.size(); i++) {
            text.append(i == 0 ? "" : ", ");
            writer.accept(items.get(i));
        }
        text.append(']');
    }

    void flushIfFull() {
        if (text.length() >= FLUSH_CHARS) {
            flush();
        }
    }

    void flush() {
        try {
            stream.write(text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        text.setLength(0);
    }
}
