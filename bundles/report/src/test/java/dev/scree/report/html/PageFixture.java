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
import dev.scree.replay.Recorder;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.report.Samples;
import dev.scree.testkit.browser.Browser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** One browser, and reports for it to open. */
@Tag("peer")
abstract class PageFixture {
    static final String SHOWN = "!document.querySelector('#player').hidden";

    /** Waits for the next drawing. It gives each panel's count of pixels that pass a test, and then a hash of all. */
    static final String DRAWING =
            """
(async () => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const canvas = document.querySelector('canvas'), whole = canvas.getBoundingClientRect();
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {willReadFrequently: true});
  copy.drawImage(canvas, 0, 0);
  let hash = 0;
  const counts = [...document.querySelectorAll('#labels figure')].map(view => {
    const box = view.getBoundingClientRect();
    const { data } = copy.getImageData(box.x - whole.x, box.y - whole.y, box.width, box.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      const r = data[i], g = data[i + 1], b = data[i + 2];
      if (%s) count++;
      hash = (hash * 31 + r) | 0;
    }
    return count;
  });
  return [...counts, hash];
})()""";

    static final String COLOURED = "Math.abs(r - b) > 50";

    @TempDir
    static Path scratch;

    static Browser browser;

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
        browser.resize(1200, 800);
        browser.darken(false);
        assertThat(browser.problems()).isEmpty();
        assertThat(browser.requests())
                .allMatch(url -> url.startsWith(folder.toUri().toString()));
    }

    /** One body of each kind of shape, sliding along +Y for 21 frames. */
    static ReplayVariant run(double size, double fps, double travel) {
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

    Path saved(String name, ReplayVariant... runs) {
        ReplayFile.write(Replay.of(null, Map.of(), List.of(runs)), folder.resolve(name));
        return folder.resolve(name);
    }

    void open(HtmlReporter reporter, Result.Builder... results) {
        browser.open(reporter.write(Samples.report(results), folder, new PrintWriter(Writer.nullWriter()))
                .orElseThrow());
    }

    void openDisagreement() {
        open(
                new HtmlReporter(),
                Samples.passed("mug.usda", "physx").replayFile(saved("a.json", run(1, 10, 0.1))),
                Samples.failed("mug.usda", "bullet", "/Body0/Shape").replayFile(saved("b.json", run(1, 10, 0.3))));
        browser.await(SHOWN);
    }

    static List<Integer> drawing() {
        return drawing(COLOURED);
    }

    static List<Integer> drawing(String test) {
        return ((List<?>) browser.evaluate(DRAWING.formatted(test)))
                .stream().map(Integer.class::cast).toList();
    }

    static void assertBodiesAreDrawn() {
        assertThat(drawing().get(0)).isBetween(1000, 150_000);
    }

    static void assertChangesTheDrawing(Runnable action) {
        List<Integer> before = drawing();
        action.run();
        assertThat(drawing()).isNotEqualTo(before);
    }
}
