package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.command.Command;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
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
                    .isEqualTo("http://127.0.0.1:" + printed.get("port").count(1, 65_535) + "/");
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
            assertThat(second.url()).isEqualTo(first.url());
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
        "absent.json, absent.json"
    })
    void unusableArgumentsAreNamedBeforeAnythingIsServed(String word, String message) throws Exception {
        try (RunningStudio studio = new RunningStudio(folder, word)) {
            assertThat(studio.exitStatus()).isEqualTo(Command.BAD_INPUT);
            assertThat(studio.err()).hasLineCount(1).contains(message);
            assertThat(studio.out()).isEmpty();
        }
    }
}
