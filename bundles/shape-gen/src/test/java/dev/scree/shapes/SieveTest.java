package dev.scree.shapes;

import static dev.scree.shapes.Packs.truth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.SieveCurve;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.shapes.draw.Streams;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SieveTest {
    private static final double[] OPENINGS_MM = {4, 5.6, 8, 11.2, 16, 20, 24};

    @ParameterizedTest
    @CsvSource({
        "0,19,39,57,77,90,100",
        "0,1,3,8,25,60,100",
        "0,70,85,92,96,98,100",
        "0,45,45,45,45,70,100",
        "0,50,50,50,50,50,100"
    })
    void sievingTwoThousandGrainsGivesTheCurveBack(
            double a, double b, double c, double d, double e, double f, double g) {
        SieveCurve curve = curve(OPENINGS_MM, a, b, c, d, e, f, g);
        for (int seed = 1; seed <= 3; seed++) {
            GrainPack pack = graded(curve, 20, 100, seed);
            assertThat(missPoints(pack, curve))
                    .isLessThan(3)
                    .isCloseTo((Double) pack.description().get("sieveErrorPoints"), within(1e-6));
            assertThat(pack.notes()).isEmpty();
        }
    }

    @Test
    void tooFewGrainsAreToldACountThatIsEnough() {
        SieveCurve curve = curve(new double[] {1, 2, 4, 8, 16}, 0, 25, 50, 75, 100);
        GrainPack few = graded(curve, 10, 4, 1);
        double needed = (Double) few.description().get("sieveGrainsNeeded");
        assertThat(missPoints(few, curve)).isGreaterThan(3);
        assertThat(few.notes()).singleElement().asString().contains("It takes about " + Math.round(needed) + " grains");
        assertThat(missPoints(graded(curve, 10, (int) Math.ceil(needed / 10), 1), curve))
                .isLessThan(3);
    }

    @Test
    void massBeyondTheEndSievesIsMadeAndNoted() {
        SieveCurve curve = curve(new double[] {4, 8}, 10, 80);
        GrainPack pack = graded(curve, 5, 200, 1);
        assertThat(missPoints(pack, curve)).isLessThan(1);
        assertThat(pack.notes())
                .hasSize(2)
                .anyMatch(note -> note.contains("down to 2.83 mm"))
                .anyMatch(note -> note.contains("up to 11.3 mm"));
    }

    @Test
    void noAttitudeFoundByBruteForcePassesAMuchSmallerHole() {
        Random random = new Random(1);
        for (GrainShape shape : Packs.standard("crushed_gravel").shapes()) {
            double[] hull = ConvexHull.of(Packs.points(shape)).points();
            Quat best = Quat.IDENTITY;
            double least = Double.POSITIVE_INFINITY;
            for (int trial = 0; trial < 8000; trial++) {
                Quat attitude = trial < 6000
                        ? Streams.rotation(random)
                        : best.times(Quat.about(Streams.direction(random), 0.1 * random.nextDouble()));
                double side = PrincipalExtents.along(hull, attitude.rotate(Vec3.UNIT_X));
                side = side < least ? Math.max(side, PrincipalExtents.along(hull, attitude.rotate(Vec3.UNIT_Y))) : side;
                if (side < least) {
                    least = side;
                    best = attitude;
                }
            }
            assertThat(truth(shape, "sieve_size")).isCloseTo(least, withinPercentage(3));
        }
    }

    private static GrainPack graded(SieveCurve curve, int shapes, int copies, int seed) {
        Preset preset =
                Packs.CATALOG.find("crushed_gravel").toBuilder().size(curve).build();
        return Packs.generate(GrainRequest.builder(preset)
                .shapes(shapes)
                .copies(copies)
                .seed(seed)
                .cells(24));
    }

    private static SieveCurve curve(double[] openingsMm, double... percents) {
        return new SieveCurve(IntStream.range(0, percents.length)
                .mapToObj(i -> new SieveCurve.Sieve(openingsMm[i] / 1e3, percents[i] / 100))
                .toList());
    }

    private static double missPoints(GrainPack pack, SieveCurve curve) {
        return curve.sieves().stream()
                .mapToDouble(
                        sieve -> 100 * Math.abs(passing(pack, sieve.openingM()) / passing(pack, 1) - sieve.passing()))
                .max()
                .orElseThrow();
    }

    private static double passing(GrainPack pack, double openingM) {
        return pack.grains().stream()
                .filter(grain -> truth(grain, "sieve_size_m") <= openingM)
                .mapToDouble(grain -> grain.massesKg().get(Moisture.DRY))
                .sum();
    }
}
