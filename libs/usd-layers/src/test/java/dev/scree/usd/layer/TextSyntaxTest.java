package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.usd.layer.text.TextReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TextSyntaxTest {
    static Stream<Object[]> values() {
        return Stream.of(new Object[][] {
            {"double a = -.5e+2", -50.0},
            {"double a = 5.", 5.0},
            {"float a = -inf", Float.NEGATIVE_INFINITY},
            {"double a = 1e999", Double.POSITIVE_INFINITY},
            {"bool a = true", true},
            {"bool a = 0", false},
            {"int a = 2.9", 2},
            {"int64 a = -9223372036854775808", Long.MIN_VALUE},
            {"uint64 a = 18446744073709551615", Numeric.of(ValueType.UINT64, false, new long[] {-1})},
            {"half a = 0.1", Numeric.of(ValueType.HALF, false, new float[] {0.099975586f})},
            {"quatf a = (1, 2, 3, 4,)", Numeric.of(ValueType.QUATF, false, new float[] {1, 2, 3, 4})},
            {"PointFloat[] a = [(1, 2, 3)]", Numeric.of(ValueType.FLOAT3, true, new float[] {1, 2, 3})},
            {"int[] a = [1, # one ]\n 2, /* two */ 3,]", Numeric.of(ValueType.INT, true, new int[] {1, 2, 3})},
            {"string a = 'it\\'s \\x41\\101\\xc3\\xa9\\n'", "it's AAé\n"},
            {"string a = \"\"\"two\n\"lines\" \"\"\"", "two\n\"lines\" "},
            {"asset a = @@@x@y\\@@@z@@@@", new AssetPath("x@y@@@z@")},
            {"asset a = @@", new AssetPath("")},
            {"token a = None", Marker.BLOCKED},
            {"int[] a = edit [append 3; write 1 to [0]]", Marker.UNREAD},
            {"studioType a = (1, \")\")", Marker.UNREAD}
        });
    }

    @ParameterizedTest
    @MethodSource("values")
    void valuesHaveTheirJavaForm(String statement, Object expected) {
        assertThat(body(statement).property("a").defaultValue()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
        double3 a = (0, 0 1)            | expected ',' or ')' but found '1'
        double3 a = (0, 0)              | a double3 needs 3 numbers
        float a = 1 float b = 2         | expected a new line, ';' or '}' but found 'float'
        float a = 0,5                   | found ','
        float a = 1e                    | exponent has no digits
        int a = 2147483648              | out of the range of int
        uchar a = -1                    | out of the range of uchar
        bool a = perhaps                | expected true or false
        int[] a = 1                     | expected '['
        string a = "open                | no closing quote
        rel a = </A//B>                 | </A//B> is not a valid path
        rel a = </A{v=x}B>              | variant selection
        int a; float a                  | declared twice, with different types
        def "B" {} def "B" {}           | /A/B is declared twice
        def "1st" {}                    | "1st" is not a valid name for a prim
        def "B" (append kind = "x") {}  | kind is not a list
        int a (default = 1)             | default is not metadata
        /* open                         | comment has no closing */
        """)
    void mistakesAreNamedWithTheirLine(String statement, String message) {
        assertThatThrownBy(() -> body(statement))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("test.usda, line 3: ")
                .hasMessageContaining(message);
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        String text = "#usda 1.0\n(\n upAxis = \"Z\" # up\n)\ndef \"A\" {\n int a = 1\n int b = 2\n}\n";
        assertThat(Contents.of(parse("\uFEFF" + text.replace("\n", "\r\n"))))
                .isEqualTo(Contents.of(parse(text)))
                .containsEntry("/A.b default", 2);
    }

    @Test
    void relativeTargetsStartAtTheirPrimOutsideItsVariants() {
        PrimSpec variant = body("variantSet \"v\" = { \"x\" { def \"B\" { rel r = [<../C>, <.size>, <D>] } } }")
                .variant("v", "x");
        assertThat(variant.child("B").property("r").targets().applyTo(List.of()))
                .map(UsdPath::toString)
                .containsExactly("/A/C", "/A/B.size", "/A/B/D");
    }

    @Test
    void statementsAboutOnePropertyAreJoined() {
        PropertySpec property =
                body("custom float a = 1\nfloat a.timeSamples = {5: 2, -1: None,}\nfloat a.spline = {bezier, 1: 2 & 3; post held,}")
                        .property("a");
        assertThat(property.isCustom()).isTrue();
        assertThat(property.defaultValue()).isEqualTo(1f);
        assertThat(property.timeSamples()).isEqualTo(new TimeSamples(List.of(-1.0, 5.0), List.of(Marker.BLOCKED, 2f)));
        assertThat(property.field(Fields.SPLINE)).isEqualTo(Marker.UNREAD);
    }

    @Test
    void undeclaredMetadataIsPassedOver() {
        PrimSpec prim = body("def \"B\" (\n mine = [(1, 2), @a@]\n prepend theirs = [1]\n active = false\n) {}")
                .child("B");
        assertThat(prim.field("mine")).isEqualTo(new Unregistered("[(1, 2), @a@]"));
        assertThat(prim.field("theirs")).isEqualTo(Marker.UNREAD);
        assertThat(prim.field(Fields.ACTIVE)).isEqualTo(false);
    }

    @Test
    void aLongArrayIsCountedAtOnceAndParsedWhenAskedFor() {
        Numeric array = (Numeric) body("int[] a = [" + "1, ".repeat(999) + "\n99999999999]")
                .property("a")
                .defaultValue();
        assertThat(array.size()).isEqualTo(1000);
        assertThatThrownBy(array::ints).isInstanceOf(InputException.class).hasMessageContaining("line 4");
    }

    @Test
    void aMissingCommaInALongArrayIsFoundAtOnce() {
        assertThatThrownBy(() -> body("int[] a = [" + "1, ".repeat(999) + "1 1]"))
                .hasMessageContaining("expected ',' or ']'");
    }

    private static PrimSpec body(String statements) {
        return parse("#usda 1.0\ndef \"A\" {\n" + statements + "\n}\n").root().child("A");
    }

    private static Layer parse(String text) {
        return TextReader.read(
                new LayerId(Path.of("test.usda"), List.of()), ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
    }
}
