package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonValue;
import dev.scree.studio.http.LocalServer;
import dev.scree.studio.http.Login;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final String WIND_OFF = "{\"on\": false}";
    private static final String SECRET = "not for the page";

    @TempDir
    static Path folder;

    private static RunningStudio studio;
    private static String host;
    private static String reports;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Reports.write(output.resolve("a run #1 + 50%"), "Mugs");
        Files.writeString(output.resolve("notes.txt"), SECRET);
        Path outside = Files.writeString(
                Files.createDirectory(folder.resolve("output-private")).resolve("secret.html"), SECRET);
        Files.createSymbolicLink(output.resolve("file-link.html"), outside);
        Files.createSymbolicLink(output.resolve("folder-link"), outside.getParent());
        studio = RunningStudio.of(folder, "scene.json", RunningStudio.BREEZE);
        host = studio.url().getAuthority();
        reports = listed().get(0).get("url").text().replaceFirst("a%20run.*", "");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        studio.close();
    }

    @AfterEach
    void nothingHasChanged() {
        assertThat(studio.status().get("windOn").flag()).isTrue();
    }

    private static List<JsonValue> listed() {
        return studio.get("/api/reports").json().get("reports").items();
    }

    private static String withPort(String text) {
        return text.replace("PORT", "" + studio.url().getPort());
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1:PORT", "localhost:PORT", "LocalHost:PORT"})
    void itsOwnNamesAreServed(String name) {
        assertThat(studio.send(
                                "GET",
                                "/api/status",
                                withPort(name),
                                "",
                                withPort("Origin: http://" + name),
                                "Sec-Fetch-Site: same-origin")
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "foreign.example",
                "foreign.example:PORT",
                "localhost.foreign.example:PORT",
                "localhost",
                "127.0.0.1:1"
            })
    void aForeignHostIsRefused(String name) {
        assertThat(studio.send("GET", "/", withPort(name), "").status()).isEqualTo(403);
        assertThat(studio.send("POST", "/api/wind", withPort(name), WIND_OFF, RunningStudio.JSON)
                        .status())
                .isEqualTo(403);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Origin: http://foreign.example",
                "Origin: null",
                "Origin: http://127.0.0.1:1",
                "Origin: https://127.0.0.1:PORT",
                "Origin: http://127.0.0.1:PORT.foreign.example",
                "Host: foreign.example",
                "Sec-Fetch-Site: cross-site",
                "Sec-Fetch-Site: same-site"
            })
    void aForeignPageIsRefused(String header) {
        assertThat(studio.get("/api/frame", withPort(header)).status()).isEqualTo(403);
        RunningStudio.Answer answer =
                studio.send("POST", "/api/wind", host, WIND_OFF, RunningStudio.JSON, withPort(header));
        assertThat(answer.status()).isEqualTo(403);
        assertThat(answer.head()).doesNotContain("access-control");
    }

    @Test
    void onlyAPostOfJsonChangesAnything() {
        assertThat(studio.get("/api/wind?on=false").status()).isEqualTo(405);
        assertThat(studio.send("OPTIONS", "/api/wind", host, "").status()).isEqualTo(405);
        assertThat(studio.send("POST", "/api/wind", host, WIND_OFF).status()).isEqualTo(415);
        assertThat(studio.send("POST", "/api/wind", host, WIND_OFF, "Content-Type: text/plain; application/json")
                        .status())
                .isEqualTo(415);
    }

    @Test
    void largeRequestsAreRefused() {
        assertThat(studio.post("/api/wind", WIND_OFF + " ".repeat(5000)).status())
                .isEqualTo(413);
        assertThat(studio.get("/api/status?" + "a".repeat(3000)).status()).isEqualTo(414);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[]", "{\"on\": 3}", "{\"of\": false}"})
    void aFaultyBodyIsNamed(String body) {
        RunningStudio.Answer answer = studio.post("/api/wind", body);
        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.error()).startsWith("request").hasLineCount(1);
    }

    @Test
    void aReportIsListedWithItsResultsAndServedInASandbox() {
        assertThat(listed()).singleElement().satisfies(report -> {
            assertThat(report.get("title").text()).isEqualTo("Mugs");
            assertThat(report.get("counts").plain()).isEqualTo(Map.of("pass", 1, "fail", 1));
            RunningStudio.Answer page = studio.get(report.get("url").text());
            assertThat(page.body()).contains("Scree report");
            assertThat(page.head()).contains("content-security-policy: sandbox").doesNotContain("allow-same-origin");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../output-private/secret.html",
                "%2e%2e/output-private/secret.html",
                "..%2Foutput-private%2Fsecret.html",
                "file-link.html",
                "folder-link/secret.html",
                "FOLDER/output-private/secret.html",
                "notes.txt",
                "",
                "a%00.html"
            })
    void nothingButReportsUnderTheFolderIsServed(String path) {
        RunningStudio.Answer answer =
                studio.get(reports + path.replace("FOLDER", folder.toUri().getRawPath()));
        assertThat(answer.status()).isEqualTo(404);
        assertThat(answer.body()).doesNotContain(SECRET);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/reports/a%20run%20%231%20%2B%2050%25/report.html",
                "/page/../storm.json",
                "/page/..%2Fpage%2Fmain.js",
                "/web/absent.js",
                "/api/presets/scene.json"
            })
    void otherAddressesLeadNowhere(String path) {
        assertThat(studio.get(path).status()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/api/reports", "/api/key", "/api/scenes", "/api/scene", "/api/frame", "/api/presets"})
    void onlyTheTokenLetsIn(String path) {
        assertThat(studio.sendBare("GET", path + "?token=" + studio.token(), host, "")
                        .status())
                .isEqualTo(200);
        for (String wrong : List.of("", "?token=", "?token=" + studio.token().substring(1))) {
            assertThat(studio.sendBare("GET", path + wrong, host, "").error()).contains("needs its token");
        }
        assertThat(studio.sendBare("POST", "/api/wind", host, WIND_OFF, RunningStudio.JSON)
                        .status())
                .isEqualTo(403);
    }

    @Test
    void whatNeedsNoTokenTellsNone() throws IOException {
        String key = studio.get("/api/key").json().get("key").text();
        assertThat(studio.sendBare("GET", "/api/start", host, "").body() + reports)
                .doesNotContain(key, studio.token());
        assertThat(Files.getPosixFilePermissions(Path.of("target/cache/studio-key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aKeyThatOthersCanReadIsNotUsed() throws IOException {
        Path file = Files.writeString(folder.resolve("key"), "a".repeat(48));
        for (String mode : List.of("rw-------", "rw-r--r--")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
            try (LocalServer server = new LocalServer(List.of(0), new Login(file), List.of());
                    InputStream answer = server.url()
                            .resolve("/api/key?token=" + server.token())
                            .toURL()
                            .openStream()) {
                assertThat(new String(answer.readAllBytes(), StandardCharsets.UTF_8).contains("a".repeat(48)))
                        .isEqualTo(mode.equals("rw-------"));
            }
        }
    }
}
