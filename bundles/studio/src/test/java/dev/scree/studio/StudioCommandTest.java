package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.command.Command;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudioCommandTest {
    @TempDir
    Path folder;

    @Test
    void withNoSceneAStormRunsAndTheAddressIsPrintedAsJson() throws Exception {
        try (RunningStudio studio = new RunningStudio(folder, "--json")) {
            JsonValue printed = JsonReader.parse(studio.out(), Path.of("out"));
            assertThat(printed.get("url").text())
                    .isEqualTo("http://127.0.0.1:" + printed.get("port").count(1, 65_535) + "/?token="
                            + printed.get("token").text());
            assertThat(studio.get("/api/scene").json().get("name").text()).isEqualTo("storm.json");
            assertThat(studio.figure("grains")).isGreaterThan(1000);
            assertThat(studio.set("time_step", 0.5).error())
                    .startsWith("storm.json")
                    .contains("unstable");
        }
    }

    @Test
    void anInterruptionEndsItAndFreesItsPortAndThreads() throws Exception {
        RunningStudio first = RunningStudio.of(folder, "scene.json", RunningStudio.BREEZE);
        first.get("/api/frame");
        first.close();
        assertThat(first.exitStatus()).isZero();
        assertThat(first.err()).isEmpty();
        RunningStudio.await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("scree-studio")));
        try (RunningStudio second = new RunningStudio(
                folder, "scene.json", "--port", "" + first.url().getPort())) {
            assertThat(second.url().getPort()).isEqualTo(first.url().getPort());
            assertThat(second.sendBare(
                                    "GET",
                                    "/?token=" + first.token(),
                                    first.url().getAuthority(),
                                    "")
                            .status())
                    .isEqualTo(403);
        }
    }

    @Test
    void aPortInUseGetsOneLine() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                RunningStudio studio = new RunningStudio(folder, "--port", "" + taken.getLocalPort())) {
            assertThat(studio.exitStatus()).isEqualTo(Command.BAD_INPUT);
            assertThat(studio.err()).hasLineCount(1).contains("port " + taken.getLocalPort(), "in use", "--port");
            assertThat(studio.out()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port=65536, --port cannot be 65536",
        "--threads=0, --threads cannot be 0",
        "--reports=nowhere, no such folder",
        "--scenes=nowhere, no such folder",
        "absent.json, absent.json"
    })
    void unusableArgumentsAreNamedBeforeAnythingIsServed(String word, String message) throws Exception {
        try (RunningStudio studio = new RunningStudio(folder, word)) {
            assertThat(studio.exitStatus()).isEqualTo(Command.BAD_INPUT);
            assertThat(studio.err()).hasLineCount(1).contains(message);
            assertThat(studio.out()).isEmpty();
        }
    }

    @Test
    void tuningOutlastsTheStudioAsADraftAndNeverReplacesAFileOfTheUser() throws Exception {
        try (RunningStudio studio = RunningStudio.of(folder, "scene.json", RunningStudio.BREEZE)) {
            studio.set("wind.velocity.x", 2);
            assertThat(studio.post("/api/save", "{\"name\": \"scene\"}").error())
                    .contains("another name");
            assertThat(studio.post("/api/save", "{\"name\": \"../up\"}").error())
                    .contains("no folder");
            assertThat(studio.post("/api/open", "{\"file\": \"/etc/passwd\"}").error())
                    .contains("not among");
        }
        assertThat(folder.resolve("scene.json")).hasContent(RunningStudio.BREEZE);
        Files.writeString(folder.resolve("broken.json"), RunningStudio.BREEZE.replace("0.01", "-1"));
        try (RunningStudio studio = new RunningStudio(folder, "scene.json", "--port", "0")) {
            assertThat(studio.post("/api/open", "{\"file\": \"broken.json\"}").error())
                    .contains("diameter");
            studio.post("/api/open", "{\"file\": \"output/studio/scene-unsaved.json\"}");
            assertThat(studio.get("/api/scene").json().get("settings").items())
                    .filteredOn(setting -> setting.get("key").text().equals("wind.velocity.x"))
                    .extracting(setting -> setting.get("value").text())
                    .containsExactly("2.0");
        }
    }

    @Test
    void aLaterStartKeepsTheDraftAndTheSavedSceneOfAnEarlierOne() throws Exception {
        for (int speed = 1; speed <= 2; speed++) {
            try (RunningStudio studio = RunningStudio.of(folder, "scene.json", RunningStudio.BREEZE)) {
                String offered = studio.get("/api/scene").json().get("saveAs").text();
                studio.set("wind.velocity.x", speed);
                studio.post("/api/save", "{\"name\": \"" + offered + "\"}");
                studio.set("wind.velocity.x", 10 * speed);
            }
        }
        assertThat(Stream.of(
                                "scene-tuned",
                                "scene-tuned-2",
                                "output/studio/scene-unsaved",
                                "output/studio/scene-unsaved-2")
                        .map(name -> JsonReader.read(folder.resolve(name + ".json")))
                        .map(scene -> scene.get("wind").get("velocity").vector().x()))
                .containsExactly(1.0, 2.0, 10.0, 20.0);
    }
}
