package dev.scree.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.files.CsvReader;
import dev.scree.files.CsvRow;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares every preset with the published table of friction, size, mass and risk. */
@Tag("shared")
class PublishedTableTest {
    private static final Path TABLE = Path.of(System.getProperty("scree.shared"), "presets.csv");

    static Stream<Map<String, String>> rows() {
        List<CsvRow> rows = CsvReader.read(TABLE, 1);
        List<String> header = rows.get(0).cells();
        return rows.stream().skip(1).map(row -> header.stream()
                .collect(Collectors.toMap(title -> title, title -> row.cell(header.indexOf(title)))));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void sizeMassAndRiskAgree(Map<String, String> row) {
        GrainPack pack = Packs.standard(row.get("preset"));
        assertThat(pack.description()).containsEntry("riskClass", row.get("risk_class"));
        // The table is of a few hundred random grains, to two digits.
        assertThat(1e3 * Packs.median(pack.grains().stream().mapToDouble(Grain::diameterM)))
                .isCloseTo(Double.parseDouble(row.get("median_size_mm")), withinPercentage(5));
        if (!row.get("thickness_mm").isEmpty()) {
            assertThat(1e3 * (Double) pack.description().get("thicknessM"))
                    .isCloseTo(Double.parseDouble(row.get("thickness_mm")), withinPercentage(15));
        }
        // A regolith's mean mass is that of its few largest grains.
        if (!row.get("preset").endsWith("regolith")) {
            assertThat(1e3
                            * pack.grains().stream()
                                    .mapToDouble(grain -> grain.massesKg().get(Moisture.DRY))
                                    .average()
                                    .orElseThrow())
                    .isCloseTo(Double.parseDouble(row.get("mean_mass_g")), withinPercentage(20));
        }
    }

    @Test
    void openUsdReadsEveryValueThroughEachVariantAndFindsNoFault(@TempDir Path folder) throws Exception {
        for (String preset : Packs.CATALOG.names()) {
            Packs.STORE.store(
                    Packs.generate(Packs.request(preset, 2, 2).moisture()),
                    folder.resolve(preset),
                    "usdc",
                    Progress.NONE);
        }
        Process python = new ProcessBuilder(
                        Path.of(System.getProperty("scree.peers"), "bin", "python")
                                .toString(),
                        Path.of(getClass().getResource("/read_back.py").toURI()).toString(),
                        TABLE.toString(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        // Three dry values for each of 25 presets, and three wet ones for each of 21.
        assertThat(new String(python.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToIgnoringNewLines("138");
        assertThat(python.waitFor()).isZero();
    }
}
