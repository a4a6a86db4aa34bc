package dev.scree.render.video;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.raster.Camera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A side camera that keeps the moving bodies in view, and pays no heed to a few that fly off. */
final class Follower {
    /** Nearly along X, and just high enough to show the face of a slope that descends toward +Y. */
    private static final Quat SIDE_VIEW = Camera.lookingFrom(6, 13);

    private static final double KEPT_FRACTION = 0.9;
    /** The view's height in body radii and in radii of the group: the larger counts. */
    private static final double BODY_VIEW = 6.5;

    private static final double GROUP_VIEW = 2.4;
    /** The camera aims at the mean of this fraction of the run, before and after. */
    private static final double SMOOTHING = 0.04;
    /** The farthest that smoothing may leave the subject from the middle, in view heights. */
    private static final double MOST_LAG = 0.22;

    /** A camera that stands still ignores this share of the positions on each side, and samples so many frames. */
    private static final double STRAYS = 0.005;

    private static final int SAMPLED_FRAMES = 8;
    private static final double STILL_VIEW = 1.4;

    private final List<Vec3> middles;
    private final double viewHeightM;

    private Follower(List<Vec3> middles, double viewHeightM) {
        this.middles = middles;
        this.viewHeightM = viewHeightM;
    }

    /** Stands still, with the whole run in view. Loose grains have no one place to follow. */
    static Follower still(int frames, IntFunction<List<Vec3>> centers, double bodyRadiusM) {
        List<Vec3> seen = IntStream.rangeClosed(0, SAMPLED_FRAMES)
                .mapToObj(sample -> centers.apply(sample * (frames - 1) / SAMPLED_FRAMES))
                .flatMap(List::stream)
                .filter(Vec3::isFinite)
                .map(SIDE_VIEW.inverse()::rotate)
                .toList();
        Vec3 low = corner(seen, STRAYS);
        Vec3 size = corner(seen, 1 - STRAYS).minus(low);
        double height = Math.max(size.y(), size.x() * Film.PANEL_HEIGHT / Film.PANEL_WIDTH);
        return new Follower(
                Collections.nCopies(frames, SIDE_VIEW.rotate(low.plus(size.times(0.5)))),
                Math.max(BODY_VIEW * bodyRadiusM, STILL_VIEW * (height + 2 * bodyRadiusM)));
    }

    /** Takes the centres of the subjects in each frame. */
    Follower(int frames, IntFunction<List<Vec3>> centers, double bodyRadiusM) {
        middles = new ArrayList<>();
        double[] spreads = new double[frames];
        for (int frame = 0; frame < frames; frame++) {
            List<Vec3> finite =
                    centers.apply(frame).stream().filter(Vec3::isFinite).toList();
            Vec3 last = frame == 0 ? Vec3.ZERO : middles.get(frame - 1);
            Vec3 middle = finite.isEmpty() ? last : corner(finite, 0.5);
            middles.add(middle);
            spreads[frame] = quantile(
                    finite.stream().mapToDouble(center -> center.minus(middle).length()), KEPT_FRACTION);
        }
        double spread = Math.max(spreads[0], quantile(Arrays.stream(spreads), 0.5));
        viewHeightM = Math.max(BODY_VIEW * bodyRadiusM, GROUP_VIEW * (spread + bodyRadiusM));
    }

    double viewHeightM() {
        return viewHeightM;
    }

    Camera at(FrameBlend moment) {
        return new Camera(
                moment.between(this::aim),
                SIDE_VIEW,
                viewHeightM / Film.PANEL_HEIGHT,
                Film.PANEL_WIDTH,
                Film.PANEL_HEIGHT);
    }

    private Vec3 aim(int frame) {
        int reach = (int) (SMOOTHING * middles.size());
        List<Vec3> near = middles.subList(Math.max(0, frame - reach), Math.min(middles.size(), frame + reach + 1));
        Vec3 lag = near.stream()
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / near.size())
                .minus(middles.get(frame));
        return middles.get(frame).plus(lag.times(Math.min(1, MOST_LAG * viewHeightM / lag.length())));
    }

    /** A quantile along each axis. */
    private static Vec3 corner(List<Vec3> points, double fraction) {
        double[] parts = new double[3];
        Arrays.setAll(parts, axis -> quantile(points.stream().mapToDouble(point -> point.get(axis)), fraction));
        return Vec3.from(parts, 0);
    }

    /** Interpolated; 0 when there are no values. */
    static double quantile(DoubleStream values, double fraction) {
        double[] sorted = values.sorted().toArray();
        if (sorted.length == 0) {
            return 0;
        }
        double place = fraction * (sorted.length - 1);
        double lower = sorted[(int) place];
        return lower + (place - Math.floor(place)) * (sorted[(int) Math.ceil(place)] - lower);
    }
}
