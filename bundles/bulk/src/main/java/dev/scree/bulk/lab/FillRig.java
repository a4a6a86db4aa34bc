package dev.scree.bulk.lab;

import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.bulk.pour.PourSuite;
import dev.scree.bulk.survey.Grid;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * An even rain between walls, which overfills a little and is then struck off at its depth. Lengths are in grain sizes.
 *
 * @param round whether it is a cylinder, whose diameter is both its length and its width
 */
record FillRig(GrainUnits units, double lengthM, double widthM, double depthM, boolean round) implements PourRig {
    static final double NARROWEST = 4;
    static final double SHALLOWEST = 1.5;

    /** The grains' volume that falls on a unit of area in a grain time, in grain diameters. */
    static final double RAIN = 0.1;

    static final double USUAL_PACKING = 0.56;

    /** Enough grains are drawn for a wide grading, which packs this densely. */
    private static final double DENSEST_PACKING = 0.75;

    private static final double OVERFILL = 1;

    /** The walls of the pour reach this far over the fill, to keep bouncing grains in. */
    private static final double FREEBOARD = 12;

    private static final int STAVES = 36;

    /** A cube of about this many grains. */
    static FillRig cube(GrainUnits units, int grains) {
        double sideM = StrictMath.cbrt(grains * units.volumeM3() / USUAL_PACKING);
        return new FillRig(units, sideM, sideM, sideM, false);
    }

    double areaM2() {
        return lengthM * widthM * (round ? Math.PI / 4 : 1);
    }

    /** From a point to the nearest wall; negative outside. */
    double toWallM(Vec3 point) {
        return round
                ? lengthM / 2 - Math.hypot(point.x(), point.y())
                : Math.min(lengthM / 2 - Math.abs(point.x()), widthM / 2 - Math.abs(point.y()));
    }

    /** The lines that keep a margin from the walls, or a quarter of the fill's width if that is less. */
    Grid core(double marginM, double cellM) {
        double share = round ? Math.sqrt(0.5) : 1;
        double bothM = Math.min(2 * marginM, Math.min(lengthM, widthM) / 2);
        return Grid.within(share * (lengthM - bothM), share * (widthM - bothM), cellM);
    }

    @Override
    public long grains() {
        return Math.round(areaM2() * depthM * USUAL_PACKING / units.volumeM3());
    }

    @Override
    public long grainsToDraw() {
        return Math.round(areaM2() * (depthM + OVERFILL * units.sizeM()) * DENSEST_PACKING / units.volumeM3());
    }

    @Override
    public List<Vec3> baseSites() {
        return List.of();
    }

    @Override
    public double largestRadiusM() {
        return 0.45 * Math.min(lengthM, widthM);
    }

    @Override
    public double feedM3ps() {
        return RAIN * units.speedMps() * areaM2();
    }

    @Override
    public Vec3 feedPoint(SplittableRandom random, double radiusM) {
        return round
                ? HeapRig.inDisc(random, lengthM / 2 - radiusM)
                : new Vec3(
                        (random.nextDouble() - 0.5) * (lengthM - 2 * radiusM),
                        (random.nextDouble() - 0.5) * (widthM - 2 * radiusM),
                        0);
    }

    @Override
    public Settings pourSettings() {
        return Settings.NONE.with(PourSuite.DEPTH, depthM).with(PourSuite.REACH, extentM());
    }

    @Override
    public boolean holds(Vec3 center) {
        return covers(center) && center.z() <= depthM;
    }

    @Override
    public boolean covers(Vec3 point) {
        return toWallM(point) > 0;
    }

    @Override
    public double extentM() {
        return Math.max(lengthM, widthM);
    }

    @Override
    public List<Body> walls(RigWalls props) {
        return walls(props, depthM + FREEBOARD * units.sizeM());
    }

    List<Body> walls(RigWalls props, double heightM) {
        int count = round ? STAVES : 4;
        return IntStream.range(0, count)
                .mapToObj(side -> props.wall(
                        side,
                        count,
                        (side % 2 == 0 ? lengthM : widthM) / 2,
                        (side % 2 == 0 ? widthM : lengthM) / 2,
                        heightM))
                .toList();
    }
}
