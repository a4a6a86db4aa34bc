package dev.scree.shapes.pack;

/** Names of prims. */
final class PrimNames {
    private PrimNames() {}

    /** Such as {@code grain_00042}; far faster than a format string, which matters for a million grains. */
    static String numbered(String kind, int index, int digits) {
        String number = Integer.toString(index);
        return kind + "_" + "0".repeat(Math.max(0, digits - number.length())) + number;
    }
}
