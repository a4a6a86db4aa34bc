package dev.scree.bulk.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.bulk.Repose;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.bulk.Grains;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    private static final Grid FINE = Grid.within(4, 4, 0.02);

    @Test
    void aCubicLatticeOfBallsFillsASixthOfPi() {
        List<Grain> balls = new ArrayList<>();
        for (int index = 0; index < 216; index++) {
            balls.add(Grains.grain(
                            index,
                            1,
                            Pose.at(index % 6 - 2.5, Math.floorDiv(index, 6) % 6 - 2.5, Math.floorDiv(index, 36) + 0.5))
                    .build());
        }
        VerticalProbe.Packing packing = new VerticalProbe(List.of(Grains.ball())).packing(balls, FINE, 1.3, 4.3);
        assertThat(packing.fraction()).isCloseTo(Math.PI / 6, within(1e-3));
        assertThat(packing.densityKgM3()).isCloseTo(Grains.DENSITY_KG_M3 * Math.PI / 6, within(2.0));
    }

    @Test
    void aTurnedHullCountsWithItsWholeVolumeAndShowsItsHighestCorner() {
        Quat onACorner = Quat.about(new Vec3(1, -1, 0), Math.acos(1 / Math.sqrt(3)));
        List<Grain> cube = List.of(
                Grains.grain(0, 2, new Pose(new Vec3(0.01, 0.01, 3), onACorner)).build());
        VerticalProbe sounding = new VerticalProbe(List.of(Grains.cube()));
        double volume = Math.PI / 6 * 8;
        assertThat(sounding.packing(cube, FINE, 0, 6).fraction() * 96).isCloseTo(volume, withinPercentage(0.5));
        assertThat(Arrays.stream(sounding.surfaceM(cube, FINE)).max().orElseThrow())
                .isCloseTo(3 + Math.cbrt(volume) * Math.sqrt(3) / 2, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {15, 25, 40, 55})
    void theFitFindsAConesAngleDespiteABluntTopAndASkirt(double degrees) {
        double slope = Math.tan(Math.toRadians(degrees));
        Grid grid = Grid.within(32, 32, 0.125);
        double[] heights = IntStream.range(0, grid.size())
                .mapToDouble(line -> Math.hypot(grid.xM(line), grid.yM(line)))
                .map(radius -> slope * Math.max(Math.min(10, 12 - radius), Math.max(0, (15 - radius) / 4)))
                .toArray();
        assertThat(HeapSurvey.sides(grid, heights, 0.5)).hasSize(4).allSatisfy(side -> assertThat(side.slopeDeg())
                .isCloseTo(degrees, within(1e-6)));
    }

    @Test
    void eachSideHasItsOwnSlopeAndTheSpreadIsTheirs() {
        Grid grid = Grid.within(32, 32, 0.125);
        double[] heights = IntStream.range(0, grid.size())
                .mapToDouble(line -> {
                    boolean east = grid.xM(line) >= Math.abs(grid.yM(line));
                    return 8 - Math.hypot(grid.xM(line), grid.yM(line)) * Math.tan(Math.toRadians(east ? 38 : 30));
                })
                .toArray();
        HeapSurvey heap = new HeapSurvey(1, HeapSurvey.sides(grid, heights, 0.5));
        assertThat(heap.sides().get(0).slopeDeg()).isCloseTo(38, within(0.2));
        assertThat(heap.sides().get(2).slopeDeg()).isCloseTo(30, within(1e-6));
        Repose repose = new Heaps(List.of(heap));
        assertThat(repose.meanDeg()).isCloseTo(32, within(0.1));
        assertThat(repose.stdDeg()).isCloseTo(4, within(0.1));
    }

    @Test
    void aConeOfBallsOffTheAxisIsMeasuredAboutItsOwn() {
        List<Grain> grains = new ArrayList<>();
        for (int x = -20; x <= 20; x++) {
            for (int y = -20; y <= 20; y++) {
                grains.add(Grains.grain(grains.size(), 1, Pose.at(x, y, 0))
                        .frozen(true)
                        .build());
                for (double z = (12 - Math.hypot(x - 3, y + 2)) * Math.tan(Math.toRadians(33)); z > 0; z--) {
                    grains.add(
                            Grains.grain(grains.size(), 1.5, Pose.at(x, y, z)).build());
                }
            }
        }
        GrainPack pack =
                GrainPack.builder("cone").shape(Grains.ball()).grains(grains).build();
        assertThat(HeapSurvey.of(pack, 1, 18).sides())
                .allSatisfy(side -> assertThat(side.slopeDeg()).isCloseTo(33, within(1.0)));
    }
}
