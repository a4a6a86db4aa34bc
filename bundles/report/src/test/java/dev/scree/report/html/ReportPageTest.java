package dev.scree.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Result;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.scene.Scene;
import dev.scree.files.JsonWriter;
import dev.scree.replay.Particles;
import dev.scree.replay.Recorder;
import dev.scree.replay.Track;
import dev.scree.report.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPageTest extends PageFixture {
    @Test
    void aDisagreementComesFirstAndEachControlChangesTheScene() {
        openDisagreement();
        assertThat(browser.text("#banners")).contains("Engines disagree", "fails in bullet; passes in physx");
        assertThat(browser.text("#findings"))
                .contains("0.08 m, limit 0.05 m", "/Body0/Shape", "It bounces too much.", "Lower the restitution.");
        assertBodiesAreDrawn();
        assertThat(browser.count("#labels > div")).isEqualTo(2);
        assertThat(browser.count("#charts path")).isEqualTo(2);
        assertChangesTheDrawing(() -> browser.enter("#scrub", "0.25"));
        assertThat(browser.text("#clock")).isEqualTo("0.500 s");
        assertThat(browser.text("#charts p")).isEqualTo("physx 0.5bullet 1.5");
        assertChangesTheDrawing(() -> browser.click(".jump"));
        assertThat(browser.text("#clock")).isEqualTo("1.200 s");
        assertChangesTheDrawing(() -> browser.click("#follow"));
        assertChangesTheDrawing(() -> browser.drag("canvas", 60));
        assertChangesTheDrawing(() -> browser.click("#reset"));
        assertChangesTheDrawing(() -> browser.click("#ghosts"));
        assertThat(browser.count("#labels > div")).isEqualTo(1);
        browser.click("#play");
        browser.await("document.querySelector('#clock').value !== '1.200 s'");
        browser.click("#play");
        assertThat(browser.requests()).hasSize(1);
    }

    @Test
    void markupAndFormulasStayText() {
        open(
                new HtmlReporter(),
                Samples.passed("other", "physx"),
                Samples.failed(Samples.HOSTILE, "<u>", Samples.HOSTILE)
                        .note(Samples.HOSTILE)
                        .metric("<s>", Samples.HOSTILE)
                        .replayFile(saved("a.json", run(1, 10, 0.1))));
        browser.await(SHOWN);
        assertThat(browser.text("#heading h2")).isEqualTo(Samples.HOSTILE);
        assertThat(browser.text("#findings code")).isEqualTo(Samples.HOSTILE);
        assertThat(browser.count("img, i, u, s")).isZero();
    }

    @Test
    void playsASandFileInSlowMotionWithItsGhost() {
        open(new HtmlReporter());
        browser.choose(
                "#picker",
                saved("sand.json", run(3.5e-5, 400, 0.1), run(3.5e-5, 400, 0.2).asGhostOf(0)));
        browser.await(SHOWN);
        assertBodiesAreDrawn();
        assertThat(browser.evaluate("document.querySelector('#speed').value")).isEqualTo("0.02");
        assertThat(browser.count("#labels > div")).isEqualTo(1);
        assertThat(browser.text("#labels")).containsPattern("<b>run.*<b>run");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playsADroppedFileOfParticles(boolean skin) throws IOException {
        Recorder recorder = new Recorder(Scene.builder().build(), 30);
        recorder.frame(new BodyStates(Scene.builder().build()), Map.of());
        Particles particles = new Particles(
                new Track(1, 3, Particles.WIDTH, new float[] {0, 0, 0, 0, 1, 0, 0, 0, 1}),
                0.2,
                skin ? List.of(0, 1, 2) : List.of());
        open(new HtmlReporter());
        drop(Files.readString(
                saved("sand.json", recorder.finish("sand", 0, false).withParticles(particles))));
        browser.await(SHOWN);
        assertBodiesAreDrawn();
    }

    @Test
    void saysWhyAFileIsNoReplay() {
        open(new HtmlReporter());
        drop("{\"results\": []}");
        browser.await("document.querySelector('#replay-note').textContent.includes('it is not a replay')");
        drop("{\"variants\": [");
        browser.await("document.querySelector('#replay-note').textContent.includes('it is not JSON')");
    }

    private static void drop(String text) {
        browser.evaluate(
                "{const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%s], 'a.json')); document.dispatchEvent(new DragEvent('drop', {dataTransfer}));}"
                        .formatted(JsonWriter.line(text)));
    }

    @Test
    void aThousandAssetsArePagedAndFilteredAndLoadOneReplayAtATime() {
        Path first = saved("a.json", run(1, 10, 0.1));
        Path second = saved("b.json", run(1, 10, 0.2));
        open(
                new HtmlReporter(0),
                IntStream.range(0, 1000)
                        .mapToObj(index -> index == 700
                                ? Samples.failed("prop700", "physx", "/A").replayFile(second)
                                : Samples.passed("prop" + index, "physx").replayFile(first))
                        .toArray(Result.Builder[]::new));
        browser.await(SHOWN);
        assertBodiesAreDrawn();
        assertThat(browser.text("#heading h2")).isEqualTo("prop700");
        assertThat(browser.requests()).hasSize(2).last().asString().endsWith("report_files/replay-1.js");
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(101);
        assertThat(browser.isInSight("#matrix .selected")).isTrue();
        browser.click("#matrix > button");
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(200);
        browser.enter("#search", "PROP99");
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(11);
        browser.click("#matrix .cell");
        browser.await("document.querySelector('#heading h2').textContent === 'prop99'");
        browser.enter("#search", "");
        browser.enter("#show", "fail");
        assertThat(browser.text("#matrix tbody")).isEqualTo("prop700✕");
    }
}
