package dev.scree.soft.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.geometry.Tessellation;
import dev.scree.soft.Samples;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest {
    private static List<Vec3> centers(BodyShape shape) {
        return shape.nodes().stream().map(BodyShape.Node::centerM).toList();
    }

    private static Union lens(int dimensions, double apart) {
        Vec3 start = new Vec3(3, -2, 0);
        Vec3 along = new Vec3(1, 2, dimensions == 3 ? 2 : 0).normalized();
        return new Union(
                dimensions,
                List.of(new BodyShape.Node(start, 1), new BodyShape.Node(start.plus(along.times(apart)), 1)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 1, 1.9, 2})
    void twoOverlappingMembersCountTheirLensOnce(double apart) {
        double area = 2 * Math.acos(apart / 2) - apart / 2 * Math.sqrt(4 - apart * apart);
        double volume = Math.PI * (4 + apart) * (2 - apart) * (2 - apart) / 12;
        assertThat(lens(2, apart).volume()).isCloseTo(2 * Math.PI - area, within(1e-12));
        assertThat(lens(3, apart).volume()).isCloseTo(8 * Math.PI / 3 - volume, withinPercentage(0.001));
    }

    @ParameterizedTest
    @CsvSource({"2,0.5", "3,0.4"})
    void aRoundBodyHasItsTextbookInertia(int dimensions, double factor) {
        Union union = new Union(
                dimensions,
                List.of(new BodyShape.Node(new Vec3(1, 2, 0), 2), new BodyShape.Node(new Vec3(1.5, 2, 0), 1)));
        assertThat(union.center().minus(new Vec3(1, 2, 0)).length()).isLessThan(1e-12);
        assertThat(union.solid(3).inertia().zz()).isCloseTo(factor * 3 * 4, within(1e-10));
    }

    @Test
    void aPhantomCoreCountsInTheVolumeButIsNoNode() {
        Function<BodyRecipe.Core, BodyShape> shape =
                core -> Samples.MAKER.shape(Samples.recipe(2, 6).core(core).build());
        assertThat(shape.apply(BodyRecipe.Core.HOLLOW).volumeM3()).isCloseTo(6 * Math.PI * 0.15 * 0.15, within(1e-14));
        assertThat(shape.apply(BodyRecipe.Core.SOLID).nodes())
                .hasSize(7)
                .last()
                .extracting(BodyShape.Node::radiusM)
                .isEqualTo(0.35);
        assertThat(shape.apply(BodyRecipe.Core.PHANTOM).nodes()).hasSize(6);
        assertThat(shape.apply(BodyRecipe.Core.PHANTOM).volumeM3())
                .isEqualTo(shape.apply(BodyRecipe.Core.SOLID).volumeM3())
                .isGreaterThan(0.6);
    }

    /** The energies of the tetrahedron, the octahedron and the icosahedron on the unit sphere. */
    @ParameterizedTest
    @CsvSource({"4,3.674234614", "6,9.985281374", "12,49.165253058"})
    void thomsonFindsTheRegularSolids(int count, double least) {
        List<Vec3> points = Thomson.spread(Layouts.fibonacci(count), new Vec3(1, 1, 1));
        double energy = points.stream()
                .flatMapToDouble(one -> points.stream()
                        .filter(other -> !other.equals(one))
                        .mapToDouble(other -> 0.5 / one.minus(other).length()))
                .sum();
        assertThat(energy).isCloseTo(least, within(1e-8));
    }

    @ParameterizedTest
    @EnumSource
    void everyLayoutMakesAClosedSurfaceOfItsAspect(BodyRecipe.Layout layout) {
        SoftBody body = Samples.body(
                Samples.recipe(3, 92).layout(layout).aspect(new Vec3(2, 1, 4)).core(BodyRecipe.Core.SOLID),
                Samples.elastic());
        assertThat(body.mesh().elements()).hasSize(3 * 180).doesNotContain(92);
        assertThat(body.mesh().hinges()).hasSize(2 * 270);
        assertThat(body.mesh().edges()).hasSize(2 * (270 + 92));
        List<Vec3> centers = centers(body.shape());
        for (Vec3 center : centers.subList(0, 92)) {
            assertThat(Layouts.stretched(center.minus(centers.get(92)), new Vec3(2, 4, 1))
                            .length())
                    .isCloseTo(0.35, within(1e-12));
        }
        assertThat(Samples.MAKER.mesh(body.shape(), 4).edges()).hasSize(2 * (270 + 4));
    }

    @ParameterizedTest
    @CsvSource({"CONSTANT,1,1", "BIDISPERSE,1.399,1.401", "UNIFORM,1.9,2", "GAUSSIAN,2.2,3"})
    void sizesKeepTheirMeanAndTheirSpread(BodyRecipe.Sizes sizes, double least, double most) {
        var radii = Samples.MAKER.shape(Samples.recipe(2, 200).sizes(sizes).build()).nodes().stream()
                .mapToDouble(BodyShape.Node::radiusM)
                .summaryStatistics();
        assertThat(radii.getAverage()).isCloseTo(0.15, within(1e-14));
        assertThat(radii.getMax() / radii.getMin()).isBetween(least, most);
    }

    @Test
    void asperitiesTakeTheShapeOfAGrain() {
        TriangleMesh brick = Tessellation.mesh(new Shape.Box(new Vec3(2, 3, 6)));
        for (Vec3 center :
                centers(Samples.MAKER.shape(Samples.recipe(3, 8).grain(brick).build()))) {
            assertThat(new double[] {Math.abs(center.x()), Math.abs(center.y()), Math.abs(center.z())})
                    .containsExactly(new double[] {0.1, 0.15, 0.3}, within(1e-6));
        }
        assertThatThrownBy(() ->
                        Samples.MAKER.shape(Samples.recipe(3, 9).grain(brick).build()))
                .hasMessageContaining("room for only 8");
    }

    @ParameterizedTest
    @CsvSource({"2,true", "2,false", "3,true", "3,false"})
    void scatteredBodiesAreTurnedAndDoNotTouch(int dimensions, boolean periodic) throws InterruptedException {
        Packing packing = Samples.PACKER.scatter(
                Collections.nCopies(30, Samples.body(Samples.recipe(dimensions, 12), Samples.elastic())),
                0.35,
                periodic,
                2);
        assertThat(Samples.SIMULATOR.open(packing).measure().potentialEnergyJ()).isLessThan(1e-20);
        assertThat(packing.rotations()).doesNotHaveDuplicates();
    }
}
