package dev.scree.bulk.survey;

import dev.scree.api.bulk.Repose;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A heap's surface, averaged over rings about its centre of mass, with a line fitted to each side. The fit leaves out
 * the top fifth of the height, which the pour blunts, and the bottom fifth, where the foot spreads.
 */
public record HeapSurvey(int grains, List<Repose.Side> sides) implements Repose.Heap {
    private static final int SIDES = 4;
    private static final double TOP = 0.8;
    private static final double BOTTOM = 0.2;

    /** In grain sizes. */
    private static final double CELL = 0.125;

    private static final double RING = 0.5;

    /** The peak is the mean height of this many rings, which is wider than a grain. */
    private static final int PEAK_RINGS = 3;

    private static final int FEWEST_FITTED_RINGS = 3;

    private record Quarter(double slopeDeg, List<Vec3> profileM, List<Vec3> lineM) implements Repose.Side {}

    /** Of a pack whose frozen grains are a base of this radius about the Z axis. */
    public static HeapSurvey of(GrainPack pack, double sizeM, double baseRadiusM) {
        VerticalProbe sounding = new VerticalProbe(pack.shapes());
        List<Grain> base = pack.grains().stream().filter(Grain::frozen).toList();
        List<Grain> heap = pack.grains().stream()
                .filter(grain -> !grain.frozen()
                        && Math.hypot(
                                        grain.pose().position().x(),
                                        grain.pose().position().y())
                                < baseRadiusM)
                .toList();
        double massKg = heap.stream().mapToDouble(VerticalProbe::massKg).sum();
        Vec3 axis = heap.stream()
                .map(grain -> grain.pose().position().times(VerticalProbe.massKg(grain) / massKg))
                .reduce(Vec3.ZERO, Vec3::plus);
        double baseM = Arrays.stream(sounding.surfaceM(base, Grid.within(baseRadiusM, baseRadiusM, CELL * sizeM)))
                .average()
                .orElseThrow();
        int across = 2 * (int) (baseRadiusM / (CELL * sizeM));
        Grid grid = new Grid(axis.x(), axis.y(), CELL * sizeM, across, across);
        double[] heights = Arrays.stream(sounding.surfaceM(pack.grains(), grid))
                .map(height -> height - baseM)
                .toArray();
        return new HeapSurvey(heap.size(), sides(grid, heights, RING * sizeM));
    }

    static List<Repose.Side> sides(Grid grid, double[] heightsM, double ringM) {
        int rings = (int) (grid.columns() * grid.cellM() / 2 / ringM);
        Vec3[][] sums = new Vec3[SIDES][rings];
        Arrays.stream(sums).forEach(side -> Arrays.fill(side, Vec3.ZERO));
        for (int line = 0; line < grid.size(); line++) {
            double x = grid.xM(line) - grid.centerXM();
            double y = grid.yM(line) - grid.centerYM();
            double radius = Math.hypot(x, y);
            int ring = (int) (radius / ringM);
            int side = Math.floorMod(Math.round(StrictMath.atan2(y, x) * SIDES / (2 * Math.PI)), SIDES);
            if (ring < rings) {
                // Y counts the lines.
                sums[side][ring] = sums[side][ring].plus(new Vec3(radius, 1, heightsM[line]));
            }
        }
        List<Vec3> whole = IntStream.range(0, rings)
                .mapToObj(ring -> Arrays.stream(sums).map(side -> side[ring]).reduce(Vec3.ZERO, Vec3::plus))
                .toList();
        double peakM = mean(whole.stream().limit(PEAK_RINGS).reduce(Vec3.ZERO, Vec3::plus))
                .z();
        // Counting rings finds the same place as the first crossing does on a smooth cone, and a bump moves it less.
        int first = Math.min(rings - FEWEST_FITTED_RINGS, ringsAbove(whole, TOP * peakM));
        int end = Math.max(first + FEWEST_FITTED_RINGS, ringsAbove(whole, BOTTOM * peakM));
        return Arrays.stream(sums)
                .<Repose.Side>map(
                        side -> fitted(Arrays.stream(side).map(HeapSurvey::mean).toList(), first, end))
                .toList();
    }

    private static int ringsAbove(List<Vec3> rings, double heightM) {
        return (int) rings.stream().filter(ring -> mean(ring).z() > heightM).count();
    }

    private static Vec3 mean(Vec3 sum) {
        return new Vec3(sum.x() / sum.y(), 0, sum.z() / sum.y());
    }

    private static Quarter fitted(List<Vec3> profile, int first, int end) {
        List<Vec3> flank = profile.subList(first, end);
        Vec3 middle = flank.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / flank.size());
        List<Vec3> offsets = flank.stream().map(point -> point.minus(middle)).toList();
        double slope =
                offsets.stream().mapToDouble(offset -> offset.x() * offset.z()).sum()
                        / offsets.stream()
                                .mapToDouble(offset -> offset.x() * offset.x())
                                .sum();
        List<Vec3> line = Stream.of(offsets.get(0), offsets.get(offsets.size() - 1))
                .map(offset -> middle.plus(new Vec3(1, 0, slope).times(offset.x())))
                .toList();
        return new Quarter(Math.toDegrees(StrictMath.atan(-slope)), profile, line);
    }

    @Override
    public double meanDeg() {
        return sides.stream().mapToDouble(Repose.Side::slopeDeg).average().orElseThrow();
    }
}
