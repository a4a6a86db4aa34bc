package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.grain.SieveCurve;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SieveFileTest {
    private static final SieveCurve CURVE = new SieveCurve(List.of(
            new SieveCurve.Sieve(0.0005, 0), new SieveCurve.Sieve(0.00475, 0.625), new SieveCurve.Sieve(0.008, 1)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "opening_mm,percent_passing\n0.5,0\n4.75,62.5\n8,100\n",
                "8,100\n4.75,62.5\n0.5,0",
                "8  100\n4.75  62.5\n0.5  0",
                "\uFEFFSieve (mm);% PASSING\r\n8;100\r\n4,75;62,5\r\n0,5;0\r\n;\r\n",
                "sep=;\nMaschenweite [mm];Durchgang [%]\n8,0;100,0\n0,5;0,0\n4,75;62,5\n",
                "Sieve analysis, percent passing\nSample,12,Mass,500\n\nSize,Finer\n8 mm,100%\n4.75mm,62.5 %\n500 µm,0%\nPan,0\n",
                "Sieve No.\tOpening\tRetained\tPassing\n\t(µm)\t(g)\t(%)\n5/16\"\t8000\t0\t100\n4\t4750\t75\t62.5\n35\t500\t125\t0\nPan\t\t0\t0\nTotal\t\t200\n",
                "% passing,Spec min % passing,\"Opening,\nmm\"\n100,90,8\n\"62,5\",50,\"4,75\"\n0,0,0.5\n0,0,0\nTested on Monday\n"
            })
    void readsTheSameCurveHoweverItWasSaved(String text) throws IOException {
        assertThat(SieveFile.read(save(text), Optional.empty()).curve()).isEqualTo(CURVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sieve sizes in µm/Sieve,Passing/8000,100/4750,62.5/500,0",
                "Size,Unit,Passing/8000,µm,100/4.75,mm,62.5/0.05,cm,0",
                "Ouverture (micromètres);Passant (%)/8000;100/4750;62,5/500;0",
                "Размер сита, мкм;Проход, %/8000;100/4750;62,5/500;0",
                "筛孔 (毫米),通过率 (%)/8,100/4.75,62.5/0.5,0",
                "Size (\"),Passing/0.31496063,100/0.18700787,62.5/0.01968504,0"
            })
    void findsTheUnitWhereverItStands(String rows) throws IOException {
        SieveFile.Sizes sizes = SieveFile.read(save(rows.replace('/', '\n')), Optional.empty());
        assertThat(sizes.curve().openingM(0.625)).isCloseTo(0.00475, withinPercentage(1e-4));
        assertThat(sizes.note()).isEmpty();
    }

    @Test
    void withNoUnitItSaysThatMillimetresWereTakenOrRefusesThem() throws IOException {
        assertThat(SieveFile.read(save("8,100\n4.75,62.5\n0.5,0"), Optional.of(CURVE))
                        .note()
                        .orElseThrow())
                .contains("mm was taken");
        Path micrometres = save("8000,100\n4750,62.5\n500,0");
        assertThatThrownBy(() -> SieveFile.read(micrometres, Optional.of(CURVE)))
                .hasMessageContaining("names no unit");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mm,passing/8,100/4,40/2,55/1,0|row 4: the curve is not monotonic: 55 % passes 2 mm, but in row 3 only 40 % passes 4 mm",
                "mm,passing/8,100/4,140|row 3: the percent passing is \"140\"",
                "mm,passing/8,100/4,/2,0|row 3: the percent passing is empty",
                "mm,passing/8,100/-4,50/2,0|row 3: the opening is \"-4\"",
                "mm,passing/8,100/4,50/No. 10,0|row 4: the opening is \"No. 10\"",
                "mm,passing/8,100/4,50/4,60|row 4: 60 % passes 4 mm, but in row 3",
                "mm,passing/8,100/4,75,62,5|row 3: it has more numbers",
                "mm,passing/8,1/4,0.5|not shares of 1",
                "mm,% retained/8,0/4,60|row 1: it gives what is retained",
                "Sieve no,passing/4,100/10,60|does not give openings as lengths",
                "um;passing/1.180;100/600;50|could group thousands",
                "mm,passing A,passing B/8,100,100/4,50,60|both \"passing A\" and \"passing B\"",
                "mm,passing/8,100/4,0/mm,passing/8,100/4,0|row 4: a second table",
                "8,0,100/4,50,50|no header says which columns",
                "mm,passing/8,100|fewer than 2 sieves",
                "Opening (?m),% passing/2000,100/500,61|the unit \"?m\" is garbled",
                "Size,Unit,Passing/8,furlong,100/4,furlong,0|the unit \"furlong\"",
                "Opening (mm),Mass passing (g)/2,80/1,70.4/0.5,48.8|gives masses",
                "Size (mm),Volume %/4,55/2,30/1,15|each size's own share",
                "nothing here|it has no rows"
            })
    void refusesByRowAndCause(String rows, String message) throws IOException {
        Path file = save(rows.replace('/', '\n'));
        assertThatThrownBy(() -> SieveFile.read(file, Optional.empty()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    @Test
    void writtenTextIsQuotedAndNeverAFormula() throws IOException {
        StringWriter text = new StringWriter();
        new CsvWriter(text).row(Arrays.asList("=1+1", "a,\"b\"\nc", null, -1.5e-7, 3));
        assertThat(text).hasToString("'=1+1,\"a,\"\"b\"\"\nc\",,-1.5E-7,3\n");
        assertThat(CsvReader.read(save(text.toString()), 1).get(0).cells())
                .containsExactly("'=1+1", "a,\"b\"\nc", "", "-1.5E-7", "3");
    }

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("sieve.csv"), text);
    }
}
