package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayerStoreTest {
    private static final String LAYER = "#usda 1.0\ndef \"%s\" {}\n";

    @TempDir
    Path folder;

    private final LayerStore store = new LayerStore();

    @Test
    void oneFileHasOneIdAndOneLayerHoweverItIsReached() throws IOException {
        LayerId root = store.identify(layer("root.usda", "Root"));
        Path part = layer("parts/part.usda", "Part");
        Files.createSymbolicLink(folder.resolve("link.usda"), part);
        LayerId id = store.resolve(root, "./parts/part.usda").orElseThrow();
        for (String path : List.of(
                "parts/../parts/part.usda",
                "parts\\part.usda",
                "link.usda",
                part.toString(),
                "file://" + part,
                "link.usda:SDF_FORMAT_ARGS:a=b")) {
            assertThat(store.resolve(root, path)).as(path).contains(id);
        }
        assertThat(store.read(id)).isSameAs(store.read(store.identify(part)));
        assertThat(store.resolve(id, "../root.usda")).contains(root);
    }

    @Test
    void missingAndRemotePathsResolveToNothing() throws IOException {
        LayerId root = store.identify(layer("root.usda", "Root"));
        for (String path :
                List.of("", ".", "absent.usda", "nul\0.usda", "root.usda[a.usda]", "omniverse://server/root.usda")) {
            assertThat(store.resolve(root, path)).as(path).isEmpty();
        }
        assertThat(List.of("omniverse://server/a.usd", "C://a.usd", "file:///a.usd", "./a.usd"))
                .map(LayerStore::isRemote)
                .containsExactly(true, false, false, false);
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> store.identify(folder.resolve("absent.usda")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("absent.usda");
    }

    @Test
    void pathsInAPackageStayInIt() throws IOException {
        layer("outside.usda", "Outside");
        LayerId root = store.identify(Files.write(
                folder.resolve("p.usdz"),
                Zips.stored(
                        "top/root.usda",
                        LAYER.formatted("Root"),
                        "top/sub/a.usda",
                        LAYER.formatted("A"),
                        "top/b.usda",
                        LAYER.formatted("B"))));
        LayerId a = store.resolve(root, "./sub/a.usda").orElseThrow();
        assertThat(a).hasToString(folder.resolve("p.usdz") + "[top/sub/a.usda]");
        assertThat(primOf(a, "../b.usda")).isEqualTo("B");
        assertThat(primOf(a, "b.usda")).as("sought beside the root layer").isEqualTo("B");
        assertThat(store.resolve(a, "./b.usda")).isEmpty();
        assertThat(store.resolve(root, "../../outside.usda")).isEmpty();
        assertThat(store.resolve(root, "./outside.usda")).isEmpty();
    }

    @Test
    void packagesStandForTheirFirstEntryAndNest() throws IOException {
        LayerId root = store.identify(layer("root.usda", "Root"));
        byte[] inner = Zips.stored("first.usda", LAYER.formatted("First"), "second.usda", LAYER.formatted("Second"));
        Files.write(folder.resolve("p.usdz"), Zips.stored("main.usda", LAYER.formatted("Main"), "inner.usdz", inner));
        assertThat(primOf(root, "p.usdz")).isEqualTo("Main");
        assertThat(primOf(root, "p.usdz[inner.usdz]")).isEqualTo("First");
        assertThat(primOf(root, "p.usdz[inner.usdz[second.usda]]")).isEqualTo("Second");
    }

    private String primOf(LayerId anchor, String assetPath) {
        return store.read(store.resolve(anchor, assetPath).orElseThrow())
                .root()
                .children()
                .get(0)
                .name();
    }

    private Path layer(String name, String prim) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), LAYER.formatted(prim));
    }
}
