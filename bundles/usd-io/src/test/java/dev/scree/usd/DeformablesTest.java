package dev.scree.usd;

import static dev.scree.usd.Usda.def;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.scene.DeformableBody;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** OmniPhysics volume deformables, as others write them. */
class DeformablesTest {
    private static final String PRIMS = def(
                    "Material Jelly",
                    "float omniphysics:youngsModulus = 2000; float omniphysics:poissonsRatio = 0.25; float omniphysics:density = 1.5",
                    "'OmniPhysicsDeformableMaterialAPI'")
            + def(
                    "TetMesh Body",
                    "point3f[] points = [(0, 0, 0), (3, 0, 0), (0, 2, 0), (0, 0, 1)]; int4[] tetVertexIndices = [(0, 1, 2, 3)]; rel material:binding:physics = </Jelly>; custom int spare",
                    "'OmniPhysicsDeformableBodyAPI'",
                    "'OmniPhysicsVolumeDeformableSimAPI'",
                    "'MaterialBindingAPI'",
                    Usda.COLLIDER);

    @TempDir
    Path folder;

    private Asset read(String from, String to) {
        assertThat(PRIMS).contains(from);
        return new Usda(folder).read(PRIMS.replace(from, to));
    }

    @Test
    void centimetresAndGramsWithYUpBecomeSi() {
        Asset asset = new Usda(folder).read("metersPerUnit = 0.01; kilogramsPerUnit = 0.001; upAxis = 'Y'", PRIMS);
        DeformableBody body = asset.scene().deformables().get(0);
        Usda.assertNear(body.mesh().node(2), 0, 0, 0.02);
        assertThat(body.massKg()).isCloseTo(0.0015, withinPercentage(1e-4));
        assertThat(body.elasticity().youngsModulusPa()).isCloseTo(200, withinPercentage(1e-4));
        assertThat(body.elasticity().poissonRatio()).isEqualTo(0.25);
        assertThat(asset.scene().bodies()).as("its mesh is no static collider").isEmpty();
    }

    @Test
    void aMirroredBodyKeepsItsVolume() {
        assertThat(read("custom int spare", Usda.scale("-2, 1, 1"))
                        .scene()
                        .deformables()
                        .get(0)
                        .mesh()
                        .volume())
                .isCloseTo(2, withinPercentage(1e-4));
    }

    @Test
    void aDisabledBodyIsNotDeformable() {
        assertThat(read("custom int spare", "bool omniphysics:deformableBodyEnabled = 0")
                        .scene()
                        .deformables())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"youngsModulus", "VolumeDeformableSim"})
    void anIncompleteBodyIsLeftOutAndNamed(String missing) {
        Asset asset = read(missing, "other");
        assertThat(asset.scene().deformables()).isEmpty();
        assertThat(asset.warnings()).anyMatch(warning -> warning.contains("left out") && warning.contains("/Body"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(0, 1, 2, 3)|(1, 0, 2, 3)|inside out",
                "(0, 1, 2, 3)|(0, 1, 2, 4)|a node that the mesh lacks",
                "(0, 0, 1)]|(0, 0, 1), (5, 5, 5)]|belongs to no tetrahedron",
                "tetVertexIndices|other|tetVertexIndices",
                "0.25|0.5|Poisson ratio",
                "2000|-1|modulus"
            })
    void aBrokenBodyIsRefusedByItsPath(String from, String to, String cause) {
        assertThatThrownBy(() -> read(from, to))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("/Body", cause);
    }
}
