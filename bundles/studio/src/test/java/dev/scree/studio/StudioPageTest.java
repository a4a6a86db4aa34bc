package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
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
        studio.close();
        assertThat(problems).isEmpty();
        assertThat(browser.requests())
                .allMatch(url -> url.startsWith(studio.url().toString()));
    }

    private void open(String view) {
        browser.open(studio.url().resolve("/#" + view));
    }

    private static String dial(String key) {
        return "[id='set-" + key + "']";
    }

    private static void awaitMatch(String selector) {
        browser.await("document.querySelector(" + JsonWriter.line(selector) + ")");
    }

    private static void awaitText(String selector, String text) {
        browser.await("document.querySelector(" + JsonWriter.line(selector) + ").textContent.includes("
                + JsonWriter.line(text) + ")");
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
        awaitMatch("#wind[aria-pressed=false]");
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
        awaitMatch("#pause[aria-pressed=true]");
        browser.press("r");
        awaitText("#figures", "Time0.000 s");
        int[] atStart = picture();
        assertThat(sandy(atStart)).isGreaterThan(5000);
        browser.press("n");
        awaitText("#figures", "Time0.033 s");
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
        awaitText("#figures", "Time0.067 s");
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
        awaitMatch("#pause[aria-pressed=true]");
        browser.press("r");
        awaitText("#figures", "Time0.000 s");
        int[] atStart = picture();
        assertThat(IntStream.of(atStart)
                        .filter(pixel -> (pixel >> 16 & 0xFF) - (pixel >> 8 & 0xFF) > 50)
                        .count())
                .isGreaterThan(50);
        browser.press("n");
        awaitText("#figures", "Time0.033 s");
        int[] turned = picture();
        assertThat(IntStream.range(0, turned.length)
                        .filter(at -> turned[at] != atStart[at])
                        .count())
                .isGreaterThan(3000);
    }

    @Test
    void aRefusalStandsBesideItsFieldAsText() {
        open("sand");
        assertThat(browser.text("#title")).isEqualTo(NAME);
        assertThat(browser.count(".dial"))
                .isEqualTo(
                        studio.get("/api/scene").json().get("settings").items().size());
        browser.enter(dial("material.friction"), MARKUP);
        awaitText(dial("material.friction") + " ~ .refusal", MARKUP);
        assertThat(browser.count("img")).isZero();
        browser.enter("[aria-label='material.friction']", "200");
        awaitMatch(dial("material.friction") + "[aria-invalid=false]");
        assertThat(browser.text(dial("material.friction") + " ~ .refusal")).isEmpty();
        // Browsers log each refused request.
        assertThat(browser.problems()).singleElement().asString().contains("400");
        browser.problems().clear();
    }

    @Test
    void aBlowUpShowsItsCauseAndCanBeReset() throws InterruptedException {
        open("sand");
        browser.enter(dial("material.youngs_modulus"), "100");
        browser.enter(dial("gravity.z"), "-10000");
        awaitText("#cause", "blew up");
        for (String key : List.of("material.youngs_modulus", "gravity.z")) {
            browser.click(dial(key) + " + .link");
            awaitMatch(dial(key) + " + .link[hidden]");
        }
        browser.click("#recover");
        awaitMatch("#failure[hidden]");
        assertThat(energyAfter(0.1)).isPositive();
    }

    @Test
    void presetsArePreviewedBySeedAndMoisture() throws IOException {
        open("presets");
        browser.click(".preset[name=crushed_gravel]");
        awaitText("#command", "crushed_gravel --shapes 12 --copies 1 --seed 1");
        String figures = browser.text("#grains");
        int[] first = picture();
        assertThat(browser.count("#grains tbody tr")).isEqualTo(12);
        assertThat(figures).doesNotContain("undefined");
        browser.click("#redraw");
        awaitText("#command", "--seed 2");
        assertThat(browser.text("#grains")).isNotEqualTo(figures);
        int[] dry = picture();
        assertThat(Arrays.equals(dry, first)).isFalse();
        browser.enter("#moisture", "saturated");
        awaitText("#command", "saturated");
        assertThat(brightness(picture())).isLessThan(brightness(dry));
        assertThat(studio.figure("steps")).isZero();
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
        awaitMatch("script[data-packed=loaded]");
    }

    @Test
    void aStudioThatHasStoppedIsReported() throws InterruptedException {
        open("sand");
        energyAfter(0.05);
        studio.close();
        awaitMatch("#trouble:not([hidden])");
        assertThat(browser.text("#trouble")).containsAnyOf("does not answer", "is stopping");
        browser.problems().clear();
    }
}
