package dev.scree.sand.run;

import java.util.stream.IntStream;

/** The grains of a frame that no sink has removed. */
public final class PresentGrains {
    private final int[] ids;

    public PresentGrains(float[] positions) {
        ids = IntStream.range(0, positions.length / 3)
                .filter(id -> !Float.isNaN(positions[3 * id]))
                .toArray();
    }

    /** Their indices in the frame. The array is not copied. */
    public int[] ids() {
        return ids;
    }

    /** Their part of an array with so many numbers for each grain. */
    public float[] pick(float[] values, int width) {
        float[] picked = new float[width * ids.length];
        for (int index = 0; index < ids.length; index++) {
            System.arraycopy(values, width * ids[index], picked, width * index, width);
        }
        return picked;
    }
}
