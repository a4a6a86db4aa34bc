package dev.scree.usd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.asset.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scree reads what OpenUSD reads. The property {@code scree.scenes} sets how many scenes of each kind are generated. */
@Tag("shared")
class OpenUsdAgreementTest {
    private static final Path CORPUS = Path.of(System.getProperty("scree.shared"), "usd");
    private static final int SCENES = Integer.getInteger("scree.scenes", 60);

    @TempDir
    private Path folder;

    @Test
    void everyFileOfTheCorpusMatchesItsExpectedJson() throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.walk(CORPUS)) {
            files = all.filter(file -> file.toString().matches(".*\\.usd[acz]?")
                            && Files.exists(Path.of(file.toString().replaceFirst("\\.usd.?$", ".expected.json"))))
                    .sorted()
                    .toList();
        }
        assertThat(files).hasSizeGreaterThan(60);
        assertThat(judge("expected", files)).isEqualTo(files.size());
        ReadOptions everything =
                ReadOptions.builder().visuals(true).findings(true).build();
        files.forEach(
                file -> assertThat(new UsdAssetReader().read(file, everything).brokenColliders())
                        .as("%s", file)
                        .isEmpty());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "empty.usda | is empty",
                "flat_collider.usda | /Leaf/Blade.* flat.* no volume",
                "index_out_of_range.usda | /Rock.*faceVertexIndices.*index 7.*only 4 points",
                "lfs_pointer.usd | Git LFS pointer.*git lfs pull",
                "missing_reference.usda | /Rock.*\\./assets/absent_rock.usda",
                "nan_points.usda | /Rock.*points.*point 2.*not finite",
                "reference_cycle.usda | cycle.*reference_cycle.usda.*cycle_partner.usda",
                "syntax_error.usda | line 13.*expected ',' or '\\)'",
                "truncated.usdc | truncated.*table of contents lies beyond its end"
            })
    void aBrokenFileIsRefusedInOneLineThatNamesTheFault(String name, String message) {
        Path file = CORPUS.resolve("cases/bad").resolve(name);
        Inspected refusal = Inspected.run(file, "--json");
        assertThat(refusal.status()).isEqualTo(2);
        assertThat(refusal.out()).isEmpty();
        assertThat(refusal.err()).hasLineCount(1).contains(name).containsPattern(message);
        assertThatThrownBy(() -> new UsdAssetReader().read(file, ReadOptions.standard()))
                .isInstanceOf(InputException.class);
    }

    @Test
    void randomArcsComposeAlike() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int seed = 0; seed < SCENES; seed++) {
            files.add(RandomArcs.write(folder, seed));
        }
        assertThat(judge("oracle", files)).isGreaterThan(SCENES * 3 / 4);
    }

    @Test
    void randomTransformsUnitsMassesAndBindingsReadAlike() throws Exception {
        assertThat(judge("oracle", physicsScenes(false))).isEqualTo(SCENES);
    }

    @Test
    void inertiaIsThatOfComputeMassProperties() throws Exception {
        assertThat(judge("inertia", physicsScenes(true))).isEqualTo(SCENES);
    }

    private List<Path> physicsScenes(boolean rigid) throws IOException {
        List<Path> files = new ArrayList<>();
        for (int seed = 0; seed < SCENES; seed++) {
            files.add(RandomPhysics.write(folder, seed, rigid));
        }
        return files;
    }

    /** Fails on any difference, and returns how many files both have read. */
    private int judge(String mode, List<Path> files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("scree.peers"), "bin", "python").toString(),
                "src/test/python/judge.py",
                CORPUS.toString(),
                mode));
        for (Path file : files) {
            Path report = Files.writeString(
                    folder.resolve(command.size() + ".json"),
                    Inspected.run(file, "--json").out());
            command.addAll(List.of(file.toString(), report.toString()));
        }
        Path verdict = folder.resolve("judge.txt");
        Path log = folder.resolve("judge.log");
        Process judge = new ProcessBuilder(command)
                .redirectOutput(verdict.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(judge.waitFor(10, TimeUnit.MINUTES))
                    .as("OpenUSD has finished")
                    .isTrue();
        } finally {
            judge.destroyForcibly();
        }
        assertThat(judge.exitValue()).as(Files.readString(log)).isZero();
        List<String> lines = Files.readAllLines(verdict);
        assertThat(lines.subList(0, lines.size() - 1)).isEmpty();
        return Integer.parseInt(lines.get(lines.size() - 1));
    }
}
