package dev.scree.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TetMesh;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Solid;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.Tetrahedra;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TetrahedraTest {
    @ParameterizedTest
    @CsvSource({"cherry_tomatoes,5e5,0.45,0.01", "packing_peanuts,1e6,0.1,0.02"})
    void aDeformablePresetFillsEachShape(String preset, double modulusPa, double poisson, double damping) {
        GrainPack pack = Packs.standard(preset);
        assertThat(pack.elasticity()).contains(new Elasticity(modulusPa, poisson, damping));
        pack.shapes().forEach(shape -> assertFills(shape.tetrahedra().orElseThrow(), shape, 10));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"crushed_gravel", "pozzolana", "rubber_mulch", "rice", "beans", "wood_pellets", "glass_beads"})
    void everyFamilyCanBeFilled(String preset) {
        for (GrainShape shape :
                Packs.standard(preset).shapes().stream().limit(3).toList()) {
            assertThat(shape.tetrahedra()).isEmpty();
            assertFills(Tetrahedra.fill(shape.mesh()), shape, 25);
        }
    }

    @Test
    void aSheetIsRefused() {
        TriangleMesh sheet = Tessellation.mesh(new Shape.Box(new Vec3(1, 1, 0.001)));
        assertThatThrownBy(() -> Tetrahedra.fill(sheet)).hasMessageContaining("too thin");
    }

    private static void assertFills(TetMesh solid, GrainShape shape, double inertiaPercent) {
        for (int at = 0; at < solid.tetrahedronCount(); at++) {
            assertThat(Tetrahedra.quality(
                            solid.node(solid.corner(at, 0)),
                            solid.node(solid.corner(at, 1)),
                            solid.node(solid.corner(at, 2)),
                            solid.node(solid.corner(at, 3))))
                    .isGreaterThanOrEqualTo(0.3);
        }
        Solid grain = Solid.of(new Shape.Mesh(shape.mesh()));
        assertThat(solid.volume()).isCloseTo(grain.mass(), withinPercentage(1));

        TriangleMesh skin = Tetrahedra.skin(solid);
        assertThat(MeshTopology.isClosed(skin)).isTrue();
        Solid enclosed = Solid.of(new Shape.Mesh(skin));
        assertThat(enclosed.mass()).as("the skin faces outward").isCloseTo(solid.volume(), withinPercentage(0.001));
        assertThat(enclosed.center().minus(grain.center()).length())
                .as("in diameters")
                .isLessThan(0.03);
        assertThat(enclosed.inertia().zz()).isCloseTo(grain.inertia().zz(), withinPercentage(inertiaPercent));
    }
}
