package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsdPathTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "/", "/A/größe", "/A{v=x}{w=}B/C.a:b", "/A.rel[/B.c].d"})
    void aPathPrintsAsItWasWritten(String text) {
        assertThat(UsdPath.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"//", "/A/", "/1", "/A.b/C", "/.a", "/A{v", "/A.b[", "/A b", "..", "/A.b:"})
    void malformedPathsAreRefused(String text) {
        assertThatThrownBy(() -> UsdPath.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void prefixesAreWholeElements() {
        UsdPath path = UsdPath.parse("/Rock{v=x}Mesh.points");
        assertThat(path.withoutVariants().replacePrefix(UsdPath.parse("/Rock"), UsdPath.parse("/World/A")))
                .isEqualTo(UsdPath.parse("/World/A/Mesh.points"));
        assertThat(path.replacePrefix(UsdPath.parse("/Ro"), UsdPath.ROOT)).isEqualTo(path);
        assertThat(path.primPath()).hasToString("/Rock{v=x}Mesh");
    }
}
