package dev.scree.studio.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.sand.run.SceneSimulator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameFormatTest {
    @ParameterizedTest
    @CsvSource({"100, 1, 10", "10, 1, 10", "4, 3, 4"})
    void aFrameHoldsEveryGrainOrAnEvenSample(int most, int stride, int shown, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("scene.json"),
                """
{"material": {"diameter": [0.01, 0.02]}, "fill": {"min": [0, 0, 0], "max": [0.2, 0.2, 0.2], "count": 10}}
""");
        try (SandSimulation simulation = new SceneSimulator(null)
                .open(file, SandOptions.builder().threads(1).build())) {
            simulation.advance(10);
            SandFrame frame = simulation.frame();
            ByteBuffer bytes = ByteBuffer.wrap(
                            FrameFormat.encode(new LiveSnapshot("", 7, 0, frame, false, true, "ü", 1, 1), most))
                    .order(ByteOrder.LITTLE_ENDIAN);
            int floats = 4 + bytes.getInt(0);
            JsonValue status = JsonReader.parse(new String(bytes.array(), 4, floats - 4, StandardCharsets.UTF_8), file);
            assertThat(floats % 4).isZero();
            assertThat(status.get("grains").number()).isEqualTo(10);
            assertThat(status.get("shown").number()).isEqualTo(shown);
            assertThat(bytes.capacity()).isEqualTo(floats + 23 * shown);
            for (int at = 0; at < shown; at++) {
                assertThat(bytes.getFloat(floats + 4 * (3 * at + 2)))
                        .isEqualTo(frame.positionsM()[3 * at * stride + 2]);
                assertThat(bytes.getFloat(floats + 4 * (3 * shown + at))).isEqualTo(frame.radiiM()[at * stride]);
                assertThat(bytes.getFloat(floats + 4 * (4 * shown + at))).isEqualTo(frame.speedsMps()[at * stride]);
                assertThat((bytes.get(floats + 20 * shown + 3 * at) & 0xFF) / 255.0)
                        .isCloseTo(frame.color(at * stride).red(), within(0.002));
            }
        }
    }
}
