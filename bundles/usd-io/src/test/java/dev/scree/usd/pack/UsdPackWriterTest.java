package dev.scree.usd.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.usd.UsdAssetReader;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerStore;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.layer.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsdPackWriterTest {
    private static final int GRAINS = 6;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"usda", "usdc", "USDZ"})
    void aPackReadsBackAsItsBodies(String extension) {
        for (boolean moist : List.of(false, true)) {
            GrainPack pack = SamplePacks.pack(moist, GRAINS);
            SamplePacks.assertHolds(
                    new UsdAssetReader().read(write(pack, "pack." + extension), ReadOptions.standard()),
                    pack,
                    Grain::moisture);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aVariantSwitchesMassInertiaAndMaterial(Moisture state) {
        GrainPack pack = SamplePacks.pack(true, GRAINS);
        SamplePacks.assertHolds(
                new UsdAssetReader()
                        .read(
                                write(pack, "pack.usdc"),
                                ReadOptions.builder()
                                        .variant("moisture", state.id())
                                        .build()),
                pack,
                grain -> state);
    }

    @Test
    void aPackBreaksNoStaticRule() {
        Asset asset = new UsdAssetReader()
                .read(
                        write(SamplePacks.pack(true, GRAINS), "pack.usdc"),
                        ReadOptions.builder().findings(true).build());
        assertThat(asset.rules()).isNotEmpty();
        assertThat(asset.findings())
                .map(finding -> finding.rule() + " " + finding.prim())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"usda", "usdc"})
    void theDescriptionAndGroundTruthKeepTheirText(String extension) {
        LayerStore store = new LayerStore();
        Layer layer = store.read(store.identify(write(SamplePacks.pack(false, 1), "pack." + extension)));
        Object mark = layer.root().field(Fields.CUSTOM_LAYER_DATA);
        assertThat(layer.prim(PackLayer.WORLD).field(Fields.CUSTOM_DATA)).isEqualTo(mark);
        assertThat(UsdValues.dictionary(UsdValues.dictionary(mark).get("scree")))
                .containsAllEntriesOf(Map.of(
                        "format",
                        1,
                        "kind",
                        "grainPack",
                        "preset",
                        "sample",
                        "seed",
                        7L,
                        "note",
                        SamplePacks.AWKWARD_TEXT,
                        "d50 (m)",
                        0.01,
                        "sizes",
                        Map.of("by mass", Numeric.of(ValueType.DOUBLE, true, new double[] {1, 2.5}))));
        PrimSpec grain = layer.prim(UsdPath.parse("/World/Grains/grain_0"));
        assertThat(Stream.of("mineral", "diameter_m", "I_L", "I_L_")
                        .map(name -> grain.property("scree:" + name).defaultValue()))
                .containsExactly(SamplePacks.AWKWARD_TEXT, 0.005, 0.5, 1);
        assertThat(layer.prim(UsdPath.parse("/World/Prototypes/box"))
                        .property("scree:shape:sphericity")
                        .defaultValue())
                .isEqualTo(0.8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"usda", "usdc", "usdz"})
    void theSamePackGivesTheSameBytes(String extension) {
        assertThat(write(SamplePacks.pack(true, GRAINS), "a." + extension))
                .hasSameBinaryContentAs(write(SamplePacks.pack(true, GRAINS), "b." + extension));
    }

    @Test
    void eachGrainAddsAFewHundredBytes() throws IOException {
        assertThat(Files.size(write(SamplePacks.pack(true, 2000), "pack.usdc"))).isLessThan(2000 * 300);
    }

    @Test
    void progressRunsOnceToItsTotal() {
        List<String> updates = new ArrayList<>();
        new UsdPackWriter()
                .write(
                        SamplePacks.pack(true, GRAINS),
                        folder.resolve("pack.usdz"),
                        (task, done, total) -> updates.add(done + "/" + total));
        assertThat(updates).hasSize(10).startsWith("1/10").endsWith("10/10");
    }

    @Test
    void anUnknownEndingIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> write(SamplePacks.pack(false, 1), "pack.obj"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("pack.obj", "usda, usdc, usdz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grain_0", "a \"b\""})
    void aTakenOrInvalidNameWritesNothing(String name) {
        GrainPack sound = SamplePacks.pack(false, 1);
        GrainPack pack = sound.toBuilder()
                .grain(sound.grains().get(0).toBuilder().name(name).build())
                .build();
        assertThatThrownBy(() -> write(pack, "pack.usdz")).hasMessageContaining(name);
        assertThat(folder).isEmptyDirectory();
    }

    private Path write(GrainPack pack, String name) {
        new UsdPackWriter().write(pack, folder.resolve(name), Progress.NONE);
        return folder.resolve(name);
    }
}
