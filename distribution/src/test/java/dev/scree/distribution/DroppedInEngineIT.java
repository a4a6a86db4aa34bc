package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.JsonReader;
import dev.scree.jobs.ResultJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DroppedInEngineIT {
    private static final Path ODE4J = Path.of(
            System.getProperty("scree.root"),
            "examples/engine-ode4j/target",
            "scree-engine-ode4j-" + System.getProperty("scree.version") + ".jar");

    @TempDir
    Path folder;

    @Test
    void ode4jIsListedAndPassesThePileCheckWithNoRestart() throws IOException {
        Path deploy = Files.createDirectory(folder.resolve("deploy"));
        try (Scree.Running shell = Scree.in(folder).with("SCREE_DEPLOY", deploy).start("shell")) {
            shell.type(
                    "scree:engines --json > before.json; scree:run crushed_gravel --engine physx --out pack; echo warm\n");
            Scree.await("a worker is warm", () -> shell.out().contains("warm"));
            Files.move(Files.copy(ODE4J, folder.resolve("draft")), deploy.resolve("ode4j.jar"));
            shell.type(
                    "scree:engines --json > after.json\nscree:check pack/crushed_gravel.usdc --engine ode4j --json > pile.json\n");
            Scree.Outcome outcome = shell.finish();
            assertThat(outcome.status()).as(outcome.err()).isZero();
        }
        assertThat(engineIds("before.json")).doesNotContain("ode4j");
        assertThat(engineIds("after.json")).contains("ode4j");
        Result pile = ResultJson.read(JsonReader.read(folder.resolve("pile.json"))
                .get("results")
                .items()
                .get(0));
        assertThat(pile)
                .extracting(Result::suite, Result::engine, Result::status)
                .containsExactly("pile", "ode4j", Status.PASS);
    }

    private List<String> engineIds(String file) {
        return JsonReader.read(folder.resolve(file)).items().stream()
                .map(engine -> engine.get("id").text())
                .toList();
    }
}
