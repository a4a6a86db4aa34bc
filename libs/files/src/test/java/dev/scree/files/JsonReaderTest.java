package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonReaderTest {
    private static final Path SOURCE = Path.of("plan.json");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAFileWithAMarkCommentsAndAnyLetterCase(String encoding, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.json"), "\uFEFF{\r\n// why\r\n\"Name\": \"gr\u00e8s\",}", Charset.forName(encoding));
        assertThat(JsonReader.read(file).get("name").text()).isEqualTo("gr\u00e8s");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{\"sizes\": [1, -2]} | key sizes[1]: found -2. Write a number above 0.",
                "{\"sizes\": [1, \"2,5\"]} | key sizes[1]: found \"2,5\". Write a finite number",
                "{\"sizes\": [1e999]} | key sizes[0]: found Infinity",
                "{\"szies\": []} | key szies: unknown key. Did you mean sizes?",
                "{} | the key \"sizes\" is missing",
                "{\"sizes\": [], \"sizes\": []} | line 1: the key \"sizes\" appears twice",
                "{\"sizes\": [], \"Sizes\": []} | appears twice, in different letter case",
                "{\"sizes\": [1 | line 1: not valid JSON",
                "{} {} | more text follows",
                "` ` | it is empty"
            })
    void aRefusalNamesTheFileThePlaceAndTheCause(String text, String expected) {
        assertThatThrownBy(() -> {
                    JsonValue json = JsonReader.parse(text, SOURCE);
                    json.allowOnly("sizes");
                    json.get("sizes").items().forEach(JsonValue::positive);
                })
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("plan.json")
                .hasMessageContaining(expected)
                .hasMessageNotContaining("\n");
    }

    @Test
    void deepNestingIsRefusedAtItsLimit() {
        assertThatThrownBy(() -> JsonReader.parse("[".repeat(100_000), SOURCE)).hasMessageContaining("limit of 64");
    }

    @Test
    void whatIsNotFiniteIsWrittenAsNull() {
        assertThat(JsonWriter.line(List.of(Double.NaN, 1e-7, "</b>\n"))).isEqualTo("[null,1.0E-7,\"</b>\\n\"]");
    }
}
