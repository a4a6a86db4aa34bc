package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The readers and writers against OpenUSD's own, and against the files that it wrote. */
@Tag("peer")
class OpenUsdFormatsTest {
    private static final Path CORPUS = Path.of(System.getProperty("scree.shared"), "usd");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"USDA, usdc", "USDC, usda", "USDZ, usdc"})
    void openUsdRewritesOurFilesWithoutChangingThem(LayerFormat ours, String theirs) throws Exception {
        for (int seed = 0; seed < 3; seed++) {
            Layer layer = RandomLayers.layer(seed, 80);
            Path file = folder.resolve("ours." + ours.extension());
            ours.write(layer, file);
            assertThat(Contents.differences(Contents.of(layer), Contents.of(usdcat(file, theirs))))
                    .as("seed " + seed)
                    .isEmpty();
        }
    }

    @Test
    @Tag("shared")
    void everyFileOfTheCorpusIsReadAsItsTextIs() throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.walk(CORPUS)) {
            files = all.filter(file ->
                            file.toString().matches(".*\\.usd[acz]?") && !file.startsWith(CORPUS.resolve("cases/bad")))
                    .toList();
        }
        assertThat(files).hasSizeGreaterThan(60);
        for (Path file : files) {
            Map<String, Object> contents = Contents.of(file);
            String name = file.getFileName().toString();
            Path text = name.endsWith(".usda") ? usdcat(file, "usdc") : usdcat(file, "usda");
            // Text keeps undeclared metadata as it is spelt, and a crate file as the type that a plug-in gave it.
            assertThat(Contents.differences(contents, Contents.of(text)))
                    .as(name)
                    .allMatch(difference -> difference.contains("Unregistered"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
        empty.usda        | the file is empty
        lfs_pointer.usd   | a Git LFS pointer, not the asset itself. Run git lfs pull
        syntax_error.usda | line 13: expected ',' or ')'
        truncated.usdc    | truncated: its table of contents lies beyond its end
        """)
    @Tag("shared")
    void brokenFilesOfTheCorpusGetTheirMessage(String name, String message) {
        assertThatThrownBy(() -> Contents.read(CORPUS.resolve("cases/bad").resolve(name)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(name, message);
    }

    private Path usdcat(Path file, String extension) throws IOException, InterruptedException {
        Path result = folder.resolve("theirs." + extension);
        Files.deleteIfExists(result);
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("scree.peers"), "bin", "usdcat")
                                .toString(),
                        file.toString(),
                        "-o",
                        result.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return result;
    }
}
