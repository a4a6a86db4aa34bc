package dev.scree.geometry;

import dev.scree.api.math.Vec3;

/** Helpers for flat arrays that hold x, y and z of each point. */
public final class Coordinates {
    private Coordinates() {}

    public static float[] toFloats(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    public static double[] toDoubles(float[] values) {
        double[] doubles = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            doubles[i] = values[i];
        }
        return doubles;
    }

    public static Vec3 mean(double[] points) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int i = 0; i < points.length; i += 3) {
            x += points[i];
            y += points[i + 1];
            z += points[i + 2];
        }
        return new Vec3(x, y, z).times(3.0 / points.length);
    }
}
