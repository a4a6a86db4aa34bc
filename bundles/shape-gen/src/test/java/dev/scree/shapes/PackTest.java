package dev.scree.shapes;

import static dev.scree.shapes.Packs.truth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    @ParameterizedTest
    @CsvSource({
        "beach_sand,3.6,14,24",
        "pozzolana,6.2,17,22",
        "crushed_gravel,0.5,1.5,2.2",
        "river_pebbles,0.2,0.6,0.8",
        "beach_pebbles,0.1,0.3,0.5",
        "plastic_pellets,1.0,4.0,7.0",
        "wheat,9.6,26,34",
        "soybean,12,34,43",
        "wood_pellets,15,41,52",
        "beans,27,73,92"
    })
    void medianWaterGainsAreThePublishedOnes(String preset, double damp, double wet, double saturated) {
        Map.of(Moisture.DAMP, damp, Moisture.WET, wet, Moisture.SATURATED, saturated)
                .forEach((state, percent) -> {
                    double gain = Packs.median(Packs.standard(preset).grains().stream()
                            .mapToDouble(grain -> 100
                                    * (grain.massesKg().get(state)
                                                    / grain.massesKg().get(Moisture.DRY)
                                            - 1)));
                    // The published figures have two digits or one decimal.
                    assertThat(gain).as(state.id()).isCloseTo(percent, within(Math.max(0.06, 0.05 * percent)));
                });
    }

    @Test
    void statesAndMineralsAreDealtInTheirShares() {
        List<Grain> grains = Packs.standard("wheat").grains();
        assertThat(grains.stream().collect(Collectors.groupingBy(Grain::moisture, Collectors.counting())))
                .isEqualTo(Map.of(Moisture.DRY, 80L, Moisture.DAMP, 60L, Moisture.WET, 40L, Moisture.SATURATED, 20L));
        assertThat(grains)
                .filteredOn(grain -> grain.groundTruth().get("mineral").equals("gold"))
                .hasSize(150);
        GrainPack wet = Packs.generate(Packs.request("wheat", 1, 20).moistureWeights(Map.of(Moisture.WET, 1.0)));
        assertThat(wet.grains()).extracting(Grain::moisture).containsOnly(Moisture.WET);
        assertThat(wet.surfaces()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cherry_tomatoes", "packing_peanuts", "lunar_regolith", "martian_regolith"})
    void aDryOnlyPresetSaysWhyItIgnoresMoisture(String preset) {
        GrainPack pack = Packs.standard(preset);
        assertThat(pack.surfaces()).containsOnlyKeys(Moisture.DRY);
        assertThat(pack.notes()).singleElement().asString().matches(preset + " ignores moisture: .{20,}");
    }

    @Test
    void sizesKeepTheWholeSpreadOfTheirLaw() {
        double[] phi = Packs.generate(Packs.request("lunar_regolith", 1, 4000)).grains().stream()
                .mapToDouble(grain -> -Math.log(grain.diameterM() * 1e3) / Math.log(2))
                .toArray();
        double mean = Arrays.stream(phi).average().orElseThrow();
        assertThat(mean).isCloseTo(3.8, within(0.01));
        assertThat(Math.sqrt(Arrays.stream(phi)
                        .map(value -> Math.pow(value - mean, 2))
                        .average()
                        .orElseThrow()))
                .isCloseTo(1.2, within(0.005));
    }

    @Test
    void proportionsFollowTheirBetaLaws() {
        List<GrainShape> shapes = Packs.standard("river_pebbles").shapes();
        assertThat(shapes.stream()
                        .mapToDouble(shape -> truth(shape, "elongation"))
                        .average()
                        .orElseThrow())
                .isCloseTo(7 / 9.5, within(0.01));
        assertThat(shapes.stream()
                        .mapToDouble(shape -> truth(shape, "flatness"))
                        .average()
                        .orElseThrow())
                .isCloseTo(6 / 8.5, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Aspect.class)
    void fixingAnAspectChangesNoOtherDraw(Aspect fixed) {
        GrainPack free = Packs.generate(Packs.request("crushed_gravel", 6, 3).moisture());
        GrainPack held =
                Packs.generate(Packs.request("crushed_gravel", 6, 3).moisture().fixed(fixed));
        for (Aspect aspect : Aspect.values()) {
            assertThat(Set.copyOf(draws(free, aspect))).hasSizeGreaterThan(1);
            if (aspect == fixed) {
                assertThat(Set.copyOf(draws(held, aspect))).hasSize(1);
            } else {
                assertThat(draws(held, aspect)).isEqualTo(draws(free, aspect));
            }
        }
        assertThat(held.grains().stream().map(Grain::moisture).toList())
                .isEqualTo(free.grains().stream().map(Grain::moisture).toList());
    }

    @Test
    void aLargerPackStartsWithTheSameShapes() {
        GrainShape alone = Packs.generate(Packs.request("coal", 1, 1)).shapes().get(0);
        assertThat(Packs.standard("coal").shapes().get(0).mesh().points())
                .isEqualTo(alone.mesh().points());
    }

    @Test
    void grainsStartApartAndAboveTheGround() {
        GrainPack pack = Packs.standard("railway_ballast");
        List<Grain> grains = pack.grains();
        double[] radii = grains.stream()
                .mapToDouble(grain -> {
                    Shape.Hull hull =
                            (Shape.Hull) pack.shapes().get(grain.shape()).collider();
                    return grain.diameterM()
                            * IntStream.range(0, hull.pointCount())
                                    .mapToDouble(i -> hull.point(i).length())
                                    .max()
                                    .orElseThrow();
                })
                .toArray();
        for (int i = 0; i < radii.length; i++) {
            Vec3 at = grains.get(i).pose().position();
            assertThat(at.z()).isGreaterThan(radii[i]);
            for (int j = 0; j < i; j++) {
                assertThat(at.minus(grains.get(j).pose().position()).length()).isGreaterThan(radii[i] + radii[j]);
            }
        }
        Body ground = pack.ground().orElseThrow();
        assertThat(ground.pose().position().z()
                        + ((Shape.Box) ground.colliders().get(0).shape())
                                .halfExtentsM()
                                .z())
                .isZero();
    }

    @Test
    void adviceKeepsTheMedianGrainFromTunnelling() {
        GrainPack pack = Packs.standard("rice");
        double thickness = Packs.median(pack.grains().stream().mapToDouble(grain -> truth(grain, "short_axis_m")));
        double top = pack.grains().stream()
                .mapToDouble(grain -> grain.pose().position().z())
                .max()
                .orElseThrow();
        assertThat((Double) pack.description().get("thicknessM")).isCloseTo(thickness, withinPercentage(5));
        assertThat((Double) pack.description().get("timeStepS") * Math.sqrt(2 * 9.81 * top))
                .isCloseTo(thickness / 5, withinPercentage(5));
    }

    private static List<?> draws(GrainPack pack, Aspect aspect) {
        return switch (aspect) {
            case SIZE -> pack.grains().stream().map(Grain::diameterM).toList();
            case SHAPE ->
                pack.shapes().stream()
                        .map(shape -> List.of(truth(shape, "drawn_elongation"), truth(shape, "drawn_lumps")))
                        .toList();
            case ROUNDNESS ->
                pack.shapes().stream()
                        .map(shape -> List.of(truth(shape, "drawn_sharpness"), truth(shape, "drawn_chips")))
                        .toList();
            case MINERAL -> pack.grains().stream().map(Grain::color).toList();
            case ORIENTATION ->
                pack.grains().stream().map(grain -> grain.pose().rotation()).toList();
        };
    }

    @Test
    void noGrainStartsAboveOneThatItWouldCrush() {
        List<Grain> grains = Packs.generate(
                        Packs.request("martian_regolith", 20, 2).seed(90210))
                .grains();
        double widest = grains.stream().mapToDouble(Grain::diameterM).max().orElseThrow();

        for (Grain upper : grains) {
            for (Grain lower : grains) {
                Vec3 down = lower.pose().position().minus(upper.pose().position());
                if (down.z() < 0 && Math.hypot(down.x(), down.y()) < widest) {
                    assertThat(upper.diameterM() / lower.diameterM()).isLessThanOrEqualTo(20);
                }
            }
        }
    }
}
