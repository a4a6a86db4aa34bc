package dev.scree.bulk.lab;

import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.bulk.pour.PourSuite;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A thin stream onto a disc of frozen, half-sunk grains. Lengths are in grain sizes. */
record HeapRig(GrainUnits units, long grains) implements PourRig {
    static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** The base holds a cone this flat. A flatter heap sheds grains over its edge, and keeps its slope. */
    private static final double FLATTEST_DEG = 19;

    private static final double PACKING = 0.58;
    private static final double BASE_PITCH = 1.1;
    private static final double STREAM_RADIUS = 2;
    private static final double GRAINS_PER_GRAIN_TIME = 4;

    /** Grains are taken out this far beyond the base. */
    private static final double APRON = 3;

    double baseRadiusM() {
        double volumeM3 = grains * units.volumeM3() / PACKING;
        return StrictMath.cbrt(3 * volumeM3 / (Math.PI * StrictMath.tan(Math.toRadians(FLATTEST_DEG))));
    }

    /** How long the stream runs, in grain times. */
    double feedTime() {
        return grains / GRAINS_PER_GRAIN_TIME;
    }

    @Override
    public long grainsToDraw() {
        return grains + baseCount();
    }

    /** On a sunflower's spiral, which is even and has no rows for grains to crystallise on. */
    @Override
    public List<Vec3> baseSites() {
        int count = Math.toIntExact(baseCount());
        double radiusM = baseRadiusM();
        return IntStream.range(0, count)
                .mapToObj(site -> around(radiusM * Math.sqrt((site + 0.5) / count), site * GOLDEN_ANGLE))
                .toList();
    }

    private long baseCount() {
        double pitches = baseRadiusM() / (BASE_PITCH * units.sizeM());
        return Math.round(Math.PI * pitches * pitches / (Math.sqrt(3) / 2));
    }

    @Override
    public double largestRadiusM() {
        return baseRadiusM() / 3;
    }

    @Override
    public double feedM3ps() {
        return GRAINS_PER_GRAIN_TIME * units.volumeM3() / units.seconds();
    }

    @Override
    public Vec3 feedPoint(SplittableRandom random, double radiusM) {
        return inDisc(random, STREAM_RADIUS * units.sizeM());
    }

    static Vec3 inDisc(SplittableRandom random, double radiusM) {
        return around(radiusM * Math.sqrt(random.nextDouble()), 2 * Math.PI * random.nextDouble());
    }

    static Vec3 around(double radiusM, double angle) {
        return new Vec3(radiusM * StrictMath.cos(angle), radiusM * StrictMath.sin(angle), 0);
    }

    @Override
    public Settings pourSettings() {
        return Settings.NONE.with(PourSuite.REACH, baseRadiusM() + APRON * units.sizeM());
    }

    @Override
    public boolean holds(Vec3 center) {
        return covers(center);
    }

    @Override
    public boolean covers(Vec3 point) {
        return Math.hypot(point.x(), point.y()) < baseRadiusM();
    }

    @Override
    public double extentM() {
        return 2 * (baseRadiusM() + APRON * units.sizeM());
    }

    @Override
    public List<Body> walls(RigWalls props) {
        return List.of();
    }
}
