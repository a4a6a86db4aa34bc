package dev.scree.testkit.browser;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One tab of a real, headless Chromium, driven through its DevTools protocol. */
public final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final int PATIENCE_SECONDS = 90;
    private static final String LISTENING = "DevTools listening on ";

    private final Process chromium;
    private final WebSocket socket;
    private final Map<Integer, CompletableFuture<JsonValue>> replies = new ConcurrentHashMap<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final StringBuilder partial = new StringBuilder();
    private @Nullable String session;

    public Browser(Path scratch) throws IOException, InterruptedException {
        Path log = scratch.resolve("chromium.log");
        chromium = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox",
                        "--disable-dev-shm-usage",
                        "--use-angle=swiftshader",
                        "--enable-unsafe-swiftshader",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--force-prefers-reduced-motion",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + scratch.resolve("profile"),
                        "about:blank")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address(log), this)
                .join();
        String tab = call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .text();
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .text();
        for (String domain : List.of("Runtime", "Log", "Network", "Page")) {
            call(domain + ".enable", Map.of());
        }
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        resize(1200, 800);
    }

    public void resize(int width, int height) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public void darken(boolean dark) {
        Map<String, String> scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
        call("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
    }

    public void downloadInto(Path folder) {
        call("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder));
    }

    /** Between an element's text and its own background, as WCAG counts it. */
    public double contrast(String selector) {
        String script =
                """
(({color, backgroundColor}) => {
  const linear = part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  const [first, second] = [color, backgroundColor].map(text => text.match(/[\\d.]+/g).slice(0, 3)
      .reduce((sum, part, index) => sum + [0.2126, 0.7152, 0.0722][index] * linear(part / 255), 0.05));
  return Math.max(first / second, second / first);
})(getComputedStyle(%s))""";
        return ((Number) evaluate(script.formatted(node(selector)))).doubleValue();
    }

    /** Whether the middle of an element is in the window, with nothing over it. */
    public boolean isInSight(String selector) {
        return (Boolean) evaluate(
                "(box => %s.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))(%s.getBoundingClientRect())"
                        .formatted(node(selector), node(selector)));
    }

    /** Focuses a field, and types over what it holds. */
    public void type(String selector, String text) {
        evaluate(node(selector) + ".focus(), " + node(selector) + ".select()");
        call("Input.insertText", Map.of("text", text));
    }

    private URI address(Path log) throws IOException, InterruptedException {
        for (int tries = 0; tries < 10 * PATIENCE_SECONDS && chromium.isAlive(); tries++) {
            Optional<String> line = Files.readAllLines(log).stream()
                    .filter(text -> text.startsWith(LISTENING))
                    .findFirst();
            if (line.isPresent()) {
                return URI.create(line.get().substring(LISTENING.length()));
            }
            Thread.sleep(100);
        }
        chromium.destroyForcibly();
        throw new IOException("Chromium did not start: " + Files.readString(log));
    }

    /** Console errors and warnings, and uncaught exceptions, since the page was opened. */
    public List<String> problems() {
        return problems;
    }

    /** What the page has asked for, apart from its own data URLs. */
    public List<String> requests() {
        return requests;
    }

    public void open(Path page) {
        open(page.toUri());
    }

    /** Returns when the page has filled in its {@code #title}. */
    public void open(URI page) {
        call("Page.navigate", Map.of("url", "about:blank"));
        problems.clear();
        requests.clear();
        call("Page.navigate", Map.of("url", page.toString()));
        await("document.querySelector('#title')?.textContent");
    }

    /** The value as maps, lists, text, numbers and booleans; empty text if it has none. */
    public Object evaluate(String expression) {
        JsonValue reply =
                call("Runtime.evaluate", Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
        refuse(reply.find("exceptionDetails"), expression + ", after " + problems);
        return reply.get("result").find("value").map(JsonValue::plain).orElse("");
    }

    public void await(String condition) {
        evaluate(
                """
(async () => {
  for (const end = Date.now() + %d; !(%s); await new Promise(done => setTimeout(done, 30))) {
    if (Date.now() > end) throw new Error('timed out');
  }
})()"""
                        .formatted(500 * PATIENCE_SECONDS, condition));
    }

    public void awaitMatch(String selector) {
        await(node(selector));
    }

    public void awaitText(String selector, String text) {
        await(node(selector) + "?.textContent.includes(" + JsonWriter.line(text) + ")");
    }

    public String value(String selector) {
        return (String) evaluate(node(selector) + ".value");
    }

    public String text(String selector) {
        return (String) evaluate(node(selector) + ".textContent");
    }

    public int count(String selector) {
        return (Integer) evaluate("document.querySelectorAll(" + JsonWriter.line(selector) + ").length");
    }

    public void click(String selector) {
        evaluate(node(selector) + ".dispatchEvent(new MouseEvent('click', {bubbles: true}))");
    }

    public void enter(String selector, String value) {
        evaluate("for (const type of ['input', 'change']) Object.assign(%s, {value: %s}).dispatchEvent(new Event(type))"
                .formatted(node(selector), JsonWriter.line(value)));
    }

    public void choose(String selector, Path file) {
        String input = call("Runtime.evaluate", Map.of("expression", node(selector)))
                .get("result")
                .get("objectId")
                .text();
        call("DOM.setFileInputFiles", Map.of("objectId", input, "files", List.of(file)));
    }

    /** Drags the mouse to the right from the middle of an element. By 0 pixels, it is a real click. */
    public void drag(String selector, int pixels) {
        drag(selector, pixels, "left", 1);
    }

    /** The same with the right button. */
    public void pan(String selector, int pixels) {
        drag(selector, pixels, "right", 2);
    }

    private void drag(String selector, int pixels, String button, int buttons) {
        List<?> middle = (List<?>) evaluate("(box => [box.x + box.width / 2, box.y + box.height / 2])(" + node(selector)
                + ".getBoundingClientRect())");
        for (String type : List.of("mousePressed", "mouseMoved", "mouseReleased")) {
            double x = ((Number) middle.get(0)).doubleValue() + (type.equals("mousePressed") ? 0 : pixels);
            call(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            x,
                            "y",
                            middle.get(1),
                            "button",
                            button,
                            "buttons",
                            buttons,
                            "clickCount",
                            1));
        }
    }

    /** Presses and releases a letter, or a key such as {@code Tab}, as the keyboard does. */
    public void press(String key) {
        int code = Map.of("Tab", 9, "Enter", 13).getOrDefault(key, 0);
        for (String type : List.of("keyDown", "keyUp")) {
            call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "text", code == 13 ? "\r" : ""));
        }
    }

    /** What the tab shows, as a PNG file's bytes. */
    public byte[] screenshot() {
        return Base64.getDecoder()
                .decode(call("Page.captureScreenshot", Map.of()).get("data").text());
    }

    private static void refuse(Optional<JsonValue> fault, String doing) {
        if (fault.isPresent()) {
            throw new AssertionError(doing + ": " + fault.get().plain());
        }
    }

    private static String node(String selector) {
        return "document.querySelector(" + JsonWriter.line(selector) + ")";
    }

    private JsonValue call(String method, Map<String, Object> parameters) {
        int id = replies.size();
        CompletableFuture<JsonValue> reply = new CompletableFuture<>();
        replies.put(id, reply);
        Map<String, Object> message = new HashMap<>(Map.of("id", id, "method", method, "params", parameters));
        if (session != null) {
            message.put("sessionId", session);
        }
        socket.sendText(JsonWriter.line(message), true).join();
        JsonValue answer = reply.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        refuse(answer.find("error"), method);
        return answer.get("result");
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence data, boolean last) {
        partial.append(data);
        if (last) {
            JsonValue message = JsonReader.parse(partial.toString(), Path.of("chromium"));
            partial.setLength(0);
            message.find("id")
                    .ifPresentOrElse(
                            id -> Objects.requireNonNull(replies.get((int) id.number()))
                                    .complete(message),
                            () -> hear(message.get("method").text(), message.get("params")));
        }
        from.request(1);
        return null;
    }

    private void hear(String event, JsonValue details) {
        if (event.equals("Network.requestWillBeSent")) {
            Optional.of(details.get("request").get("url").text())
                    .filter(url -> !url.startsWith("data:"))
                    .ifPresent(requests::add);
        } else if (event.equals("Runtime.exceptionThrown")
                || event.equals("Runtime.consoleAPICalled")
                || (event.equals("Log.entryAdded")
                        && details.get("entry").get("level").text().equals("error"))) {
            // Stack traces name each module by its whole data URL.
            problems.add(JsonWriter.line(details.plain()).replaceAll("base64,[\\w+/=]+", ""));
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> family = Stream.concat(chromium.descendants(), Stream.of(chromium.toHandle()))
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        chromium.onExit().join();
    }
}
