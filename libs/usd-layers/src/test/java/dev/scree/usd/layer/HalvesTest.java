package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HalvesTest {
    @Test
    void everyNumberKeepsItsBits() {
        assertThat(IntStream.range(0, 1 << 16)
                        .filter(bits ->
                                !Float.isNaN(Halves.toFloat(bits)) && Halves.toBits(Halves.toFloat(bits)) != bits))
                .isEmpty();
    }

    @Test
    void knownValuesRoundToTheNearestEvenHalf() {
        assertThat(Stream.of(1f, -2f, 65504f, 65520f, 0x1p-24f, 0x1p-25f, 2049f, 2051f)
                        .map(Halves::toBits))
                .containsExactly(0x3C00, 0xC000, 0x7BFF, 0x7C00, 1, 0, 0x6800, 0x6802);
    }
}
