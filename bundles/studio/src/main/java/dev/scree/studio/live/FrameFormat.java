package dev.scree.studio.live;

import dev.scree.api.sand.SandFrame;
import dev.scree.api.scene.Color;
import dev.scree.files.JsonWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A moment as little-endian bytes that a page hands to WebGL as they are: the length of a JSON status, that status, then
 * all centres, all radii and all speeds as floats, and all colours as bytes.
 */
public final class FrameFormat {
    /** Of a larger scene, every second, third or further grain is sent. */
    public static final int MOST_GRAINS = 250_000;

    private static final int BYTES_PER_GRAIN = 5 * Float.BYTES + 3;
    private static final int FULL_CHANNEL = 255;

    private FrameFormat() {}

    public static byte[] encode(LiveSnapshot moment, int mostGrains) {
        SandFrame frame = moment.frame();
        int stride = Math.max(1, (frame.count() - frame.removed() + mostGrains - 1) / mostGrains);
        int[] shown = IntStream.iterate(0, grain -> grain < frame.count(), grain -> grain + stride)
                .filter(grain -> !Float.isNaN(frame.positionsM()[3 * grain]))
                .limit(mostGrains)
                .toArray();
        Map<String, Object> status = moment.status();
        status.put("shown", shown.length);
        byte[] header = JsonWriter.line(status).getBytes(StandardCharsets.UTF_8);
        int padding = Math.floorMod(-header.length, Float.BYTES);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + header.length + padding + shown.length * BYTES_PER_GRAIN)
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(header.length + padding)
                .put(header)
                .put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8));
        putFloats(bytes, frame.positionsM(), 3, shown);
        putFloats(bytes, frame.radiiM(), 1, shown);
        putFloats(bytes, frame.speedsMps(), 1, shown);
        for (int grain : shown) {
            Color color = frame.color(grain);
            bytes.put(channel(color.red())).put(channel(color.green())).put(channel(color.blue()));
        }
        return bytes.array();
    }

    private static void putFloats(ByteBuffer bytes, float[] values, int width, int[] grains) {
        for (int grain : grains) {
            for (int part = 0; part < width; part++) {
                bytes.putFloat(values[width * grain + part]);
            }
        }
    }

    private static byte channel(double linear) {
        return (byte) Math.round(FULL_CHANNEL * linear);
    }
}
