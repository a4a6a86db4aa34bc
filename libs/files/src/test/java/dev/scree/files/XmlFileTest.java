package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlFileTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.xml"), text);
    }

    @Test
    void elementsKnowTheirLinesHoweverTheFileIsSaved() throws IOException {
        String text =
                "\n<?xml version=\"1.0\" encoding=\"latin1\"?>\n<!-- <b/> -->\n<a>\n<b name=\"Größe\" v=\" 1  2\t3e-1 \"/>\n</a>\n";
        for (byte[] bytes : List.of(
                text.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                text.getBytes(StandardCharsets.UTF_16),
                text.getBytes(StandardCharsets.ISO_8859_1))) {
            Path file = Files.write(folder.resolve("a.xml"), bytes);
            XmlNode b = XmlFile.read(file).requireChild("b");

            assertThat(XmlFile.rootTag(file)).isEqualTo("a");
            assertThat(List.of(b.place(), b.text("name"))).containsExactly("a.xml, line 5", "Größe");
            assertThat(b.numbers("v", 3)).containsExactly(1, 2, 0.3);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<!ENTITY e \"text\">", "<!ENTITY e SYSTEM \"other.txt\">", "<!ENTITY % e SYSTEM \"other.txt\">"
            })
    void noEntityIsExpanded(String declaration) throws IOException {
        Files.writeString(folder.resolve("other.txt"), "secret");
        Path file = file("<!DOCTYPE a [" + declaration + "]>\n<a>&e;</a>");

        assertThatThrownBy(() -> XmlFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("entities are not expanded")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aDocumentTypeIsNotOpened() throws IOException {
        assertThat(XmlFile.read(file("<!DOCTYPE a SYSTEM \"absent.dtd\"><a/>")).tag())
                .isEqualTo("a");
    }

    @Test
    void brokenAndDeepFilesAreRefusedWithTheirLine() {
        assertThatThrownBy(() -> XmlFile.read(file("<a>\n<b>\n</a>")))
                .hasMessageContainingAll("a.xml, line 3", "well-formed");
        assertThatThrownBy(() -> XmlFile.read(file("<a>".repeat(100_000)))).hasMessageContaining("limit of 500");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,5", "NaN", "1e999", "1f", "1 2", "${x}"})
    void whatIsNoNumberIsRefusedByName(String value) throws IOException {
        XmlNode a = XmlFile.read(file("<a v=\"" + value + "\"/>"));

        assertThatThrownBy(() -> a.number("v", 0))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 1, <a>", value);
    }
}
