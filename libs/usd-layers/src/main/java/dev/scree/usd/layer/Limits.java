package dev.scree.usd.layer;

/** The largest input that the readers take. Each limit is checked before memory is taken for what it bounds. */
public final class Limits {
    /** Levels of prims, variants and path elements, and of dictionaries within one value. */
    public static final int MAX_DEPTH = 256;
    /** Bytes in one layer or package. */
    public static final int MAX_FILE_BYTES = Integer.MAX_VALUE - 8;
    /** Bytes in one array or table once it is decoded: 1 GiB, or an eighth of the heap if that is less. */
    public static final int MAX_ARRAY_BYTES =
            (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 8);
    /** Fields on one spec. */
    public static final int MAX_FIELDS = 256;
    /** Levels of packages within packages. */
    public static final int MAX_PACKAGE_DEPTH = 8;

    private Limits() {}
}
