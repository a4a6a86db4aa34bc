package dev.scree.usd.layer.crate;

/** Crate files store (x, y, z, w), and the model (w, x, y, z). Both methods take and copy a float or double array. */
final class Quaternions {
    private static final int WIDTH = 4;

    private Quaternions() {}

    static Object realFirst(Object components) {
        return rotate(components, 1);
    }

    static Object realLast(Object components) {
        return rotate(components, WIDTH - 1);
    }

    private static Object rotate(Object components, int by) {
        int length = components instanceof float[] floats ? floats.length : ((double[]) components).length;
        Object rotated = components instanceof float[] ? new float[length] : new double[length];
        for (int at = 0; at < length; at += WIDTH) {
            System.arraycopy(components, at, rotated, at + by, WIDTH - by);
            System.arraycopy(components, at + WIDTH - by, rotated, at, by);
        }
        return rotated;
    }
}
