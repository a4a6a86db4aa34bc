package dev.scree.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TerminalReporterTest {
    private static String printed(Result.Builder... results) {
        StringWriter text = new StringWriter();
        new TerminalReporter().write(Samples.report(results), Path.of(""), new PrintWriter(text));
        return text.toString().replace(System.lineSeparator(), "\n");
    }

    @Test
    void oneAssetGetsATableOfChecksAfterItsDisagreement() {
        assertThat(printed(
                        Samples.passed("props/mug.usda", "physx").note("Scaled by 10."),
                        Samples.failed("props/mug.usda", "bullet", "/Mug")
                                .note("Scaled by 10.")
                                .note("No CCD."),
                        Samples.unchecked("props/mug.usda", "mujoco").note("Scaled by 10."),
                        Samples.lint("props/mug.usda")))
                .isEqualTo(
                        """
Engines disagree
  mug.usda, slope-drop: fails in bullet; passes in physx

Props

  slope-drop  physx            bullet          mujoco         limit
  launch      pass 0.001       FAIL 0.08       -              0.05 m
  verdict     pass in 0.25 s   FAIL in 1.5 s   ERROR in 0 s

  lint  pass: 2 checks, 1 warning

Failed
  mug.usda, slope-drop: launch
    bullet: 0.08 m, limit 0.05 m, at 1.2 s, /Mug
    cause: It bounces too much.
    fix:   Lower the restitution.

Could not check
  mug.usda, slope-drop in mujoco
    the worker crashed

Warnings
  mug.usda, lint: density
    12 kg/m3, /Mug
    cause: It is lighter than foam.
    fix:   Check the units.

Notes
  - Scaled by 10.
  - bullet: No CCD.

2 passed, 1 failed, 1 could not be checked (3 s)
""");
    }

    @Test
    void manyAssetsGetAMatrixAndSharedFailuresAreSaidOnce() {
        assertThat(printed(
                        Samples.passed("p/box.usda", "physx"),
                        Samples.lint("p/box.usda"),
                        Samples.passed("p/box.usda", "bullet"),
                        Samples.failed("p/ball.usda", "physx", "/B"),
                        Samples.failed("p/ball.usda", "bullet", "/B")))
                .contains(
                        "             slope-drop          lint\n",
                        "  box.usda   pass        pass    warn\n",
                        "  ball.usda  FAIL        FAIL    -\n",
                        "physx, bullet: 0.08 m")
                .containsOnlyOnce("Lower the restitution")
                .doesNotContain("disagree");
    }

    @Test
    void causesThatDifferOnlyInTheirFiguresAreSaidOnce() {
        assertThat(printed(
                        thrown("physx", "Thrown 0.06 m."),
                        thrown("bullet", "Thrown 1.2e-3 m."),
                        thrown("mujoco", "Stuck.")))
                .containsOnlyOnce("Thrown")
                .contains("cause: Thrown 0.06 m. (physx)\n", "cause: Stuck. (mujoco)\n");
    }

    @Test
    void causesThatDifferByADigitInAPrimsNameAreBothSaid() {
        assertThat(printed(
                        thrown("physx", "It starts in /Cart/rail1, deep."),
                        thrown("physx", "It starts in /Cart/rail2, deep.")))
                .contains("rail1", "rail2");
    }

    @Test
    void aFailureShowsWhichWayItsLimitHoldsAndDigitsEnoughToBreakIt() {
        Check check = Check.builder("rest", Status.FAIL)
                .value(0.25004)
                .limit(0.25, Check.Bound.MOST)
                .cause("It moves.")
                .build();
        assertThat(printed(Result.builder("pile", Status.FAIL).engine("physx").check(check)))
                .contains("0.25004, limit at most 0.25");
    }

    private static Result.Builder thrown(String engine, String cause) {
        return Result.builder("slope-drop", Status.FAIL)
                .engine(engine)
                .check(Check.builder("launch", Status.FAIL)
                        .value(1)
                        .cause(cause)
                        .build());
    }

    @Test
    void anEngineThatCouldNotCheckDoesNotDisagree() {
        assertThat(printed(Samples.passed("a", "physx"), Samples.unchecked("a", "bullet")))
                .doesNotContain("disagree", "Failed")
                .endsWith("1 passed, 0 failed, 1 could not be checked (3 s)\n");
    }

    @Test
    void aThousandSoundAssetsAreOnlyCounted() {
        Stream<Result.Builder> sound = IntStream.range(0, 1000).mapToObj(index -> Samples.passed("a" + index, "physx"));
        String text = printed(Stream.concat(sound, Stream.of(Samples.failed("bad", "physx", "/B")))
                .toArray(Result.Builder[]::new));
        assertThat(text)
                .contains("1000 other assets passed everything", "bad  FAIL")
                .doesNotContain("a17");
    }

    @Test
    void aWarningThatAssetsShareIsExplainedOnce() {
        assertThat(printed(Samples.lint("a"), Samples.lint("b")))
                .contains("2 assets, lint: density", "a, b: 12 kg/m3")
                .containsOnlyOnce("It is lighter than foam.");
    }

    @Test
    void aRepeatedJobKeepsBothVerdicts() {
        assertThat(printed(
                        Samples.passed("a", "physx"), Samples.failed("a", "physx", "/A"), Samples.passed("b", "physx")))
                .contains("pass/FAIL")
                .doesNotContain("disagree");
    }

    @Test
    void ofManyFailuresTheFirstAreExplainedAndAllAreCounted() {
        assertThat(printed(IntStream.range(0, 250)
                        .mapToObj(index -> Samples.failed("a" + index, "physx", "/B"))
                        .toArray(Result.Builder[]::new)))
                .contains("a99, slope-drop: launch", "cover 100 of 250 assets", "0 passed, 250 failed")
                .doesNotContain("a100", "passed everything");
    }

    @Test
    void aSweepsParametersTellItsRowsApart() {
        assertThat(printed(
                        Samples.passed("rice", "physx").parameters(Map.of("seed", 1)),
                        Samples.failed("rice", "bullet", "/A").parameters(Map.of("seed", 2))))
                .contains("rice (seed=1)  pass", "rice (seed=2), slope-drop: launch")
                .doesNotContain("disagree");
    }

    @Test
    void longTextWrapsAndNamesCannotDriveTheTerminal() {
        String text = printed(
                Samples.failed(Samples.HOSTILE, "physx", Samples.HOSTILE).note("word ".repeat(60)));
        assertThat(text).doesNotContain("\u001b", "\u0000");
        assertThat(text.lines()).allMatch(line -> line.length() <= 100);
    }
}
