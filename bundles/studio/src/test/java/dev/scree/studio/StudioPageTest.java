package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.files.JsonValue;
import dev.scree.sand.run.SceneSimulator;
import dev.scree.testkit.browser.Browser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("peer")
class StudioPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String NAME = MARKUP + ".json";

    @TempDir
    static Path scratch;

    private static Browser browser;

    @TempDir
    Path folder;

    private RunningStudio studio;

    @BeforeAll
    static void startBrowser() throws IOException, InterruptedException {
        browser = new Browser(scratch);
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    @BeforeEach
    void startStudio() throws IOException, InterruptedException {
        studio = RunningStudio.of(folder, NAME, RunningStudio.BREEZE);
    }

    @AfterEach
    void theConsoleIsSilentAndNothingLeavesTheStudio() throws InterruptedException {
        List<String> problems = List.copyOf(browser.problems());
        browser.resize(1200, 800);
        browser.darken(false);
        studio.close();
        assertThat(problems).isEmpty();
        assertThat(browser.requests())
                .allMatch(url -> url.startsWith(studio.url().resolve("/").toString()));
    }

    private void open(String view) {
        browser.open(URI.create(studio.url() + "#" + view));
    }

    private static String dial(String key) {
        return "[id='set-" + key + "']";
    }

    private void awaitStatus(Predicate<JsonValue> wanted) throws InterruptedException {
        RunningStudio.await(() -> wanted.test(studio.status()));
    }

    private double energyAfter(double seconds) throws InterruptedException {
        double until = studio.figure("seconds") + seconds;
        awaitStatus(status -> status.get("seconds").number() >= until);
        return studio.figure("kineticEnergyJ");
    }

    /** The pixels of the middle of the 3D view, once it has been drawn. */
    private static int[] picture() throws IOException {
        browser.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(browser.screenshot()));
        return image.getRGB(260, 220, 400, 300, null, 0, 400);
    }

    /** Sand is warm in colour, and the floor and the sky are cool. */
    private static long sandy(int[] pixels) {
        return IntStream.of(pixels)
                .filter(pixel -> (pixel >> 16 & 0xFF) - (pixel & 0xFF) > 20)
                .count();
    }

    @Test
    void theWindAndAParameterChangeTheMotion() throws InterruptedException {
        open("sand");
        double blown = energyAfter(0.6);
        browser.press("w");
        browser.awaitMatch("#wind[aria-pressed=false]");
        awaitStatus(status -> status.get("kineticEnergyJ").number() < blown / 100);
        double restingHeight = studio.status().get("centerOfMassM").vector().z();
        browser.enter(dial("gravity.z"), "2");
        awaitStatus(status -> status.get("centerOfMassM").vector().z() > 3 * restingHeight);
        browser.click(dial("gravity.z") + " + .link");
        awaitStatus(status -> status.get("centerOfMassM").vector().z() < 2 * restingHeight);
    }

    @Test
    void keysPauseStepAndResetAndTheViewFollows() throws IOException, InterruptedException {
        open("sand");
        energyAfter(0.05);
        browser.press("p");
        browser.awaitMatch("#pause[aria-pressed=true]");
        browser.press("r");
        browser.awaitText("#figures", "Time0.000 s");
        int[] atStart = picture();
        assertThat(sandy(atStart)).isGreaterThan(5000);
        browser.press("n");
        browser.awaitText("#figures", "Time0.033 s");
        int[] stepped = picture();
        assertThat(Arrays.equals(stepped, atStart)).isFalse();
        browser.drag("#sand-canvas", 120);
        assertThat(Arrays.equals(picture(), stepped)).isFalse();
        browser.press("v");
        assertThat(Arrays.equals(picture(), stepped)).isTrue();
        browser.click("#by-speed");
        assertThat(sandy(picture())).isNotEqualTo(sandy(stepped));
        browser.evaluate("document.getElementById('set-fps').focus()");
        browser.press("r");
        browser.click("#step");
        browser.awaitText("#figures", "Time0.067 s");
    }

    @Test
    void aToolIsDrawnAsItTurnsAndASinkAsItsEdges() throws IOException, InterruptedException {
        studio.close();
        studio = RunningStudio.of(
                folder,
                "paddle.json",
                """
                {"gravity": [0, 0, 0], "material": {"diameter": 0.001}, "grain": {"position": [0, 0, 0.05]},
                 "tool": {"shape": "box", "size": [0.1, 0.01, 0.04], "position": [0, 0, 0], "spin": [0, 0, 20]},
                 "sink": {"min": [-0.01, -0.01, 0.025], "max": [0.01, 0.01, 0.03]}}""");
        open("sand");
        energyAfter(0.01);
        browser.press("p");
        browser.awaitMatch("#pause[aria-pressed=true]");
        browser.press("r");
        browser.awaitText("#figures", "Time0.000 s");
        int[] atStart = picture();
        assertThat(IntStream.of(atStart)
                        .filter(pixel -> (pixel >> 16 & 0xFF) - (pixel >> 8 & 0xFF) > 50)
                        .count())
                .isGreaterThan(50);
        browser.press("n");
        browser.awaitText("#figures", "Time0.033 s");
        int[] turned = picture();
        assertThat(IntStream.range(0, turned.length)
                        .filter(at -> turned[at] != atStart[at])
                        .count())
                .isGreaterThan(3000);
    }

    @Test
    void aRefusalIsTextAndNeitherItNorAFocusedFieldGoesStale() {
        open("sand");
        assertThat(browser.text("#title")).isEqualTo(NAME);
        assertThat(browser.count(".dial"))
                .isEqualTo(
                        studio.get("/api/scene").json().get("settings").items().size());
        browser.type(dial("material.friction"), MARKUP);
        browser.press("Enter");
        browser.awaitText("#advice.refusal", MARKUP);
        assertThat(browser.text("#advice")).startsWith("material.friction cannot be");
        assertThat(browser.count("img")).isZero();
        // As from another tab.
        studio.set("material.friction", 0.7);
        browser.awaitMatch(dial("material.friction") + "[aria-invalid=false]");
        assertThat(browser.value(dial("material.friction"))).isEqualTo("0.7");
        assertThat(browser.text("#advice")).isEmpty();
        studio.set("material.friction", 0.8);
        browser.await("document.activeElement.value === '0.8'");
        // Browsers log each refused request.
        assertThat(browser.problems()).singleElement().asString().contains("400");
        browser.problems().clear();
    }

    @Test
    void aBlowUpShowsItsCauseAndCanBeReset() throws InterruptedException {
        open("sand");
        browser.enter(dial("material.youngs_modulus"), "100");
        browser.enter(dial("gravity.z"), "-10000");
        browser.awaitText("#cause", "blew up");
        for (String key : List.of("material.youngs_modulus", "gravity.z")) {
            browser.click(dial(key) + " + .link");
            browser.awaitMatch(dial(key) + " + .link:disabled");
        }
        browser.click("#recover");
        browser.awaitMatch("#failure[hidden]");
        assertThat(energyAfter(0.1)).isPositive();
    }

    @Test
    void presetsArePreviewedBySeedAndMoisture() throws IOException {
        open("presets");
        browser.click(".preset[name=crushed_gravel]");
        browser.awaitText("#command", "crushed_gravel --shapes 12 --copies 1 --seed 1");
        String figures = browser.text("#grains");
        int[] first = picture();
        assertThat(browser.count("#grains tbody tr")).isEqualTo(12);
        assertThat(figures).doesNotContain("undefined");
        browser.click("#redraw");
        browser.awaitText("#command", "--seed 2");
        assertThat(browser.text("#grains")).isNotEqualTo(figures);
        int[] dry = picture();
        assertThat(Arrays.equals(dry, first)).isFalse();
        browser.enter("#moisture", "saturated");
        browser.awaitText("#command", "saturated");
        assertThat(brightness(picture())).isLessThan(brightness(dry));
        assertThat(studio.figure("steps")).isZero();
        browser.enter("#seed", "x");
        browser.click(".preset[name=wheat]");
        browser.awaitText("#preset-refusal", "seed cannot be");
        browser.awaitMatch("#presets-view[aria-busy=false]");
        assertThat(browser.text("#grains") + browser.text("#material") + browser.text("#command"))
                .isEmpty();
        assertThat(IntStream.of(picture()).distinct().count()).isOne();
        browser.problems().clear();
    }

    private static int brightness(int[] pixels) {
        return IntStream.of(pixels).map(pixel -> pixel & 0xFF).sum();
    }

    @Test
    void aReportOpensFromTheListAndMayLoadScriptsBesideIt() throws IOException {
        Reports.write(folder.resolve("output/my run"), MARKUP);
        Files.writeString(
                folder.resolve("output/my run/beside.js"), "document.currentScript.dataset.packed = 'loaded';");
        open("reports");
        assertThat(browser.text("#report-list a")).isEqualTo(MARKUP);
        assertThat(browser.text("#report-list")).contains("1 failed", "1 passed");
        assertThat(browser.problems()).isEmpty();
        browser.open(URI.create((String) browser.evaluate("document.querySelector('#report-list a').href")));
        assertThat(browser.text("#title")).isEqualTo(MARKUP);
        assertThat(browser.evaluate("origin")).isEqualTo("null");
        browser.evaluate(
                "void document.head.append(Object.assign(document.createElement('script'), {src: 'beside.js'}))");
        browser.awaitMatch("script[data-packed=loaded]");
    }

    @Test
    void theListOfReportsRefreshesAndADeletedOneGetsASentence() throws IOException {
        open("reports");
        Reports.write(folder.resolve("output/late"), "Late");
        browser.awaitText("#report-list a", "Late");
        String link = (String) browser.evaluate("document.querySelector('#report-list a').pathname");
        Files.delete(folder.resolve("output/late/report.html"));
        browser.awaitText("#reports-note", "There is no report");
        assertThat(studio.get(link, "Accept: text/html").body()).startsWith("This report has been moved or deleted");
    }

    @Test
    void aTabSurvivesARestartWithAnotherSceneAndAReloadAfterIt() throws IOException, InterruptedException {
        open("sand");
        energyAfter(0.05);
        browser.press("p");
        browser.awaitMatch("#pause[aria-pressed=true]");
        studio.close();
        browser.awaitText("#trouble:not([hidden])", "does not answer");
        Files.writeString(
                folder.resolve("calm.json"),
                """
                {"gravity": [0, 0, 0], "material": {"diameter": 0.001}, "grain": {"position": [0, 0, 0.05]},
                 "sink": {"min": [-0.01, -0.01, 0.025], "max": [0.01, 0.01, 0.03]},
                 "box": {"min": [-0.03, -0.03, 0], "max": [0.03, 0.03, 0.06]}}""");
        studio = new RunningStudio(
                folder, "calm.json", "--port", "" + studio.url().getPort());
        browser.awaitText("#title", "calm.json");
        browser.awaitMatch("#wind:disabled[aria-pressed=false]");
        browser.awaitMatch("#trouble[hidden]");
        browser.press("p");
        browser.awaitMatch("#pause[aria-pressed=true]");
        int[] reconnected = picture();
        browser.press("p");
        energyAfter(0.05);
        browser.open(URI.create((String) browser.evaluate("location.href")));
        browser.awaitText("#figures", "Grains1");
        assertThat(picture()).isEqualTo(reconnected);
    }

    @Test
    void aSavedSceneGivesTheStudiosFiguresAndCanBeChosen() throws InterruptedException {
        open("sand");
        browser.awaitText("#scenes", "heap.json");
        browser.enter(dial("material.friction"), "0.55");
        browser.enter(dial("seed"), "20250614");
        browser.enter(dial("gravity.x"), "3");
        browser.press("w");
        browser.press("p");
        browser.await("document.querySelectorAll('.dial .link:enabled').length === 3");
        browser.press("r");
        browser.press("n");
        browser.press("n");
        browser.awaitText("#figures", "Time0.067 s");
        assertThat(browser.value(dial("seed"))).isEqualTo("20250614");
        browser.type("#save-name", "my breeze");
        browser.press("Enter");
        browser.awaitText("#advice", "scree sand '" + folder.resolve("my breeze.json") + "'");
        try (SandSimulation alone = new SceneSimulator(null)
                .open(folder.resolve("my breeze.json"), SandOptions.builder().build())) {
            alone.advance(2L * alone.stepsPerFrame());
            assertThat(alone.frame().kineticEnergyJ()).isPositive().isEqualTo(studio.figure("kineticEnergyJ"));
        }
        browser.awaitText("#scenes [label='Your scenes']", "my breeze.json");
        browser.enter("#scenes", folder.resolve("my breeze.json").toString());
        browser.awaitText("#title", "my breeze.json");
        assertThat(browser.value(dial("gravity.x"))).isEqualTo("3");
        browser.enter("#scenes", (String)
                browser.evaluate("document.querySelector('[label=Examples] [value$=\"/heap.json\"]').value"));
        browser.awaitText("#title", "heap.json");
    }

    @Test
    void controlsKeepTheirPlacesAndTheirLimitsAndTheKeysReachThem() throws IOException, InterruptedException {
        open("sand");
        browser.enter(dial("wind.gusts"), "0.5");
        browser.awaitMatch(dial("wind.gusts") + " + .link:enabled");
        String places = "[...document.querySelectorAll('.dial')].map(row => row.offsetTop)";
        Object before = browser.evaluate(places);
        browser.type(dial("wind.velocity.x"), "5");
        assertThat(browser.evaluate(places)).isEqualTo(before);
        browser.drag(dial("wind.gusts") + " + .link", 0);
        browser.awaitMatch(dial("wind.gusts") + " + .link:disabled");
        browser.enter("[aria-label=time_step]", "200");
        browser.awaitMatch(dial("time_step") + " + .link:enabled");
        browser.click(dial("time_step") + " + .link");
        browser.awaitMatch(dial("time_step") + " + .link:disabled");
        assertThat(browser.evaluate(places)).isEqualTo(before);
        browser.evaluate("document.querySelector('#pause').focus()");
        browser.press("p");
        browser.awaitMatch("#pause[aria-pressed=true]");
        IntStream.range(0, 12).forEach(tab -> browser.press("Tab"));
        assertThat(browser.evaluate("document.activeElement.id")).isEqualTo("set-wind.velocity.x");
        browser.press("ArrowUp");
        browser.await("Number(document.activeElement.value) > 5");
        browser.evaluate("document.querySelector('#sand-canvas').focus()");
        int[] first = picture();
        browser.press("ArrowLeft");
        assertThat(picture()).isNotEqualTo(first);
        browser.darken(true);
        assertThat(browser.contrast("#pause")).isGreaterThan(4.5);
        browser.resize(380, 700);
        browser.evaluate("document.getElementById('set-seed').scrollIntoView()");
        assertThat(browser.isInSight(dial("seed")) && browser.isInSight("#sand-canvas"))
                .isTrue();
        assertThat(browser.evaluate(
                        "[...document.querySelectorAll('.dial label')].every(name => name.offsetHeight < 24)"))
                .isEqualTo(true);
    }

    @Test
    void withoutAGpuALargeSceneIsSampledUntilItIsPaused() throws IOException, InterruptedException {
        studio.close();
        studio = RunningStudio.of(folder, "deep.json", RunningStudio.BREEZE.replace("0.01,", "0.0025,"));
        open("sand");
        browser.awaitText("#figures", "shown");
        assertThat(browser.count("#plain:checked, #shadows:not(:checked)")).isEqualTo(2);
        browser.press("p");
        browser.await("!document.querySelector('#figures').textContent.includes('shown')");
    }
}
