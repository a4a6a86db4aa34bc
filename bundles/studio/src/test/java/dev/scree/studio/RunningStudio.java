package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.command.Terminal;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import dev.scree.sand.run.SceneSimulator;
import dev.scree.shapes.family.CylinderFamily;
import dev.scree.shapes.family.RockFamily;
import dev.scree.shapes.family.SphereFamily;
import dev.scree.shapes.family.SuperellipsoidFamily;
import dev.scree.shapes.family.TubeFamily;
import dev.scree.shapes.pack.Generator;
import dev.scree.shapes.preset.PresetLibrary;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code scree studio} on a free loopback port, with the real simulator and generator, and a plain client for it. */
final class RunningStudio implements AutoCloseable {
    /** Grains on a floor, which a steady wind blows along +X. */
    static final String BREEZE =
            """
{
  "material": {"diameter": 0.01, "density": 200, "youngs_modulus": 1e5, "restitution": 0.2, "friction": 0.3},
  "fill": {"min": [0, 0, 0], "max": [0.1, 0.1, 0.025]},
  "box": {"min": [0, 0, 0], "max": [0.1, 0.1, 0.1], "periodic": "xy"},
  "wind": {"velocity": [6, 0, 0]}
}
""";

    static final String JSON = "Content-Type: application/json";
    private static final int PATIENCE_MILLIS = 60_000;
    private static final List<ShapeFamily> FAMILIES = List.of(
            new RockFamily(), new SuperellipsoidFamily(), new CylinderFamily(), new TubeFamily(), new SphereFamily());

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final FutureTask<Integer> run;
    private final Thread thread;

    private record Captured(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    record Answer(int status, String head, String body) {
        JsonValue json() {
            return JsonReader.parse(body, Path.of("answer"));
        }

        String error() {
            return json().get("error").text();
        }
    }

    /** Returns when the command has printed its address, or has ended. */
    RunningStudio(Path folder, String... words) throws InterruptedException {
        System.setProperty(
                "scree.cache", Path.of("target/cache").toAbsolutePath().toString());
        System.setProperty("scree.home", System.getProperty("scree.root"));
        PresetLibrary catalog = new PresetLibrary(FAMILIES);
        StudioCommand command =
                new StudioCommand(new SceneSimulator(catalog), catalog, new Generator(FAMILIES, List.of()));
        // Buffered like a pipe, so that an address that is not flushed never arrives.
        Terminal terminal = new Captured(new PrintWriter(new BufferedWriter(out)), new PrintWriter(err), folder, false);
        run = new FutureTask<>(() -> command.run(List.of(words), terminal));
        thread = new Thread(run);
        thread.start();
        await(() -> run.isDone() || !out().isEmpty());
    }

    static RunningStudio of(Path folder, String name, String scene) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(name), scene);
        RunningStudio studio = new RunningStudio(folder, name, "--threads", "1", "--port", "0");
        assertThat(studio.err()).isEmpty();
        return studio;
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        for (long end = System.currentTimeMillis() + PATIENCE_MILLIS; !condition.getAsBoolean(); Thread.sleep(10)) {
            assertThat(System.currentTimeMillis()).as("time spent waiting").isLessThan(end);
        }
    }

    String out() {
        return out.toString();
    }

    String err() {
        return err.toString();
    }

    String token() {
        return url().getQuery().substring("token=".length());
    }

    URI url() {
        Matcher address = Pattern.compile("http://[\\d.:]+/\\?token=\\w+").matcher(out());
        assertThat(address.find()).as(err()).isTrue();
        return URI.create(address.group());
    }

    int exitStatus() throws Exception {
        return run.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    }

    Answer get(String path, String... headers) {
        return send("GET", path, url().getAuthority(), "", headers);
    }

    Answer post(String path, String body) {
        return send("POST", path, url().getAuthority(), body, JSON);
    }

    Answer set(String key, Object value) {
        return post("/api/set", JsonWriter.line(Map.of("key", key, "value", value)));
    }

    JsonValue status() {
        return get("/api/status").json();
    }

    double figure(String name) {
        return status().get(name).number();
    }

    /** Asks for frames, as the page does, until the status is as wanted. */
    void watchUntil(Predicate<JsonValue> wanted) throws InterruptedException {
        await(() -> get("/api/frame").status() == 200 && wanted.test(status()));
    }

    Answer send(String method, String path, String host, String body, String... headers) {
        return sendBare(
                method,
                path,
                host,
                body,
                Stream.concat(Stream.of("Authorization: token " + token()), Stream.of(headers))
                        .toArray(String[]::new));
    }

    /** Over a bare socket, since an HTTP client would tidy the path and choose the Host itself. */
    Answer sendBare(String method, String path, String host, String body, String... headers) {
        String request = method + " " + path + " HTTP/1.1\r\n" + (host.isEmpty() ? "" : "Host: " + host + "\r\n")
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
                + "Connection: close\r\nContent-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n"
                + body;
        try (Socket socket = new Socket(url().getHost(), url().getPort())) {
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            String[] parts =
                    new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].split(" ", 3)[1]), parts[0].toLowerCase(Locale.ROOT), parts[1]);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws InterruptedException {
        thread.interrupt();
        thread.join(PATIENCE_MILLIS);
    }
}
