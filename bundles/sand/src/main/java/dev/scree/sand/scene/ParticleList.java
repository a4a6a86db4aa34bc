package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.sand.wind.Region;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Grains that a file lists. */
final class ParticleList {
    static final int WIDTH = 4;

    private final Path file;
    private double[] values = new double[1024];
    private int count;
    private double smallestRadius = Double.POSITIVE_INFINITY;
    private double largestRadius;
    private @Nullable String unitNote;

    ParticleList(Path file) {
        this.file = file;
    }

    /** Whether x, y, z and a diameter are within a scene's limits. */
    static boolean isUsable(double[] row) {
        return Math.abs(row[0]) <= Section.FARTHEST
                && Math.abs(row[1]) <= Section.FARTHEST
                && Math.abs(row[2]) <= Section.FARTHEST
                && row[3] >= MaterialReader.SMALLEST_DIAMETER
                && row[3] <= MaterialReader.LARGEST_DIAMETER;
    }

    void add(double[] row) {
        if (values.length == WIDTH * count) {
            values = Arrays.copyOf(values, 2 * values.length);
        }
        System.arraycopy(row, 0, values, WIDTH * count, WIDTH);
        values[WIDTH * count++ + 3] = row[3] / 2;
        smallestRadius = Math.min(smallestRadius, row[3] / 2);
        largestRadius = Math.max(largestRadius, row[3] / 2);
    }

    /** What was assumed about the file's units. */
    Optional<String> unitNote() {
        return Optional.ofNullable(unitNote);
    }

    void unitNote(String note) {
        unitNote = note;
    }

    Path file() {
        return file;
    }

    /** The x, y, z and radius of each. The array is live, and may be longer than they need. */
    double[] spheres() {
        return values;
    }

    int count() {
        return count;
    }

    Vec3 position(int index) {
        return Vec3.from(values, WIDTH * index);
    }

    double radius(int index) {
        return values[WIDTH * index + 3];
    }

    double smallestRadius() {
        return smallestRadius;
    }

    double largestRadius() {
        return largestRadius;
    }

    Region region() {
        double[] low = Arrays.copyOf(values, 3);
        double[] high = low.clone();
        for (int at = 0; at < WIDTH * count; at += WIDTH) {
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], values[at + axis]);
                high[axis] = Math.max(high[axis], values[at + axis]);
            }
        }
        return Region.around(Vec3.from(low, 0), largestRadius).union(Region.around(Vec3.from(high, 0), largestRadius));
    }
}
