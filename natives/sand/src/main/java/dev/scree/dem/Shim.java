package dev.scree.dem;

import org.bytedeco.javacpp.annotation.Cast;
import org.bytedeco.javacpp.annotation.Const;
import org.bytedeco.javacpp.annotation.CriticalRegion;
import org.bytedeco.javacpp.annotation.Namespace;
import org.bytedeco.javacpp.annotation.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code shim.h}, from which JavaCPP generates the JNI code. {@link SandBinding} loads it. A failure is a
 * {@link RuntimeException} whose message is for the user. One thread at a time uses a bed, and none after it is closed.
 *
 * <p>Grains are in the order of their slots, which only {@link #relist} changes. Nothing checks an array's length.
 */
@Platform(include = "shim.h")
@Namespace("scree")
public final class Shim {
    private static final String BED = "scree::Bed*";
    private static final String TEXT = "const char*";

    private Shim() {}

    /**
     * Returns a bed with no grains.
     *
     * @param wide whether a CPU may use AVX2
     * @param driver the NVIDIA driver's library, or null for the CPU; it and the PTX end with a zero
     */
    public static native @Cast(BED) long openBed(
            int threads,
            @Cast("bool") boolean wide,
            @Cast(TEXT) byte @Nullable [] driver,
            @Cast(TEXT) byte @Nullable [] ptx);

    public static native void closeBed(@Cast(BED) long bed);

    /** Writes the name of the card or of the CPU's instructions, and returns its length. */
    public static native int describe(@Cast(BED) long bed, @Cast("char*") byte[] name, int capacity);

    /** Each array has x, y and z. A period of 0 leaves its axis open. */
    public static native void setSpace(
            @Cast(BED) long bed,
            @Const double[] origin,
            @Const double[] periods,
            @Const double[] gravity,
            double stepSeconds);

    /** Each pair of kinds has the twelve numbers of {@code Pairing} in {@code contact_law.h}. */
    public static native void setLaw(
            @Cast(BED) long bed,
            @Cast("bool") boolean power,
            @Cast("bool") boolean rolls,
            double rupture,
            int kinds,
            @Const float[] pairings);

    /** Each has its form, kind, three sizes, curvature and count of triangles. A triangle has nine coordinates. */
    public static native void setSurfaces(
            @Cast(BED) long bed, int count, @Const double[] surfaces, @Const float[] triangles);

    /** Takes records of twenty numbers. Anchors have four each, and are the positions unless given. Contacts must follow. */
    @CriticalRegion
    public static native void writeGrains(
            @Cast(BED) long bed,
            int count,
            @Const double[] state,
            @Const int[] ids,
            @Const double @Nullable [] anchors);

    @CriticalRegion
    public static native void readGrains(@Cast(BED) long bed, double[] state, int[] ids);

    @CriticalRegion
    public static native void readAnchors(@Cast(BED) long bed, double[] anchors);

    /** Each has a slot and a partner, and springs of three or six parts. */
    @CriticalRegion
    public static native void writeContacts(
            @Cast(BED) long bed, int count, @Const int[] ends, @Const double[] springs, int parts);

    /** Returns their count. Call it first without the arrays. */
    @CriticalRegion
    public static native int readContacts(
            @Cast(BED) long bed, int @Nullable [] ends, double @Nullable [] springs, int parts);

    /** Each grain has the air's force on it at rest, then the force lost for each m/s. */
    @CriticalRegion
    public static native void writeDrags(@Cast(BED) long bed, @Const double[] drags);

    @CriticalRegion
    public static native void readDrags(@Cast(BED) long bed, double[] drags);

    /** Prepares a listing, and gives the mean and the largest radius, and the top speed in m/s and in radii a second. */
    public static native void census(@Cast(BED) long bed, @Cast("bool") boolean anchor, double[] figures);

    /** Returns the count of pairs. Each obstacle's stance is its position, its three axes, its velocity and its spin. */
    public static native long relist(@Cast(BED) long bed, double skin, @Const double[] stances);

    /** Opens a step, and returns whether a grain has strayed by half the skin. */
    public static native @Cast("bool") boolean begin(@Cast(BED) long bed, double seconds, long sweeps);

    /** Closes a step and may open the next, and returns the same. Each obstacle gets its force and its torque. */
    public static native @Cast("bool") boolean sweep(
            @Cast(BED) long bed,
            double seconds,
            long sweeps,
            @Cast("bool") boolean continuing,
            @Const double[] stances,
            double[] wrenches);
}
