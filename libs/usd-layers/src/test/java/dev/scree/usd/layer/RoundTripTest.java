package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTripTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void whatIsWrittenReadsBackTheSame(LayerFormat format) {
        for (int seed = 0; seed < 60; seed++) {
            Layer layer = RandomLayers.layer(seed, seed % 5);
            assertThat(Contents.differences(Contents.of(layer), Contents.of(write(layer, format, "layer.usd"))))
                    .as("seed " + seed)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyLayerReadsBackEmpty(LayerFormat format) {
        assertThat(Contents.of(write(new Layer(), format, "empty.usd"))).isEqualTo(Contents.of(new Layer()));
    }

    @ParameterizedTest
    @EnumSource
    void theSameLayerGivesTheSameBytesUnderAnyName(LayerFormat format) {
        assertThat(write(RandomLayers.layer(1, 5), format, "a.usd"))
                .hasSameBinaryContentAs(write(RandomLayers.layer(1, 5), format, "other.usd"));
    }

    @ParameterizedTest
    @EnumSource
    void aFailedWriteKeepsTheOldFileAndLeavesNoDraft(LayerFormat format) throws IOException {
        Path file = Files.writeString(folder.resolve("kept.usd"), "old");
        Layer layer = new Layer();
        layer.root().add(new PrimSpec("A", Specifier.DEF, "").add(PropertySpec.attribute("a", "int[]", Marker.UNREAD)));
        assertThatThrownBy(() -> format.write(layer, file)).isInstanceOf(IllegalArgumentException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept.usd");
    }

    @Test
    void equalArraysAreStoredOnce() throws IOException {
        double[] values = new Random(1).doubles(10_000).toArray();
        Layer layer = new Layer();
        layer.root().withGeneratedChildren(50, i -> new PrimSpec("P" + i, Specifier.DEF, "")
                .add(PropertySpec.attribute("a", "double[]", Numeric.of(ValueType.DOUBLE, true, values.clone()))));
        Path file = write(layer, LayerFormat.USDC, "shared.usdc");
        assertThat(Files.size(file)).isBetween(80_000L, 82_000L);
        assertThat(Contents.of(file)).isEqualTo(Contents.of(layer));
    }

    @ParameterizedTest
    @EnumSource
    void aFileLargeEnoughToBeMappedReadsBack(LayerFormat format) {
        Layer layer = new Layer();
        layer.root()
                .add(new PrimSpec("A", Specifier.DEF, "")
                        .add(PropertySpec.attribute(
                                "a",
                                "int64[]",
                                Numeric.of(
                                        ValueType.INT64,
                                        true,
                                        new Random(1)
                                                .longs(600_000, 0, 1L << 40)
                                                .toArray()))));
        assertThat(Contents.of(write(layer, format, "large.usd"))).isEqualTo(Contents.of(layer));
    }

    @Test
    void aPackagesEntryStartsAtAMultipleOf64Bytes() throws IOException {
        String bytes = Files.readString(write(new Layer(), LayerFormat.USDZ, "a.usdz"), StandardCharsets.ISO_8859_1);
        assertThat(bytes.indexOf("PXR-USDC")).isEqualTo(64);
    }

    private Path write(Layer layer, LayerFormat format, String name) {
        format.write(layer, folder.resolve(name));
        return folder.resolve(name);
    }
}
