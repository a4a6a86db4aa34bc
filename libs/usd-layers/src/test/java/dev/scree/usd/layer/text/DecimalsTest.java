package dev.scree.usd.layer.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.usd.layer.LayerId;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    private final Random random = new Random(1);

    @Test
    void readingAgreesWithTheJdk() {
        for (int i = 0; i < 20_000; i++) {
            String text = (random.nextLong() >> random.nextInt(64)) + "." + random.nextInt(1000)
                    + (random.nextBoolean() ? "" : "e" + (random.nextInt(60) - 30));
            assertThat(read(text)).as(text).isEqualTo(Double.parseDouble(text));
        }
    }

    @Test
    void whatIsPrintedReadsBackExactly() {
        for (int i = 0; i < 20_000; i++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20);
            assertThat(read(print(value, false))).isEqualTo(value);
            assertThat((float) read(print((float) value, true))).isEqualTo((float) value);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-0", "1", "0.1", "-0.001", "1500", "9.81", "1.0e-7", "nan", "-inf"})
    void shortNumbersStayShort(String text) {
        assertThat(print(read(text), false)).isEqualTo(text);
        assertThat(print((float) read(text), true)).isEqualTo(text);
    }

    private static String print(double value, boolean singlePrecision) {
        StringBuilder text = new StringBuilder();
        Decimals.append(text, value, singlePrecision);
        return text.toString();
    }

    private static double read(String text) {
        return Decimals.read(new Scanner(
                new LayerId(Path.of("n.usda"), List.of()), ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8))));
    }
}
