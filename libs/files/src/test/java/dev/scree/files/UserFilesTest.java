package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFilesTest {
    /** Texts too short for statistics, and ones whose only telling letter comes last. */
    private static final List<String> TEXTS = List.of(
            "",
            "{}",
            "µ",
            "µm;%\n4000;100\n",
            "Korngröße [µm];Durchgang %\n4000;100\n",
            "Tamaño;% que pasa",
            "“Ø” – 3 €",
            "1,2\n".repeat(5_000) + "é");

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void textReadsAsItWasSaved(String encoding, boolean marked, @TempDir Path folder) throws IOException {
        for (String text : TEXTS) {
            Path file = Files.write(folder.resolve("text"), ((marked ? "\uFEFF" : "") + text).getBytes(encoding));

            assertThat(UserFiles.readText(file, 1)).isEqualTo(text);
        }
    }
}
