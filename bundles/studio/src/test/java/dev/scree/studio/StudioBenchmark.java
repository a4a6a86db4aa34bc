package dev.scree.studio;

import dev.scree.testkit.browser.Browser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;

/** The browser's side of {@code benchmarks/studio}. It takes the studio's address, the seconds for each figure, and a folder. */
final class StudioBenchmark {
    private static final String GRAINS = "parseInt(document.querySelectorAll('#figures dd')[1]?.textContent)";

    /** Frames drawn each second. The figures are written once for each. */
    private static final String DRAWN =
            """
(async () => {
  let frames = 0;
  const counter = new MutationObserver(() => frames++);
  counter.observe(document.querySelector('#figures'), {childList: true});
  await new Promise(done => setTimeout(done, 1000 * SECONDS));
  counter.disconnect();
  return frames / SECONDS;
})()""";

    /** Frames that the server gives each second to a client that draws nothing. */
    private static final String SERVED =
            """
(async () => {
  const {frameAfter} = await import('/page/server.js');
  let frames = 0, serial = -1;
  for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
    const frame = await frameAfter(serial);
    if (frame) [frames, serial] = [frames + 1, frame.status.serial];
  }
  return frames / SECONDS;
})()""";

    /** The median milliseconds from an action until a node shows the server's answer and the page has been drawn. */
    private static final String DELAY =
            """
(async () => {
  const node = document.querySelector("%s"), delays = [];
  for (const end = performance.now() + 500 * SECONDS; performance.now() < end; ) {
    const start = performance.now();
    await new Promise(done => {
      const watcher = new MutationObserver(() => done(watcher.disconnect()));
      watcher.observe(node, {attributeFilter: ['aria-pressed', 'disabled']});
      %s;
    });
    await new Promise(requestAnimationFrame);
    delays.push(performance.now() - start);
  }
  return delays.sort((a, b) => a - b)[delays.length >> 1];
})()""";

    private final Browser browser;
    private final String seconds;

    private StudioBenchmark(Browser browser, String seconds) {
        this.browser = browser;
        this.seconds = seconds;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (Browser browser = new Browser(Path.of(arguments[2]))) {
            browser.open(URI.create(arguments[0]));
            browser.await(GRAINS + " >= 20000");
            new StudioBenchmark(browser, arguments[1]).run();
            if (!browser.problems().isEmpty() || !browser.text("#cause").isEmpty()) {
                throw new AssertionError(browser.problems() + browser.text("#cause"));
            }
        }
    }

    private void run() {
        browser.await("parseFloat(document.querySelector('#figures dd').textContent) > 0.02");
        print("grains", GRAINS, "");
        browser.click("#plain");
        print("frames drawn, in full", DRAWN, "a second");
        browser.click("#plain");
        print("frames drawn, by default (target: 15)", DRAWN, "a second");
        print(
                "delay of the wind key (target: 200)",
                DELAY.formatted("#wind", "dispatchEvent(new KeyboardEvent('keydown', {key: 'w'}))"),
                "ms");
        print(
                "delay of a parameter (target: 200)",
                DELAY.formatted(
                        "[id='set-gravity.x'] + .link",
                        "Object.assign(node.previousSibling, {value: node.disabled / 100}).dispatchEvent(new Event('change'))"),
                "ms");
        browser.click("[href='#reports']");
        print("frames served, with no drawing", SERVED, "a second");
        print(
                "simulated over real time",
                "import('/page/server.js').then(({get}) => get('status')).then(status => 100 * status.pace)",
                "%");
    }

    private void print(String label, String script, String unit) {
        Number value = (Number) browser.evaluate(script.replace("SECONDS", seconds));
        System.out.printf(Locale.ROOT, "%-40s %6.1f %s%n", label, value.doubleValue(), unit);
    }
}
