package dev.scree.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawingTest {
    @Test
    void theJdkReadsBackEveryPixelOfAPng(@TempDir Path folder) throws IOException {
        Picture picture = new Picture(37, 11);
        Random random = new Random(1);
        IntStream.range(0, 37 * 11).forEach(index -> picture.set(index % 37, index / 37, random.nextInt(1 << 24)));
        Png.write(picture, folder.resolve("a.png"));
        BufferedImage read = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(IntStream.range(0, 37 * 11))
                .allMatch(index ->
                        (read.getRGB(index % 37, index / 37) & 0xFFFFFF) == picture.get(index % 37, index / 37));
    }

    @Test
    void everyPrintableAsciiCharacterHasItsOwnGlyph() {
        assertThat(IntStream.rangeClosed('!', '~')
                        .mapToObj(code -> Glyphs.of(Character.toString(code)).get(0)))
                .doesNotHaveDuplicates();
        assertThat(Glyphs.of("é砂")).isEqualTo(Glyphs.of("e?"));
    }

    @Test
    void longTextIsCutToItsRoom() {
        String cut = Lettering.LABEL.fitted("a very long name for a preset", 100);
        assertThat(cut).startsWith("a very").endsWith("...");
        assertThat(Lettering.LABEL.width(cut)).isLessThanOrEqualTo(100);
    }

    @Test
    void aScaleBarIsAsLongAsItSays() {
        Picture picture = new Picture(200, 40);
        ScaleBar.draw(picture, 1e-4, 70, 150, 30);
        assertThat(IntStream.range(0, 200)
                        .filter(x -> picture.get(x, 30) != Picture.PAPER)
                        .count())
                .isBetween(50L, 52L);
        assertThat(ScaleBar.length(7e-5)).isEqualTo("70 µm");
    }

    @Test
    void axesWidenToRoundTicks() {
        assertThat(ChartAxis.linear("", 0, 100).ticks()).containsExactly(0.0, 20.0, 40.0, 60.0, 80.0, 100.0);
        assertThat(ChartAxis.linear("", 0, 0).ticks()).hasSize(2);
        assertThat(ChartAxis.logarithmic("", 1.2, 30).ticks()).containsExactly(1.0, 2.0, 5.0, 10.0, 20.0, 50.0);
        assertThat(ChartAxis.logarithmic("", 1, 1).fraction(1)).isStrictlyBetween(0.0, 1.0);
    }

    @Test
    void aChartDrawsItsCurveWhereTheAxesSay() {
        LineChart chart = new LineChart("t", ChartAxis.linear("x", 0, 100), ChartAxis.linear("y", 0, 100));
        int before = chart.picture().get(496, 312);
        chart.curve("diagonal", new double[] {0, 100}, new double[] {0, 100});
        assertThat(before).isEqualTo(Picture.PAPER);
        assertThat(chart.picture().get(496, 312)).isEqualTo(0x2563C9);
    }
}
