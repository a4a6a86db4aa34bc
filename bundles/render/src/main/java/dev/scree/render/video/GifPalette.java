package dev.scree.render.video;

import dev.scree.raster.Picture;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** A picture in at most 256 colours, chosen by median cut. */
final class GifPalette {
    static final int COLORS = 256;

    private final byte[] table = new byte[3 * COLORS];
    private final byte[] indices;

    /** Some of the picture's distinct colours, and the channel along which they differ most. */
    private record Box(List<Integer> colors, int shift, int range) {
        static Box of(List<Integer> colors) {
            return IntStream.of(0, 8, 16)
                    .mapToObj(shift -> {
                        IntSummaryStatistics span = colors.stream()
                                .mapToInt(color -> channel(color, shift))
                                .summaryStatistics();
                        return new Box(colors, shift, span.getMax() - span.getMin());
                    })
                    .max(Comparator.comparingInt(Box::range))
                    .orElseThrow();
        }
    }

    GifPalette(Picture picture) {
        int[] pixels = new int[picture.width() * picture.height()];
        Arrays.setAll(pixels, index -> picture.get(index % picture.width(), index / picture.width()));
        Map<Integer, Integer> counts = new HashMap<>();
        for (int color : pixels) {
            counts.merge(color, 1, Integer::sum);
        }
        Map<Integer, Byte> entries = new HashMap<>();
        int entry = 0;
        for (Box box : cut(List.copyOf(counts.keySet()))) {
            // The commonest colour stands for its box, so that flat areas keep their exact colour and do not flicker.
            int commonest =
                    Collections.max(box.colors(), Comparator.comparingInt(color -> counts.getOrDefault(color, 0)));
            for (int part = 0; part < 3; part++) {
                table[3 * entry + part] = (byte) channel(commonest, 16 - 8 * part);
            }
            for (int color : box.colors()) {
                entries.put(color, (byte) entry);
            }
            entry++;
        }
        indices = new byte[pixels.length];
        for (int index = 0; index < pixels.length; index++) {
            indices[index] = Objects.requireNonNull(entries.get(pixels[index]));
        }
    }

    /** Red, green and blue of each entry. */
    byte[] table() {
        return table;
    }

    /** Each pixel's entry. */
    byte[] indices() {
        return indices;
    }

    private static Collection<Box> cut(List<Integer> colors) {
        PriorityQueue<Box> boxes =
                new PriorityQueue<>(Comparator.comparingInt(Box::range).reversed());
        boxes.add(Box.of(colors));
        while (boxes.size() < COLORS && boxes.element().range() > 0) {
            Box widest = boxes.remove();
            List<Integer> sorted = widest.colors().stream()
                    .sorted(Comparator.comparingInt(color -> channel(color, widest.shift())))
                    .toList();
            boxes.add(Box.of(sorted.subList(0, sorted.size() / 2)));
            boxes.add(Box.of(sorted.subList(sorted.size() / 2, sorted.size())));
        }
        return boxes;
    }

    private static int channel(int color, int shift) {
        return (color >> shift) & 0xFF;
    }
}
