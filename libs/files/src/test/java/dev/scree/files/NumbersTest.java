package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "0,0",
        "0.1,0.1",
        "0.012345,0.0123",
        "-2.999,-3",
        "1234.5,1235",
        "0.0000123,1.23e-5",
        "2.5e12,2.5e12",
        "NaN,NaN"
    })
    void briefKeepsThreeDigits(double value, String expected) {
        assertThat(Numbers.brief(value)).isEqualTo(expected);
    }
}
