package dev.scree.usd.layer.crate;

import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The header and the tables of a crate file, with every index between them checked. */
final class CrateTables {
    private static final int SECTION_BYTES = Crate.SECTION_NAME_BYTES + 2 * Long.BYTES;

    final Cursor file;
    final int version;
    final String[] tokens;
    final int[] fieldNames;
    final long[] fieldReps;
    /** Runs of field indices, each ended by {@link Crate#END_OF_FIELDS}. */
    final int[] fieldSets;

    final PathTable paths;
    /** By path index; 0 where the path has no spec. */
    final byte[] specTypes;
    /** By path index: where the spec's run starts in {@link #fieldSets}. */
    final int[] specFields;

    private final int[] strings;
    private final Map<String, Long> sections = new HashMap<>();

    CrateTables(LayerId id, ByteBuffer content) {
        file = new Cursor(id, content.duplicate().order(ByteOrder.LITTLE_ENDIAN));
        version = readHeader(id);
        tokens = readTokens(section(Crate.Section.TOKENS));
        strings = readStrings(section(Crate.Section.STRINGS));
        Cursor fields = section(Crate.Section.FIELDS);
        fieldNames = IntegerCoding.readInts(fields, fields.allowed(fields.int64(), Long.BYTES));
        fieldReps = readReps(fields, fieldNames.length);
        fieldSets = readFieldSets(section(Crate.Section.FIELDSETS), fieldNames.length);
        paths = new PathTable(section(Crate.Section.PATHS), tokens);
        specTypes = new byte[paths.size()];
        specFields = new int[paths.size()];
        readSpecs(section(Crate.Section.SPECS));
    }

    String token(int index) {
        return tokens[file.index(index, tokens.length)];
    }

    String string(int index) {
        return token(strings[file.index(index, strings.length)]);
    }

    private int readHeader(LayerId id) {
        if (file.remaining() < Crate.HEADER_BYTES) {
            throw id.error("", "the file is truncated: it ends within its header", Cursor.FIX);
        }
        Cursor header = file.at(Crate.VERSION_AT);
        int major = header.uint8();
        int minor = header.uint8();
        if (major != 0 || minor < Crate.Since.COMPRESSED_TABLES || minor > Crate.Since.ARRAY_EDITS) {
            throw id.error(
                    "",
                    "it is usdc version " + major + "." + minor + ", and Scree reads 0." + Crate.Since.COMPRESSED_TABLES
                            + " to 0." + Crate.Since.ARRAY_EDITS,
                    "Convert it to usda with usdcat");
        }
        long start = file.at(Crate.TABLE_OF_CONTENTS_AT).int64();
        long room = file.remaining() - Long.BYTES - start;
        if (start < 0 || room < 0 || file.at(start).int64() > room / SECTION_BYTES) {
            throw id.error("", "the file is truncated: its table of contents lies beyond its end", Cursor.FIX);
        }
        Cursor contents = file.at(start);
        for (int left = contents.count(SECTION_BYTES); left > 0; left--) {
            String name = new String(contents.copy(Crate.SECTION_NAME_BYTES), StandardCharsets.US_ASCII);
            sections.put(name.split("\0", 2)[0], contents.int64());
            contents.int64();
        }
        return minor;
    }

    private Cursor section(Crate.Section section) {
        Long start = sections.get(section.name());
        if (start == null) {
            throw file.damaged("it has no " + section + " section");
        }
        return file.at(start);
    }

    private static String[] readTokens(Cursor in) {
        int count = in.allowed(in.int64(), Integer.BYTES);
        int length = in.allowed(in.int64(), 1);
        in.require(count <= length, "it claims more tokens than it holds");
        byte[] text = Lz4Blocks.read(in, length, length).array();
        String[] tokens = new String[count];
        int start = 0;
        for (int i = 0; i < count; i++) {
            int end = start;
            while (end < length && text[end] != 0) {
                end++;
            }
            in.require(end < length, "it claims more tokens than it holds");
            tokens[i] = new String(text, start, end - start, StandardCharsets.UTF_8);
            start = end + 1;
        }
        return tokens;
    }

    private static int[] readStrings(Cursor in) {
        int[] strings = new int[in.count(Integer.BYTES)];
        in.take(strings.length * Integer.BYTES).asIntBuffer().get(strings);
        return strings;
    }

    private static long[] readReps(Cursor in, int count) {
        ByteBuffer plain = Lz4Blocks.read(in, (long) count * Long.BYTES, (long) count * Long.BYTES);
        long[] reps = new long[count];
        plain.asLongBuffer().get(reps);
        return reps;
    }

    private static int[] readFieldSets(Cursor in, int fieldCount) {
        int[] sets = IntegerCoding.readInts(in, in.allowed(in.int64(), Integer.BYTES));
        int run = 0;
        for (int field : sets) {
            if (field == Crate.END_OF_FIELDS) {
                run = 0;
            } else {
                in.index(field, fieldCount);
                in.require(++run <= Limits.MAX_FIELDS, "a spec has more fields than the limit of " + Limits.MAX_FIELDS);
            }
        }
        in.require(run == 0, "its last field set has no end");
        return sets;
    }

    private void readSpecs(Cursor in) {
        int count = in.allowed(in.int64(), Integer.BYTES);
        int[] specPaths = IntegerCoding.readInts(in, count);
        int[] fields = IntegerCoding.readInts(in, count);
        int[] types = IntegerCoding.readInts(in, count);
        for (int i = 0; i < count; i++) {
            int path = in.index(specPaths[i], specTypes.length);
            specTypes[path] = (byte) types[i];
            specFields[path] = in.index(fields[i], fieldSets.length);
        }
    }
}
