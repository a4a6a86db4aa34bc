package dev.scree.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses JSON as people write it: comments and trailing commas are accepted, and a repeated key is refused. */
public final class JsonReader {
    private static final int SETTINGS_LIMIT_MEGABYTES = 16;
    private static final int DEEPEST = 64;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final Path source;
    private final JsonParser parser;

    private JsonReader(Path source, JsonParser parser) {
        this.source = source;
        this.parser = parser;
    }

    /** Reads a file of at most 16 MB, nested at most 64 deep. */
    public static JsonValue read(Path file) {
        return read(file, SETTINGS_LIMIT_MEGABYTES);
    }

    /** Reads a file that may be larger than one that people type. */
    public static JsonValue read(Path file, int limitMegabytes) {
        return parse(UserFiles.readText(file, limitMegabytes), file);
    }

    /** Parses text; {@code source} names it in refusals. */
    public static JsonValue parse(String text, Path source) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonReader(source, parser).document();
        } catch (IOException failure) {
            throw UserFiles.unreadable(source, failure);
        }
    }

    private JsonValue document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw InputException.in(source, "", "it is empty", "Write a JSON document in it");
            }
            Object root = value(0);
            if (parser.nextToken() != null) {
                throw refusal("more text follows the end of the document", "Remove it");
            }
            return new JsonValue(source, "", root);
        } catch (JsonProcessingException broken) {
            // Jackson goes on to name its own classes and switches, which mean nothing to a user.
            String cause = broken.getOriginalMessage()
                    .replaceFirst("(?s)(: enable| \\(start marker| \\(for \\w+ starting|\\R).*", "");
            throw refusal("not valid JSON: " + cause, "Correct the text there");
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        if (depth > DEEPEST) {
            throw refusal("it is nested deeper than the limit of " + DEEPEST, "Flatten it");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(depth);
            case START_ARRAY -> items(depth);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private Map<String, @Nullable Object> members(int depth) throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (members.containsKey(key)) {
                throw refusal("the key \"" + key + "\" appears twice", "Keep one");
            }
            parser.nextToken();
            members.put(key, value(depth + 1));
        }
        return members;
    }

    private List<@Nullable Object> items(int depth) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return items;
    }

    private InputException refusal(String cause, String fix) {
        return InputException.in(source, "line " + parser.currentLocation().getLineNr(), cause, fix);
    }
}
