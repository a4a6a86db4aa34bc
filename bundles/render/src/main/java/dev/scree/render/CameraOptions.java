package dev.scree.render;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import dev.scree.cli.Ranges;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code render} that make it a camera in perspective. */
final class CameraOptions {
    private static final double USUAL_FOV_DEGREES = 45;
    private static final int MOST_PIXELS = 4096;
    private static final double FARTHEST_M = 1e7;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z",
            description = "Where a camera in perspective stands, in m along the file's axes.")
    private @Nullable String position;

    @Option(names = "--look-at", paramLabel = "X,Y,Z", description = "What it looks at (default: the asset's middle).")
    private @Nullable String target;

    @Option(names = "--fov", paramLabel = "DEG", description = "Its field of view from top to bottom (default: 45).")
    private @Nullable Double fovDegrees;

    @Option(names = "--pixels", paramLabel = "WxH", description = "Its picture's size (default: 640x480).")
    private @Nullable String pixels;

    @Option(names = "--depth", description = "Add depth.npy, in m along the view's axis.")
    boolean depth;

    @Option(names = "--ids", description = "Add ids.npy, with the number of the body in each pixel.")
    boolean ids;

    boolean isWanted() {
        return depth || ids || Stream.of(position, target, fovDegrees, pixels).anyMatch(given -> given != null);
    }

    Optional<Vec3> position() {
        return Optional.ofNullable(position).map(text -> point("--camera", text));
    }

    Optional<Vec3> target() {
        return Optional.ofNullable(target).map(text -> point("--look-at", text));
    }

    double fovDegrees() {
        return fovDegrees == null ? USUAL_FOV_DEGREES : Ranges.number("--fov", fovDegrees, 0.1, 170);
    }

    /** The width, then the height. */
    int[] pixels() {
        String text = pixels == null ? "640x480" : pixels.strip();
        if (!text.matches("\\d{1,9}[xX]\\d{1,9}")) {
            throw new InputException(
                    "--pixels cannot be \"" + text + "\". Write a width and a height, as in 1280x720.");
        }
        return Stream.of(text.split("[xX]"))
                .mapToInt(side -> Ranges.count("A side of --pixels", Integer.parseInt(side), 1, MOST_PIXELS))
                .toArray();
    }

    private static Vec3 point(String option, String text) {
        try {
            double[] parts = Stream.of(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (parts.length == 3 && Arrays.stream(parts).allMatch(part -> Math.abs(part) <= FARTHEST_M)) {
                return Vec3.from(parts, 0);
            }
        } catch (NumberFormatException notNumbers) {
            // It is refused below, like a wrong count.
        }
        throw new InputException(option + " cannot be \"" + text
                + "\". Write three numbers in m with decimal points, as in 0.3,-0.2,0.25.");
    }
}
