package dev.scree.usd.layer;

import dev.scree.usd.layer.crate.CrateWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a usdz: a zip whose entry is stored as it is, starting at a multiple of 64 bytes. */
final class PackageWriter {
    private static final String ENTRY_NAME = "root.usdc";
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int ALIGNMENT = 64;
    private static final short PADDING_FIELD_ID = 0x1986;
    private static final int FIELD_HEADER_BYTES = 4;
    private static final int BUFFER_BYTES = 1 << 16;

    private PackageWriter() {}

    static void write(Layer layer, Path file) throws IOException {
        Path crate = file.resolveSibling(file.getFileName() + ".entry");
        try {
            CrateWriter.write(layer, crate);
            try (ZipOutputStream zip =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES))) {
                zip.putNextEntry(entryFor(crate));
                Files.copy(crate, zip);
            }
        } finally {
            Files.deleteIfExists(crate);
        }
    }

    private static ZipEntry entryFor(Path crate) throws IOException {
        CRC32 checksum = new CRC32();
        Files.copy(crate, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
        int padding = ALIGNMENT - PackageIndex.LOCAL_HEADER_BYTES - ENTRY_NAME.length();
        ZipEntry entry = new ZipEntry(ENTRY_NAME);
        entry.setMethod(ZipEntry.STORED);
        entry.setTimeLocal(FIXED_TIME);
        entry.setSize(Files.size(crate));
        entry.setCrc(checksum.getValue());
        entry.setExtra(ByteBuffer.allocate(padding)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(PADDING_FIELD_ID)
                .putShort((short) (padding - FIELD_HEADER_BYTES))
                .array());
        return entry;
    }
}
