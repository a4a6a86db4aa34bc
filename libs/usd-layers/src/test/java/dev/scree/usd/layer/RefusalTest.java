package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalTest {
    private static final String HEADER = "#usda 1.0\n";
    /** In a crate file the first stored value follows the header. */
    private static final int FIRST_VALUE = 88;

    @TempDir
    Path folder;

    @Test
    void filesThatAreNoLayersAreNamedForWhatTheyAre() throws IOException {
        assertRefused("", "the file is empty");
        assertRefused(
                "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
                "Git LFS pointer",
                "git lfs pull");
        assertRefused("solid rock\n", "not a USD layer");
        assertRefused(HEADER.getBytes(StandardCharsets.UTF_16), "UTF-16");
    }

    @Test
    void truncatedBinaryFilesAreCalledTruncated() throws IOException {
        assertRefused(
                Arrays.copyOf(bytes(LayerFormat.USDC, new Layer()), 100),
                "truncated: its table of contents lies beyond its end");
        assertRefused(Arrays.copyOf(bytes(LayerFormat.USDC, new Layer()), 20), "truncated");
        assertRefused(Arrays.copyOf(bytes(LayerFormat.USDZ, new Layer()), 100), "package is truncated");
    }

    @Test
    void anUnknownCrateVersionIsNamed() throws IOException {
        byte[] bytes = bytes(LayerFormat.USDC, new Layer());
        bytes[9] = 99;
        assertRefused(bytes, "version 0.99", "0.4 to 0.14");
    }

    @Test
    void aFalseCountOfPlainElementsIsRefused() throws IOException {
        byte[] bytes = bytes(LayerFormat.USDC, holding(Numeric.of(ValueType.FLOAT, true, new float[100])));
        assertRefused(patched(bytes, FIRST_VALUE, 2_000_000_000L), "claims 2000000000 elements");
    }

    @Test
    void aFalseCountOfCompressedElementsIsRefused() throws IOException {
        byte[] bytes = bytes(LayerFormat.USDC, holding(Numeric.of(ValueType.INT, true, new int[100])));
        assertRefused(patched(bytes, FIRST_VALUE, 2_000_000_000L), "claims 2000000000 elements, over the limit");
        assertRefused(patched(bytes, FIRST_VALUE, 10_000_000), "more elements than its compressed data can hold");
    }

    @Test
    void aFalseCountInAnyTableIsRefused() throws IOException {
        byte[] bytes = bytes(LayerFormat.USDC, RandomLayers.layer(1, 2));
        ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int section = 0; section < 6; section++) {
            int start = (int) view.getLong((int) view.getLong(16) + 24 + 32 * section);
            assertRefused(patched(bytes, start, 1L << 40), "claims");
            assertRefused(patched(bytes, start, 1 << 22), "claims");
        }
    }

    @Test
    void aDictionaryThatHoldsItselfIsRefused() throws IOException {
        byte[] bytes = bytes(LayerFormat.USDC, holding(Map.of("key", 1)));
        long dictionaryAtFirstValue = 31L << 48 | FIRST_VALUE;
        assertRefused(patched(bytes, FIRST_VALUE + 20, dictionaryAtFirstValue), "limit of 256 levels");
    }

    @Test
    void dictionariesThatDoubleAtEachLevelAreRefused() throws IOException {
        int levels = 60;
        Map<String, Object> chain = Map.of("a", 1, "b", 1);
        for (int level = 1; level < levels; level++) {
            chain = Map.of("a", chain, "b", 1);
        }
        ByteBuffer bytes =
                ByteBuffer.wrap(bytes(LayerFormat.USDC, holding(chain))).order(ByteOrder.LITTLE_ENDIAN);
        // Each level is a count and two entries of key, offset and value. Give the second entry the first one's value.
        for (int at = FIRST_VALUE; at < FIRST_VALUE + 48 * levels; at += 48) {
            bytes.putLong(at + 40, bytes.getLong(at + 20));
        }
        assertRefused(bytes.array(), "unfold to more than the limit");
    }

    @Test
    void deepTextIsRefusedAtTheLimit() throws IOException {
        assertThat(Contents.read(file((HEADER + "def \"A\" {\n".repeat(256) + "}\n".repeat(256))
                                .getBytes(StandardCharsets.UTF_8)))
                        .root()
                        .children())
                .hasSize(1);
        assertRefused(HEADER + "def \"A\" {\n".repeat(50_000), "line 258", "limit of 256 levels");
        assertRefused(HEADER + "(customLayerData = " + "{dictionary a = ".repeat(50_000), "limit of 256 levels");
        assertRefused(HEADER + "(unknown = " + "[".repeat(50_000), "limit of 256 levels");
        assertRefused(HEADER + "def \"A\" (inherits = <" + "/A".repeat(50_000) + ">) {}", "limit of 256 elements");
    }

    @Test
    void deepPrimsInACrateAreRefusedAtTheLimit() throws IOException {
        PrimSpec prim = new PrimSpec("A", Specifier.DEF, "");
        for (int level = 0; level < Limits.MAX_DEPTH; level++) {
            prim = new PrimSpec("A", Specifier.DEF, "").add(prim);
        }
        Layer layer = new Layer();
        layer.root().add(prim);
        assertRefused(bytes(LayerFormat.USDC, layer), "limit of 256 levels");
    }

    @Test
    void tooManyFieldsAreRefused() throws IOException {
        Layer layer = new Layer();
        for (int i = 0; i <= Limits.MAX_FIELDS; i++) {
            layer.root().setField("field" + i, i);
        }
        assertRefused(bytes(LayerFormat.USDA, layer), "limit of 256");
        assertRefused(bytes(LayerFormat.USDC, layer), "limit of 256");
    }

    @Test
    void anOversizedPackageEntryIsRefused() throws IOException {
        byte[] bytes = Zips.stored("a.usda", HEADER);
        int size = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        assertRefused(view.putInt(size, -1).array(), "entry a.usda", "4294967295 bytes, over the limit of 2 GiB");
        assertRefused(view.putInt(size, 1 << 30).array(), "past the end of the package");
    }

    @Test
    void compressedEmptyAndDamagedPackagesAreRefused() throws IOException {
        assertRefused(Zips.of(ZipEntry.DEFLATED, "a.usda", HEADER + " ".repeat(1 << 20)), "compressed", "usdzip");
        assertRefused(Zips.stored(), "package is empty");
        assertRefused(patched(bytes(LayerFormat.USDZ, new Layer()), 100, 1), "checksum");
        assertRefused(Zips.stored("texture.png", "pixels"), "entry texture.png", "not a USD layer");
    }

    @Test
    void deeplyNestedPackagesAreRefused() throws IOException {
        byte[] bytes = Zips.stored("a.usda", HEADER);
        for (int level = 0; level < Limits.MAX_PACKAGE_DEPTH; level++) {
            bytes = Zips.stored("a.usdz", bytes);
        }
        assertRefused(bytes, "limit of 8");
    }

    @Test
    void anOversizedFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.usdc");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1L << 31);
        }
        assertThatThrownBy(() -> Contents.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("limit of 2 GiB");
    }

    private static Layer holding(Object value) {
        Layer layer = new Layer();
        layer.root().setField("value", value);
        return layer;
    }

    private static byte[] patched(byte[] bytes, int at, long value) {
        return ByteBuffer.wrap(bytes.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(at, value)
                .array();
    }

    private byte[] bytes(LayerFormat format, Layer layer) throws IOException {
        format.write(layer, folder.resolve("sound.usd"));
        return Files.readAllBytes(folder.resolve("sound.usd"));
    }

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("bad.usd"), content);
    }

    private void assertRefused(String content, String... phrases) throws IOException {
        assertRefused(content.getBytes(StandardCharsets.UTF_8), phrases);
    }

    private void assertRefused(byte[] content, String... phrases) throws IOException {
        Path file = file(content);
        assertThatThrownBy(() -> Contents.of(file).hashCode())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContainingAll(phrases);
    }
}
