package dev.scree.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.scree.api.math.Vec3;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain Java values as JSON: maps, iterables, arrays of primitives, text, paths, numbers, booleans, vectors and
 * null. A number that is not finite becomes null.
 */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

    private JsonWriter() {}

    /** The value on one line. */
    public static String line(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try {
            compact(value, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Streams the value with no spaces. */
    public static void compact(@Nullable Object value, Writer target) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(target)) {
            write(value, json);
        }
    }

    /** Streams the value with indents and a final line break. */
    public static void indented(@Nullable Object value, Writer target) throws IOException {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        try (JsonGenerator json = FACTORY.createGenerator(target)) {
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(value, json);
            json.writeRaw('\n');
        }
    }

    /** Writes a whole, indented file. */
    public static void save(Object value, Path file) {
        WholeFile.writeText(file, writer -> indented(value, writer));
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Number number) {
            writeNumber(number, json);
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof CharSequence || value instanceof Path) {
            json.writeString(value.toString());
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else {
            json.writeStartArray();
            writeItems(value, json);
            json.writeEndArray();
        }
    }

    private static void writeItems(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                write(item, json);
            }
        } else if (value instanceof double[] numbers) {
            for (double number : numbers) {
                writeNumber(number, json);
            }
        } else if (value instanceof float[] numbers) {
            for (float number : numbers) {
                writeNumber(number, json);
            }
        } else if (value instanceof int[] numbers) {
            for (int number : numbers) {
                json.writeNumber(number);
            }
        } else if (value instanceof Vec3 vector) {
            writeItems(new double[] {vector.x(), vector.y(), vector.z()}, json);
        } else {
            throw new IllegalArgumentException("JSON has no form for " + value.getClass());
        }
    }

    private static void writeNumber(Number number, JsonGenerator json) throws IOException {
        if (Double.isFinite(number.doubleValue())) {
            json.writeNumber(number.toString());
        } else {
            json.writeNull();
        }
    }
}
