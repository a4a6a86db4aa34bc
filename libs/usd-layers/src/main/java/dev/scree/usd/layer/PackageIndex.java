package dev.scree.usd.layer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;

/** The entries of a usdz, as views of its bytes. The JDK's zip reader gives no such views, nor opens nested packages. */
final class PackageIndex {
    static final int LOCAL_HEADER_BYTES = 30;

    private static final String FIX = "Copy the file again, or pack it anew with usdzip";
    private static final int LOCAL_SIGNATURE = 0x04034b50;
    private static final int LOCAL_NAME_LENGTH = 26;
    private static final int LOCAL_EXTRA_LENGTH = 28;
    private static final int RECORD_SIGNATURE = 0x02014b50;
    private static final int RECORD_FLAGS = 8;
    private static final int RECORD_METHOD = 10;
    private static final int RECORD_CHECKSUM = 16;
    private static final int RECORD_SIZE = 24;
    private static final int RECORD_NAME_LENGTH = 28;
    private static final int RECORD_EXTRA_LENGTH = 30;
    private static final int RECORD_COMMENT_LENGTH = 32;
    private static final int RECORD_LOCAL_HEADER = 42;
    private static final int RECORD_BYTES = 46;
    private static final int END_SIGNATURE = 0x06054b50;
    private static final int END_ENTRY_COUNT = 10;
    private static final int END_FIRST_RECORD = 16;
    private static final int END_BYTES = 22;
    private static final int LONGEST_COMMENT = 0xFFFF;
    private static final int ENCRYPTED = 1;

    private final LayerId id;
    private final ByteBuffer bytes;
    private final Map<String, Integer> records = new LinkedHashMap<>();

    PackageIndex(LayerId id, ByteBuffer content) {
        this.id = id;
        this.bytes = content.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        int end = findEnd();
        long next = uint32(end + END_FIRST_RECORD);
        for (int left = uint16(end + END_ENTRY_COUNT); left > 0; left--) {
            int record = signed(next, RECORD_BYTES, RECORD_SIGNATURE);
            byte[] name = new byte[uint16(record + RECORD_NAME_LENGTH)];
            next += RECORD_BYTES
                    + name.length
                    + uint16(record + RECORD_EXTRA_LENGTH)
                    + uint16(record + RECORD_COMMENT_LENGTH);
            requireIntact(next <= end);
            bytes.get(record + RECORD_BYTES, name);
            records.putIfAbsent(new String(name, StandardCharsets.UTF_8), record);
        }
    }

    /** The entry that stands for the package. */
    String firstEntry() {
        return records.keySet().stream()
                .filter(name -> !name.endsWith("/"))
                .findFirst()
                .orElseThrow(() -> id.error("", "the package is empty", FIX));
    }

    boolean has(String name) {
        return records.containsKey(name);
    }

    ByteBuffer content(String name) {
        LayerId entry = id.member(name);
        Integer record = records.get(name);
        if (record == null) {
            throw entry.error("", "the package has no such entry", FIX);
        }
        long size = uint32(record + RECORD_SIZE);
        if (size > Limits.MAX_FILE_BYTES) {
            throw entry.error("", "it claims " + size + " bytes, over the limit of 2 GiB", FIX);
        }
        if (uint16(record + RECORD_METHOD) != 0 || (uint16(record + RECORD_FLAGS) & ENCRYPTED) != 0) {
            throw entry.error(
                    "",
                    "it is compressed or encrypted, which usdz forbids",
                    "Unzip the package, or pack it anew with usdzip");
        }
        int header = signed(uint32(record + RECORD_LOCAL_HEADER), LOCAL_HEADER_BYTES, LOCAL_SIGNATURE);
        long start = (long) header
                + LOCAL_HEADER_BYTES
                + uint16(header + LOCAL_NAME_LENGTH)
                + uint16(header + LOCAL_EXTRA_LENGTH);
        if (start + size > bytes.limit()) {
            throw entry.error("", "it claims " + size + " bytes, which run past the end of the package", FIX);
        }
        ByteBuffer content = bytes.slice((int) start, (int) size);
        CRC32 checksum = new CRC32();
        checksum.update(content.duplicate());
        if (checksum.getValue() != uint32(record + RECORD_CHECKSUM)) {
            throw entry.error("", "it is damaged: its checksum does not match", FIX);
        }
        return content;
    }

    private int findEnd() {
        int last = bytes.limit() - END_BYTES;
        for (int at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
            if (bytes.getInt(at) == END_SIGNATURE) {
                return at;
            }
        }
        throw id.error("", "the package is truncated: its directory is missing", FIX);
    }

    private int signed(long at, int length, int signature) {
        requireIntact(at + length <= bytes.limit() && bytes.getInt((int) at) == signature);
        return (int) at;
    }

    private void requireIntact(boolean condition) {
        if (!condition) {
            throw id.error("", "the package's directory is damaged", FIX);
        }
    }

    private int uint16(int at) {
        return Short.toUnsignedInt(bytes.getShort(at));
    }

    private long uint32(int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }
}
