package dev.scree.replay;

import dev.scree.api.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** The same number of floats for each of several items in each of several frames. Immutable. */
public final class Track {
    private final int frames;
    private final int items;
    private final int width;
    private final float[] values;

    /** Copies the values, which run by frame, then by item. */
    public Track(int frames, int items, int width, float[] values) {
        if (frames < 0 || items < 0 || (long) frames * items * width != values.length) {
            throw new IllegalArgumentException(
                    values.length + " numbers do not make " + frames + " frames of " + items + " x " + width);
        }
        this.frames = frames;
        this.items = items;
        this.width = width;
        this.values = values.clone();
    }

    public int frames() {
        return frames;
    }

    public int items() {
        return items;
    }

    /** May be NaN or infinite after a blow-up. */
    public float get(int frame, int item, int component) {
        return values[(frame * items + item) * width + component];
    }

    /** The first three numbers of an item. */
    public Vec3 position(int frame, int item) {
        return new Vec3(get(frame, item, 0), get(frame, item, 1), get(frame, item, 2));
    }

    /** Little-endian float32, in base64. */
    String encoded() {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    static Track decode(int frames, int items, int width, String base64) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64)).order(ByteOrder.LITTLE_ENDIAN);
        float[] values = new float[bytes.remaining() / Float.BYTES];
        bytes.asFloatBuffer().get(values);
        return new Track(frames, items, width, values);
    }
}
