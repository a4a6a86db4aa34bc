package dev.scree.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Result;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.files.JsonWriter;
import dev.scree.replay.Particles;
import dev.scree.replay.Recorder;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.replay.Track;
import dev.scree.report.Samples;
import dev.scree.testkit.browser.Browser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("peer")
class ReportPageTest {
    private static final String SHOWN = "!document.querySelector('#player').hidden";

    /** Waits for the next drawing, then gives its count of coloured pixels and a hash of all. */
    private static final String DRAWING =
            """
(async () => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const canvas = document.querySelector('canvas');
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  let coloured = 0, hash = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (Math.abs(data[i] - data[i + 2]) > 50) coloured++;
    hash = (hash * 31 + data[i]) | 0;
  }
  return [coloured, hash];
})()""";

    @TempDir
    static Path scratch;

    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        browser = new Browser(scratch);
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @AfterEach
    void theConsoleIsSilentAndNothingLeavesTheFolder() {
        assertThat(browser.problems()).isEmpty();
        assertThat(browser.requests())
                .allMatch(url -> url.startsWith(folder.toUri().toString()));
    }

    /** One body of each kind of shape, sliding along +Y for 21 frames. */
    private static ReplayVariant run(double size, double fps, double travel) {
        List<Shape> shapes = List.of(
                new Shape.Box(new Vec3(1, 1, 1)),
                new Shape.Sphere(1),
                new Shape.Capsule(0.5, 0.5),
                new Shape.Cylinder(1, 1),
                new Shape.Cone(1, 1),
                new Shape.Hull(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}));
        Scene.Builder builder = Scene.builder()
                .body(Body.builder("/Floor", Body.Motion.STATIC)
                        .collider(Collider.builder("/Floor", new Shape.Plane()).build())
                        .build());
        for (int index = 0; index < shapes.size(); index++) {
            builder.body(Body.builder("/Body" + index, Body.Motion.KINEMATIC)
                    .pose(Pose.at(0, 2.5 * index * size, size))
                    .collider(Collider.builder("/Shape", shapes.get(index).scaled(size))
                            .build())
                    .build());
        }
        Scene scene = builder.build();
        Recorder recorder = new Recorder(scene, fps);
        BodyStates states = new BodyStates(scene);
        for (int frame = 0; frame <= 20; frame++) {
            recorder.frame(states, Map.of("<i>travel", frame * travel));
            states.centersM()[4] -= travel * size;
        }
        return recorder.finish("<b>run", 0, false);
    }

    private Path saved(String name, ReplayVariant... runs) {
        ReplayFile.write(Replay.of(null, Map.of(), List.of(runs)), folder.resolve(name));
        return folder.resolve(name);
    }

    private void open(HtmlReporter reporter, Result.Builder... results) {
        browser.open(reporter.write(Samples.report(results), folder, new PrintWriter(Writer.nullWriter()))
                .orElseThrow());
    }

    private void openDisagreement() {
        open(
                new HtmlReporter(),
                Samples.passed("mug.usda", "physx").replayFile(saved("a.json", run(1, 10, 0.1))),
                Samples.failed("mug.usda", "bullet", "/Body0/Shape").replayFile(saved("b.json", run(1, 10, 0.3))));
        browser.await(SHOWN);
    }

    private static List<?> drawing() {
        return (List<?>) browser.evaluate(DRAWING);
    }

    private static void assertBodiesAreDrawn() {
        assertThat((Integer) drawing().get(0)).isBetween(1000, 150_000);
    }

    private static void assertChangesTheDrawing(Runnable action) {
        List<?> before = drawing();
        action.run();
        assertThat(drawing()).isNotEqualTo(before);
    }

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
        assertThat(browser.text("#charts p")).isEqualTo("0.51.5");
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
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(100);
        browser.click("#matrix > button");
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(200);
        browser.enter("#search", "PROP99");
        assertThat(browser.count("#matrix tbody tr")).isEqualTo(11);
        browser.click("#matrix .cell");
        browser.await("document.querySelector('#heading h2').textContent === 'prop99'");
        browser.enter("#search", "");
        browser.enter("#show", "2");
        assertThat(browser.text("#matrix tbody")).isEqualTo("prop700✕");
    }
}
