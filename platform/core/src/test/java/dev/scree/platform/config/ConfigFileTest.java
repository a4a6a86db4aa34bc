package dev.scree.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest {
    private static final List<Setting> DECLARED = List.of(
            Setting.builder("contactOffset", Setting.Kind.LENGTH, "A length.").build(),
            Setting.builder("ccd", Setting.Kind.FLAG, "A flag.").build());

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "contactOffset=0.001\nccd=true",
                "\uFEFF# ours\r\n\r\ncontactOffset = 0,001\r\nccd : TRUE\r\n",
                "! ours\n PhysX.CONTACTOFFSET = \"1e-3\"  # 1 mm\nphysx.ccd='true'"
            })
    void filesAsPeopleSaveThemReadAlike(String text) throws IOException {
        assertThat(read(text)).isEqualTo(Map.of("contactOffset", "0.001", "ccd", "true"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "contactOfset = 1|Did you mean contactOffset?",
                "contactOffset = 1,000|cannot be \"1,000\"",
                "contactOffset = -1|cannot be \"-1\"",
                "contactOffset|Write it as key = value",
                "CCD = false|ccd is set twice"
            })
    void aWrongLineIsRefusedWithItsNumber(String line, String message) {
        assertThatThrownBy(() -> read("ccd = true\n" + line))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("engine.cfg, line 2: ")
                .hasMessageContaining(message);
    }

    private Map<String, String> read(String text) throws IOException {
        return ConfigFile.read(Files.writeString(folder.resolve("engine.cfg"), text), "physx", DECLARED);
    }
}
