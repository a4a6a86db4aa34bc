package dev.scree.shapes;

import static dev.scree.shapes.Packs.points;
import static dev.scree.shapes.Packs.truth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Law;
import dev.scree.api.grain.Preset;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.geometry.Solid;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    static List<String> presets() {
        return Packs.CATALOG.names();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void everyMeshIsClosedFacesOutwardAndHasUnitDiameter(String preset) {
        for (GrainShape shape : Packs.standard(preset).shapes()) {
            TriangleMesh mesh = shape.mesh();
            assertThat(MeshTopology.isClosed(mesh)).isTrue();
            int[] corners = mesh.triangles();
            double signedVolume = 0;
            for (int i = 0; i < corners.length; i += 3) {
                signedVolume +=
                        mesh.point(corners[i]).cross(mesh.point(corners[i + 1])).dot(mesh.point(corners[i + 2])) / 6;
            }
            assertThat(signedVolume).isCloseTo(Math.PI / 6, within(1e-6));
            Solid solid = Solid.of(new Shape.Mesh(mesh)).withMass(1);
            assertThat(solid.center().length()).isLessThan(1e-6);
            assertThat(Solid.of(shape.unitMass()).inertia().xx())
                    .isCloseTo(solid.inertia().xx(), withinPercentage(0.1));
        }
    }

    @ParameterizedTest
    @MethodSource("presets")
    void measuredAxisRatiosAreThoseDrawn(String preset) {
        double elongationError = 0;
        double flatnessError = 0;
        List<GrainShape> shapes = Packs.standard(preset).shapes();
        for (GrainShape shape : shapes) {
            Vec3 axes = PrincipalExtents.of(points(shape));
            elongationError += Math.abs(axes.y() / axes.x() - truth(shape, "drawn_elongation")) / shapes.size();
            flatnessError += Math.abs(axes.z() / axes.y() - truth(shape, "drawn_flatness")) / shapes.size();
            assertThat(truth(shape, "long_axis")).isCloseTo(axes.x(), withinPercentage(0.2));
        }
        assertThat(elongationError).isLessThan(0.03);
        assertThat(flatnessError).isLessThan(0.03);
    }

    @Test
    void everyColliderHasItsFullHullsVolumeAndStaysNearIt() {
        DoubleStream.Builder gaps = DoubleStream.builder();
        for (String preset : presets()) {
            for (GrainShape shape : Packs.standard(preset).shapes()) {
                if (shape.collider() instanceof Shape.Hull points) {
                    ConvexHull full = ConvexHull.of(points(shape));
                    ConvexHull collider = ConvexHull.of(points.pointsM());
                    double gap = Hausdorff.between(full, collider) / truth(shape, "long_axis");
                    assertThat(points.pointCount()).isLessThanOrEqualTo(64);
                    assertThat(collider.volume()).isCloseTo(full.volume(), withinPercentage(1e-4));
                    assertThat(gap).as(preset + " " + shape.name()).isLessThan(0.024);
                    gaps.add(gap);
                }
            }
        }
        assertThat(Packs.median(gaps.build())).isLessThan(0.015);
    }

    @Test
    void glassBeadsAreExactSpheres() {
        GrainShape bead = Packs.standard("glass_beads").shapes().get(0);
        assertThat(bead.collider()).isEqualTo(new Shape.Sphere(0.5));
        assertThat(bead.unitMass().inertiaKgM2().x()).isCloseTo(0.1, within(1e-15));
        assertThat(bead.groundTruth()).containsEntry("sphericity", 1.0).containsEntry("sieve_size", 1.0);
    }

    @Test
    void woodPelletsAreSixMillimetresWide() {
        GrainPack pack = Packs.standard("wood_pellets");
        for (Grain grain : pack.grains()) {
            double[] points = points(pack.shapes().get(grain.shape()));
            assertThat(PrincipalExtents.of(points).y() * grain.diameterM()).isCloseTo(0.006, within(1e-8));
            assertThat(PrincipalExtents.along(points, Vec3.UNIT_Y) * grain.diameterM())
                    .isCloseTo(0.006, within(1e-5));
        }
    }

    @Test
    void crushedGravelIsAngularAndPebblesAreRound() {
        assertThat(mean("crushed_gravel", "sphericity")).isCloseTo(0.77, within(0.03));
        assertThat(mean("crushed_gravel", "angularity_deg")).isCloseTo(24, within(4.0));
        assertThat(mean("river_pebbles", "sphericity")).isCloseTo(0.926, within(0.02));
        assertThat(mean("river_pebbles", "angularity_deg")).isCloseTo(9.4, within(2.0));
    }

    @ParameterizedTest
    @CsvSource({
        "wheat,crease",
        "maize,dent",
        "beans,bend",
        "beans,hilum",
        "soybean,hilum",
        "rice,notch",
        "cherry_tomatoes,scar",
        "pozzolana,pits",
        "pozzolana,roughness",
        "rubber_mulch,lumps",
        "wood_pellets,brokenEnds"
    })
    void aFeatureLeavesAHollowInTheMesh(String name, String feature) {
        Preset preset = Packs.CATALOG.find(name);
        Preset without = preset.toBuilder().shape(feature, Law.fixed(0)).build();
        assertThat(convexity(preset)).isLessThan(convexity(without));
    }

    @Test
    void aQuarterOfThePeanutsAreCs() {
        // A C's centre of mass lies in its bay, away from the tube; an S's lies inside its waist.
        assertThat(Packs.standard("packing_peanuts").shapes())
                .filteredOn(shape -> IntStream.range(0, shape.mesh().pointCount())
                        .noneMatch(i -> shape.mesh().point(i).z() > 0.15
                                && Math.hypot(
                                                shape.mesh().point(i).x(),
                                                shape.mesh().point(i).y())
                                        < 0.05))
                .hasSize(5);
    }

    private static double convexity(Preset preset) {
        return Packs.generate(GrainRequest.builder(preset).shapes(3).copies(1)).shapes().stream()
                .mapToDouble(shape -> truth(shape, "convexity"))
                .sum();
    }

    private static double mean(String preset, String column) {
        return Packs.standard(preset).shapes().stream()
                .mapToDouble(shape -> truth(shape, column))
                .average()
                .orElseThrow();
    }
}
