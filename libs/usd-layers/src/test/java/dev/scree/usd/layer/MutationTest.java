package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs under the 512 MB heap that the module's pom sets. {@code -Dscree.mutations=N} runs more. */
class MutationTest {
    private static final int MUTATIONS = Integer.getInteger("scree.mutations", 1000);
    private static final int LAYERS = 10;
    private static final long[] EXTREMES = {
        0, -1, 1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 24, 1L << 40, Long.MIN_VALUE
    };
    private static final String SYNTAX = "()[]{}<>@\"'\\,=.-e#\n\0";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aMutatedFileGivesALayerOrAOneLineRefusal(LayerFormat format) throws IOException {
        Path file = folder.resolve("mutant." + format.extension());
        int refused = 0;
        for (int layer = 0; layer < LAYERS; layer++) {
            Files.deleteIfExists(file);
            format.write(RandomLayers.layer(layer, 2), file);
            byte[] original = Files.readAllBytes(file);
            for (int seed = layer; seed < MUTATIONS; seed += LAYERS) {
                Files.write(file, mutated(original, new SplittableRandom(seed)));
                refused +=
                        assertTimeoutPreemptively(Duration.ofSeconds(5), () -> isRefused(file), "seed " + seed) ? 1 : 0;
            }
        }
        assertThat(refused).as("some are refused, and some still read").isStrictlyBetween(0, MUTATIONS);
    }

    private static boolean isRefused(Path file) {
        try {
            // Hashing decodes every lazy array.
            int unused = Contents.of(file).hashCode();
            return false;
        } catch (InputException refusal) {
            assertThat(refusal.getMessage())
                    .startsWith(file.toString())
                    .hasLineCount(1)
                    .doesNotContain("does not fit");
            return true;
        }
    }

    private static byte[] mutated(byte[] original, SplittableRandom random) {
        byte[] bytes = original.clone();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            // The tables of a crate file and the directory of a package are at the end.
            int span = bytes.length - Long.BYTES;
            int at = random.nextBoolean() ? random.nextInt(span) : span - random.nextInt(Math.min(span, 1000));
            switch (random.nextInt(5)) {
                case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                case 1 -> bytes[at] = (byte) random.nextInt();
                case 2 -> bytes[at] = (byte) SYNTAX.charAt(random.nextInt(SYNTAX.length()));
                case 3 ->
                    ByteBuffer.wrap(bytes)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putLong(at, EXTREMES[random.nextInt(EXTREMES.length)]);
                default -> {
                    int from = random.nextInt(span);
                    System.arraycopy(bytes, from, bytes, at, Math.min(random.nextInt(40), span - Math.max(from, at)));
                }
            }
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }
}
