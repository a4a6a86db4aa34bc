package dev.scree.raster;

import dev.scree.api.math.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * A single-stroke typeface. Each line of {@code strokes.txt} holds a character, its width and its strokes, on a grid
 * where capitals are 10 high. A bar parts two strokes, and a tilde marks the corner that a curve rounds off.
 */
final class Glyphs {
    static final double CAPITAL_HEIGHT = 10;
    private static final Glyph SPACE = new Glyph(2.2, List.of());
    private static final int CURVE_STEPS = 8;
    /** A weight of 0.707 would give circles; a little more gives the fuller bowls of print. */
    private static final double CORNER_PULL = 0.8;

    private static final Map<Integer, Glyph> ALL = load();

    /** Each stroke is x, y, x, y and so on, with y up from the baseline. */
    record Glyph(double width, List<double[]> strokes) {}

    private Glyphs() {}

    /** Accents are dropped, and other scripts become question marks. */
    static List<Glyph> of(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .codePoints()
                .mapToObj(code -> Character.isWhitespace(code)
                        ? SPACE
                        : Objects.requireNonNull(ALL.getOrDefault(code, ALL.get((int) '?'))))
                .toList();
    }

    private static Map<Integer, Glyph> load() {
        try (InputStream stream = Objects.requireNonNull(Glyphs.class.getResourceAsStream("strokes.txt"))) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split(" ", 3))
                    .collect(Collectors.toUnmodifiableMap(
                            parts -> parts[0].codePointAt(0),
                            parts -> new Glyph(
                                    Double.parseDouble(parts[1]),
                                    Arrays.stream(parts[2].split(" \\| ", -1))
                                            .map(Glyphs::stroke)
                                            .toList())));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static double[] stroke(String path) {
        List<Vec3> points = new ArrayList<>();
        Vec3 corner = null;
        for (String word : path.split(" ", -1)) {
            String[] numbers = word.replace("~", "").split(",", -1);
            Vec3 point = new Vec3(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]), 0);
            if (word.startsWith("~")) {
                corner = point;
                continue;
            }
            if (corner != null) {
                curve(points, corner, point);
                corner = null;
            }
            points.add(point);
        }
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
    }

    private static void curve(List<Vec3> points, Vec3 corner, Vec3 end) {
        Vec3 start = points.get(points.size() - 1);
        for (int step = 1; step < CURVE_STEPS; step++) {
            double t = (double) step / CURVE_STEPS;
            double early = (1 - t) * (1 - t);
            double middle = 2 * t * (1 - t) * CORNER_PULL;
            double late = t * t;
            points.add(start.times(early)
                    .plus(corner.times(middle))
                    .plus(end.times(late))
                    .times(1 / (early + middle + late)));
        }
    }
}
