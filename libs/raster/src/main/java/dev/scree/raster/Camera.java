package dev.scree.raster;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Bounds;
import java.util.stream.Stream;

/**
 * A parallel projection, in which one scale bar holds for the whole picture, or a pinhole.
 *
 * @param target what the middle of the picture shows
 * @param rotation turns X to the picture's right, Y to its top and Z toward the viewer
 * @param metersPerPixel at the target
 * @param focalPixels how far the pinhole stands from the target; infinite for a parallel projection
 */
public record Camera(Vec3 target, Quat rotation, double metersPerPixel, int width, int height, double focalPixels) {
    public Camera(Vec3 target, Quat rotation, double metersPerPixel, int width, int height) {
        this(target, rotation, metersPerPixel, width, height, Double.POSITIVE_INFINITY);
    }

    boolean isParallel() {
        return Double.isInfinite(focalPixels);
    }

    /** A viewer who keeps Z up. At azimuth 0 they stand on +X, so that +Y is to their right. */
    public static Quat lookingFrom(double azimuthDegrees, double elevationDegrees) {
        return Quat.about(Vec3.UNIT_Z, Math.toRadians(azimuthDegrees + 90))
                .times(Quat.about(Vec3.UNIT_X, Math.toRadians(90 - elevationDegrees)));
    }

    /** The closest view in which the points span at most the fraction {@code fill} of the width and of the height. */
    public static Camera framing(Stream<Vec3> points, Quat rotation, double fill, int width, int height) {
        Bounds seen = Bounds.of(points.map(rotation.inverse()::rotate));
        double metersPerPixel = Math.max(seen.size().x() / width, seen.size().y() / height) / fill;
        return new Camera(
                rotation.rotate(seen.center()),
                rotation,
                metersPerPixel > 0 ? metersPerPixel : 1.0 / height,
                width,
                height);
    }

    /** A point in pixels of the size that they have at the target: x to the right, y down, and z toward the viewer. */
    public Vec3 project(Vec3 point) {
        Vec3 offset = turn(point.minus(target)).times(1 / metersPerPixel);
        return new Vec3(offset.x() + width / 2.0, offset.y() + height / 2.0, offset.z());
    }

    Vec3 unproject(Vec3 pixel) {
        return rotation.rotate(new Vec3(pixel.x() - width / 2.0, height / 2.0 - pixel.y(), pixel.z()))
                .times(metersPerPixel)
                .plus(target);
    }

    /** A direction in the axes of {@link #project}. */
    Vec3 turn(Vec3 direction) {
        Vec3 seen = rotation.inverse().rotate(direction);
        return new Vec3(seen.x(), -seen.y(), seen.z());
    }
}
