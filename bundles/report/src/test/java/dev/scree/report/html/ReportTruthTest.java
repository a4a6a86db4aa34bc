package dev.scree.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Tessellation;
import dev.scree.replay.Recorder;
import dev.scree.replay.ReplayVariant;
import dev.scree.report.Samples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the page shows agrees with what it says, and can be sent on. */
class ReportTruthTest extends PageFixture {
    private static final String RED = "r > g + 70 && r > b + 70 && Math.abs(g - b) < 30";
    private static final String YELLOW = "r > b + 25 && g > b + 25";

    private static Scene.Builder floor() {
        return Scene.builder()
                .body(Body.builder("/Floor", Body.Motion.STATIC)
                        .collider(Collider.builder("/Floor", new Shape.Plane()).build())
                        .build());
    }

    private static Body.Builder ball(String path, double radius, Pose pose) {
        return Body.builder(path, Body.Motion.KINEMATIC)
                .pose(pose)
                .collider(Collider.builder(path, new Shape.Sphere(radius)).build());
    }

    private Path resting(Scene scene, Map<String, Double> curves) {
        Recorder recorder = new Recorder(scene, 1);
        IntStream.range(0, 3).forEach(frame -> recorder.frame(new BodyStates(scene), curves));
        return saved("resting.json", recorder.finish("run", 0, false));
    }

    @Test
    void restingGrainsStayVisibleAtEveryWidthAndFarFromTheOrigin() {
        Scene.Builder scene = floor();
        for (int index = 0; index < 30; index++) {
            double turn = index * Math.PI / 15;
            Pose pose = Pose.at(60 + 0.04 * Math.cos(turn), 0.04 * Math.sin(turn), 0.002);
            scene.body(ball("/Grain" + index, 0.002, pose).build());
        }
        Path replay = resting(scene.build(), Map.of());
        open(new HtmlReporter(), Samples.passed("wheat", "physx").replayFile(replay));
        browser.await(SHOWN);
        List<Double> shares = new ArrayList<>();
        for (int width : List.of(360, 420, 480, 600, 900, 1600)) {
            browser.resize(width, 800);
            int coloured = drawing().get(0);
            Number side = (Number)
                    browser.evaluate(
                            "(view => Math.min(view.clientWidth, view.clientHeight))(document.querySelector('#labels figure'))");
            shares.add(coloured / Math.pow(side.doubleValue(), 2));
            assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
        }
        // Thirty discs of 2 mm, in a view of about 55 mm in radius.
        assertThat(shares).allSatisfy(share -> assertThat(share).isBetween(0.022, 0.045));
    }

    @Test
    void theVisibleMeshShowsThroughItsColliderAndUnderTheFloor() {
        for (double height : List.of(0.0, -1.0)) {
            Visual seen = Visual.builder("/Ghost/Seen", Tessellation.mesh(new Shape.Box(new Vec3(0.15, 0.15, 0.15))))
                    .pose(Pose.at(0, 0, height))
                    .build();
            Scene scene = floor().body(
                            ball("/Ghost", 0.5, Pose.at(0, 0, 0.5)).visual(seen).build())
                    .build();
            open(new HtmlReporter(), Samples.passed("ghost", "physx").replayFile(resting(scene, Map.of())));
            browser.await(SHOWN);
            assertThat(drawing(YELLOW).get(0)).isGreaterThan(400);
            assertThat(browser.text("#key")).contains("Collider", "Visible mesh");
        }
    }

    @Test
    void aBlamedBodyIsRedThroughItsCoverInItsOwnEngineAloneAndAJumpUndoesAPan() {
        Path replay = resting(
                floor().body(ball("/Shell", 1, Pose.at(0, 0, 1)).build())
                        .body(ball("/Core", 0.4, Pose.at(0, 0, 1)).build())
                        .build(),
                Map.of());
        open(
                new HtmlReporter(),
                Samples.failed("nut", "bullet", "/Core").replayFile(replay),
                Samples.passed("nut", "physx").replayFile(replay));
        browser.await(SHOWN);
        String reddish = "r > g + 45 && r > b";
        assertThat(drawing(reddish)).startsWith(0, 0);
        browser.click(".jump");
        List<Integer> blamed = drawing(reddish);
        assertThat(blamed.get(0)).isGreaterThan(500);
        assertThat(blamed.get(1)).isZero();
        assertThat(browser.text("#key")).contains("Blamed in bullet");
        browser.pan("canvas", 550);
        assertThat(drawing(reddish).get(0)).isZero();
        browser.click(".jump");
        assertThat(drawing(reddish).get(0)).isCloseTo(blamed.get(0), withinPercentage(2));
    }

    @Test
    void aChartHasTheJudgedValueItsLimitAndWholeLabels() {
        Path replay = resting(
                floor().body(ball("/Mug", 1, Pose.at(0, 0, 1)).build()).build(),
                Map.of("check launch (m)", 0.08, "check unmade (m)", 1.0, "a_plain_curve", -0.000976));
        open(new HtmlReporter(), Samples.failed("mug", "physx", "/Mug").replayFile(replay));
        browser.await(SHOWN);
        assertThat(browser.count("#charts figure")).isEqualTo(2);
        assertThat(browser.text("#charts figcaption")).isEqualTo("launch (m) limit 0.05 m");
        assertThat(browser.text("#charts text.limit")).isEqualTo("0.05");
        assertThat(browser.count("#charts circle.fail")).isOne();
        assertThat(browser.text("#charts")).contains("-0.000976");
        assertThat(browser.evaluate("[...document.querySelectorAll('#charts text')].every(t => t.getBBox().x >= 0)"))
                .isEqualTo(true);
    }

    @Test
    void aLinkOpensItsRunAndMomentAfterTheFolderHasMovedAndBackReturns() throws IOException {
        Path replay = saved("a.json", run(1, 10, 0.1));
        Path report = new HtmlReporter(0)
                .write(
                        Samples.report(
                                Samples.failed("first", "physx", "/Body0").replayFile(replay),
                                Samples.failed("a & b #2.usda", "physx", "/Body1")
                                        .replayFile(replay),
                                Samples.failed("a & b #2.usda", "bullet", "/Body2")
                                        .replayFile(replay)),
                        Files.createDirectory(folder.resolve("here")),
                        new PrintWriter(Writer.nullWriter()))
                .orElseThrow();
        browser.open(report);
        browser.await(SHOWN);
        browser.enter("#show", "fail");
        assertThat(browser.evaluate("document.querySelector('tr:last-child [title*=bullet]').click(), " + SHOWN))
                .as("the last asset's replay stays while the next loads")
                .isEqualTo(false);
        browser.await(SHOWN);
        assertThat(browser.text("#labels p")).startsWith("bullet");
        assertThat(browser.count("#labels > div")).isOne();
        assertThat(browser.count(".cell[aria-current=true][title*=bullet]")).isOne();
        assertThat(browser.count(".cell[aria-current=true]")).isOne();
        browser.click(".jump");
        browser.enter("#scrub", "0.25");
        List<Integer> seen = drawing(RED);
        String link = (String) browser.evaluate("location.hash");
        browser.evaluate("history.go(-2)");
        browser.awaitText("#heading h2", "first");
        browser.await(SHOWN);
        Files.move(folder.resolve("here"), folder.resolve("there"));
        browser.open(URI.create(folder.resolve("there/report.html").toUri() + link));
        browser.awaitText("#clock", "0.500 s");
        assertThat(browser.text("#heading h2")).isEqualTo("a & b #2.usda");
        assertThat(browser.value("#show")).isEqualTo("fail");
        assertThat(seen.get(0)).isPositive();
        assertThat(drawing(RED)).isEqualTo(seen);
        browser.evaluate("location.hash = 'asset=gone&t=x'");
        browser.awaitText("#lost:not([hidden])", "gone");
        browser.await(SHOWN);
    }

    @Test
    void oneRunIsSavedAsAPageThatHoldsNothingElse() throws IOException, InterruptedException {
        Path replay = saved("a.json", run(1, 10, 0.1));
        open(
                new HtmlReporter(0),
                Samples.failed("mug</script>", "physx", "/Body0").replayFile(replay),
                Samples.passed("mug</script>", "bullet").replayFile(replay),
                Samples.passed("confidential", "physx"));
        browser.await(SHOWN);
        browser.click(".cell");
        browser.await(SHOWN);
        browser.click(".jump");
        browser.downloadInto(folder.resolve("sent"));
        browser.click("#keep");
        Path page = folder.resolve("sent/mug-script-slope-drop-physx.html");
        for (int tries = 0; tries < 600 && !Files.exists(page); tries++) {
            Thread.sleep(50);
        }
        assertThat(Files.readString(page)).doesNotContain("confidential", "report_files/");
        browser.open(page);
        browser.awaitText("#clock", "1.200 s");
        assertThat(browser.text("#title")).isEqualTo("mug</script>, slope-drop, physx");
        assertThat(browser.text("#counts")).startsWith("✕ 1 run failed");
        assertThat(drawing(RED).get(0)).isGreaterThan(500);
        assertThat(browser.requests()).hasSize(1);
    }

    @Test
    void theFiltersFindEveryWarningAndKeepToOneEngine() {
        Check broken = Check.builder("RB.002", Status.FAIL).cause("No mass.").build();
        open(
                new HtmlReporter(),
                Samples.passed("a", "physx"),
                Samples.passed("a", "bullet"),
                Samples.lint("a"),
                Samples.lint("b").status(Status.FAIL).check(broken),
                Samples.failed("c", "bullet", "/C"),
                Samples.passed("c", "physx"));
        assertThat(browser.text("#counts")).contains("4 runs passed", "3 assets", "of wall time");
        browser.enter("#show", "warn");
        assertThat(browser.text("#show")).contains("Warnings (2 assets)");
        browser.click("#matrix tbody .link");
        browser.awaitText("#heading h2", "a");
        assertThat(browser.text("#findings")).contains("lighter than foam");
        assertThat(browser.text("#tables")).contains("Wall time");
        browser.enter("#in", "physx");
        browser.enter("#show", "fail");
        assertThat(browser.text("#matrix")).doesNotContain("bullet");
        assertThat(browser.text("#matrix tbody")).isEqualTo("b✕");
    }

    @Test
    void twelveRunsHaveTheirOwnColoursNamesAndAColumnForEachMode() {
        List<String> engines = List.of("physx", "bullet", "mujoco");
        ReplayVariant[] runs = Stream.of("average", "min", "multiply", "max")
                .flatMap(mode -> engines.stream()
                        .map(engine -> run(1, 10, 0.1).labelled(engine + " friction_combine=\"" + mode + "\"")))
                .toArray(ReplayVariant[]::new);
        new HtmlReporter().write(saved("ramp.json", runs), folder.resolve("ramp.html"));
        browser.open(folder.resolve("ramp.html"));
        browser.await(SHOWN);
        drawing();
        assertThat(browser.text("#title")).isEqualTo("ramp.json");
        assertThat(browser.text("#counts")).isEmpty();
        assertThat(browser.text("#charts p")).contains("bullet multiply");
        assertThat(browser.evaluate(
                        "new Set([...document.querySelectorAll('#labels .swatch')].map(s => s.style.background)).size"))
                .isEqualTo(12);
        assertThat(
                        browser.evaluate(
                                "new Set([...document.querySelectorAll('#labels p > span')].map(s => s.title.split('=')[1] + s.getBoundingClientRect().x)).size"))
                .isEqualTo(4);
        browser.click("#ghosts");
        assertThat(drawing().subList(0, 4)).allMatch(count -> count > 500);
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('#labels > div')].map(({children: [p, view]}) => p.getBoundingClientRect().bottom <= view.getBoundingClientRect().top)"))
                .isEqualTo(List.of(true, true, true, true));
    }

    @Test
    void sixEnginesAndTwelveJointsFitASmallWindowInTheDark() {
        List<String> joints = IntStream.range(0, 12)
                .mapToObj(index -> "/Robot/Joints/j" + index)
                .toList();
        Path replay = resting(
                floor().body(ball("/Robot", 1, Pose.at(0, 0, 1)).build()).build(),
                joints.stream().collect(Collectors.toMap(joint -> joint + " (deg)", joint -> 1.0)));
        List<Map<String, Object>> rows = joints.stream()
                .map(joint ->
                        Map.<String, Object>of("path", joint, "status", "pass", "failed", List.of(), "timeSeconds", 1))
                .toList();
        browser.resize(1024, 700);
        browser.darken(true);
        open(
                new HtmlReporter(),
                IntStream.range(0, 30)
                        .boxed()
                        .flatMap(index -> Stream.of("blender", "bullet", "mujoco", "newton", "ovphysx", "physx")
                                .map(engine -> (index == 25
                                                ? Samples.failed("robot25", engine, "/Robot")
                                                : Samples.passed("robot" + index, engine))
                                        .metric("joints", rows)
                                        .replayFile(replay)))
                        .toArray(Result.Builder[]::new));
        browser.await(SHOWN);
        assertThat(browser.isInSight("#matrix .selected")).isTrue();
        assertThat(drawing("r + g + b > 450 && Math.abs(r - b) < 30").subList(0, 6))
                .allMatch(bright -> bright < 500);
        assertThat(browser.contrast("#play")).isGreaterThan(4.5);
        assertThat(
                        browser.evaluate(
                                "[document.documentElement, ...document.querySelectorAll('.table, #matrix')].every(box => box.scrollWidth <= box.clientWidth)"))
                .isEqualTo(true);
        browser.click("#tables tr:nth-child(12) .jump");
        assertThat(browser.text("#charts figcaption")).isEqualTo("/Robot/Joints/j11 (deg)");
        browser.click("#charts > button");
        assertThat(browser.count("#charts figure")).isEqualTo(12);
        browser.evaluate("document.querySelector('canvas').focus()");
        assertChangesTheDrawing(() -> browser.press("ArrowUp"));
        assertChangesTheDrawing(() -> browser.press("+"));
    }
}
