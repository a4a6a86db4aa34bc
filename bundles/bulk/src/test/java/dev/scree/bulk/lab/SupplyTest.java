package dev.scree.bulk.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.Progress;
import dev.scree.api.bulk.Mix;
import dev.scree.api.bulk.PourOptions;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.SizeLaw;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.bulk.Wiring;
import dev.scree.bulk.pour.GrainUnits;
import dev.scree.bulk.survey.VerticalProbe;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SupplyTest {
    private static final PourOptions FEW_SHAPES =
            PourOptions.builder("physx").shapes(3).build();

    @Test
    void aMixKeepsItsSharesByMassAndItsPartsAreDrawnApart() throws InterruptedException {
        Preset beads = Wiring.CATALOG.find("glass_beads");
        Preset twins = beads.toBuilder().name("twins").build();
        Preset shot = beads.toBuilder()
                .name("shot")
                .densityKgM3(7800)
                .size(new SizeLaw.LogNormal(0.002, 0.1))
                .build();
        Mix mix = new Mix(List.of(new Mix.Part(beads, 1), new Mix.Part(twins, 1), new Mix.Part(shot, 6)));
        GrainPack pack = Supply.of(Wiring.GENERATOR, mix, FEW_SHAPES, false).draw(2000, new SplittableRandom(1));
        Function<String, List<Grain>> part = name -> pack.grains().stream()
                .filter(grain -> name.equals(grain.groundTruth().get("preset")))
                .toList();
        double allKg = pack.grains().stream().mapToDouble(VerticalProbe::massKg).sum();
        assertThat(part.apply("shot").stream()
                                .mapToDouble(VerticalProbe::massKg)
                                .sum()
                        / allKg)
                .isCloseTo(0.75, within(0.005));
        assertThat(part.apply("twins").stream().map(Grain::diameterM))
                .doesNotContainAnyElementsOf(
                        part.apply("glass_beads").stream().map(Grain::diameterM).toList());
    }

    @Test
    void onlyAngularHullsAreLightened() throws InterruptedException {
        assertThat(lightenedPoints("crushed_gravel")).anyMatch(points -> points <= 32);
        assertThat(lightenedPoints("wheat")).containsOnly(64);
    }

    private static List<Integer> lightenedPoints(String preset) throws InterruptedException {
        GrainPack pack = Wiring.GENERATOR.generate(
                GrainRequest.builder(Wiring.CATALOG.find(preset))
                        .shapes(3)
                        .copies(1)
                        .build(),
                Progress.NONE);
        return LightHulls.of(pack).shapes().stream()
                .map(shape -> ((Shape.Hull) shape.collider()).pointCount())
                .toList();
    }

    @Test
    void stackedGrainsTouchNeitherEachOtherNorTheWalls() {
        FillRig rig = new FillRig(new GrainUnits(1), 9, 9, 5, true);
        SplittableRandom random = new SplittableRandom(1);
        Stack stack = new Stack(rig, random);
        double[] radii = random.doubles(500, -1.5, 1).map(Math::exp).toArray();
        List<Vec3> centers =
                Arrays.stream(radii).mapToObj(radius -> stack.add(0.01, radius)).toList();
        for (int first = 0; first < radii.length; first++) {
            assertThat(rig.toWallM(centers.get(first))).isGreaterThan(radii[first]);
            int one = first;
            assertThat(IntStream.range(0, first)
                            .filter(other ->
                                    centers.get(one).minus(centers.get(other)).length() < radii[one] + radii[other])
                            .count())
                    .isZero();
        }
    }
}
