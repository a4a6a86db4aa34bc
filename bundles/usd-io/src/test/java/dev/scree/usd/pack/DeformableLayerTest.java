package dev.scree.usd.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.DeformableBody;
import dev.scree.usd.UsdAssetReader;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeformableLayerTest {
    private final UsdPackWriter writer = new UsdPackWriter();
    private final UsdAssetReader reader = new UsdAssetReader();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"usda,usda,true", "usdc,usdc,false", "usdz,usdc,true"})
    void theLayerReadsBackAsDeformableGrainsAndLeavesThePackRigid(String ending, String layerEnding, boolean moist) {
        GrainPack pack = SamplePacks.elastic(moist, 5);
        Path rigid = folder.resolve("sample." + ending);
        writer.write(pack, rigid, Progress.NONE);
        Path layer = writer.writeDeformable(pack, rigid).orElseThrow();
        assertThat(layer).hasFileName("sample_omniphysics." + layerEnding);
        assertHolds(reader.read(layer, ReadOptions.standard()), pack, Grain::moisture);
        if (moist) {
            assertHolds(
                    reader.read(
                            layer,
                            ReadOptions.builder().variant("moisture", "wet").build()),
                    pack,
                    grain -> Moisture.WET);
        }
        SamplePacks.assertHolds(reader.read(rigid, ReadOptions.standard()), pack, Grain::moisture);
        assertThat(reader.dependencies(layer))
                .as("so a folder's check judges both")
                .isEmpty();
    }

    @Test
    void aRigidPackHasNoLayer() {
        assertThat(writer.writeDeformable(SamplePacks.pack(false, 1), folder.resolve("sample.usdc")))
                .isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    private static void assertHolds(Asset asset, GrainPack pack, Function<Grain, Moisture> state) {
        assertThat(asset.warnings()).isEmpty();
        assertThat(asset.scene().bodies()).map(Body::path).containsExactly("/World/Ground");
        assertThat(asset.scene().deformables()).hasSameSizeAs(pack.grains());
        for (int index = 0; index < pack.grains().size(); index++) {
            Grain grain = pack.grains().get(index);
            DeformableBody body = asset.scene().deformables().get(index);
            assertThat(body.path()).isEqualTo(pack.pathOf(grain));
            assertThat(body.massKg()).isCloseTo(grain.massesKg().get(state.apply(grain)), withinPercentage(1e-4));
            assertThat(body.elasticity()).isEqualTo(SamplePacks.ELASTICITY);
            assertThat(body.material().dynamicFriction())
                    .isCloseTo(
                            pack.surfaces().get(state.apply(grain)).material().dynamicFriction(),
                            withinPercentage(1e-4));
            assertThat(body.mesh().tetrahedra()).isEqualTo(SamplePacks.TETRAHEDRA.tetrahedra());
            SamplePacks.assertClose(
                    body.mesh().node(7),
                    grain.pose().transform(SamplePacks.TETRAHEDRA.node(7).times(grain.diameterM())));
        }
    }
}
