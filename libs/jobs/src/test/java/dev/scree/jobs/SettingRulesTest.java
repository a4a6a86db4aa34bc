package dev.scree.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingRulesTest {
    private static final List<Setting> DECLARED = List.of(
            Setting.builder("contactOffset", Setting.Kind.LENGTH, "").build(),
            Setting.builder("step", Setting.Kind.TIME, "").build(),
            Setting.builder("iterations", Setting.Kind.COUNT, "")
                    .minimum(1)
                    .maximum(255)
                    .build(),
            Setting.builder("ccd", Setting.Kind.FLAG, "").build(),
            Setting.builder("solver", Setting.Kind.CHOICE, "")
                    .choice("pgs")
                    .choice("tgs")
                    .build());

    @Test
    void valuesComeBackInTheirStandardSpelling() {
        Settings given =
                Settings.of(Map.of("CONTACTOFFSET", " 1e-3", "iterations", "16.0", "ccd", "TRUE", "solver", "TGS"));
        assertThat(SettingRules.check("physx", DECLARED, given).asMap())
                .isEqualTo(Map.of("contactOffset", "0.001", "iterations", "16", "ccd", "true", "solver", "tgs"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "contactOfset | 1 | Did you mean contactOffset?",
                "contactOffset | -1 | a number of 0 or more",
                "contactOffset | NaN | a number of 0 or more",
                "contactOffset | 1e999 | a number of 0 or more",
                "step | 0 | a time above 0 s",
                "iterations | 2.5 | a whole number from 1 to 255",
                "iterations | 256 | from 1 to 255",
                "ccd | yes | true or false",
                "solver | cg | pgs or tgs"
            })
    void aWrongSettingIsRefusedWithTheFix(String key, String value, String fix) {
        assertThatThrownBy(() -> SettingRules.check("physx", DECLARED, Settings.NONE.with(key, value)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(key)
                .hasMessageContaining(fix);
    }
}
