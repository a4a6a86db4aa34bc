package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainJobIT {
    @TempDir
    Path folder;

    @Test
    void gravelIsGeneratedAndPassesSevenChecksInEveryEngine() {
        Scree scree = Scree.in(folder).with("SCREE_JAVA_OPTS", "");
        Scree.Outcome run = scree.run("run", "crushed_gravel", "--json");
        assertThat(run.status()).as(run.err()).isZero();
        Results results = Results.of(run);
        assertThat(results.texts("engine")).isEqualTo(Results.engines());
        for (JsonValue result : results.all()) {
            assertThat(new Results(result.get("checks").items()).texts("status"))
                    .hasSize(7)
                    .containsOnly("pass");
            assertThat(result.get("metrics").get("grains").number()).isEqualTo(40);
            assertThat(result.get("settings").get("step").number()).isPositive();
        }
        assertThat(folder.resolve("output/crushed_gravel").toFile().list())
                .contains("crushed_gravel.usdc", "manifest.json", "report.json", "junit.xml", "report.html");
    }

    @Test
    void allPresetsPassWithMoistureInEveryEngine() {
        InProcess scree = new InProcess(folder);
        List<String> presets = new Results(scree.run("presets", "--json").json().items()).texts("name");
        for (String name : presets) {
            Scree.Outcome pack =
                    scree.run("generate", name, "--shapes=20", "--copies=2", "--moisture", "--out=packs/" + name);
            assertThat(pack.status()).as(pack.err()).isZero();
        }
        Results results = Results.of(scree.run("check", "packs", "--json"));
        List<String> engines = Results.engines();
        Results piles = results.where("suite", "pile");
        assertThat(piles.all()).hasSize(25 * engines.size());
        assertThat(piles.notPassed()).isEmpty();
        Results layers = results.where("asset", "_omniphysics.usdc");
        assertThat(layers.texts("suite")).containsExactly("soft-drop", "soft-drop");
        assertThat(layers.texts("status"))
                .as("%s", layers.notPassed())
                .containsOnly(engines.contains("mujoco") ? "pass" : "skip");
    }

    @Test
    void aDeformableLayerIsSkippedByNameWhereNoEngineCanRunIt() {
        InProcess scree = new InProcess(folder);
        Scree.Outcome run = scree.run("run", "cherry_tomatoes", "--shapes", "1", "--engine", "bullet", "--json");
        assertThat(Results.of(run).texts("suite")).containsExactly("pile");
        Results both = Results.of(scree.run("check", "output/cherry_tomatoes", "--engine", "bullet", "--json"));
        assertThat(both.texts("status")).containsExactly("pass", "skip");
        assertThat(both.texts("reason").get(1)).contains("capability deformable");
    }

    @Test
    void sandAtRealScaleAndEngineDefaultsFailsWithStatusOne() {
        Scree.Outcome run =
                new InProcess(folder).run("run", "beach_sand", "--shapes", "4", "--engine", "bullet", "--as-authored");
        assertThat(run.status()).as(run.out()).isEqualTo(1);
        assertThat(run.out()).contains("FAIL", "cause:", "fix:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run crushed_gravle | Did you mean crushed_gravel",
                "run wheat --shapes 0 | --shapes cannot be 0",
                "run wheat --out file/out | cannot write in this folder",
                "run wheat --engine pysx | Did you mean physx?",
                "check missing.usda | missing.usda: no such file",
                "check file --set physx.contactOfset=1 | Did you mean contactOffset?",
                "check file --set physx | OWNER.KEY=VALUE",
                "check file --suite piles | Did you mean pile?",
                "check . | no asset is in this folder",
                "simulate file | no known ending",
                "simulate file --seconds -1 | seconds cannot be"
            })
    void wrongUsageIsOneClearLineAndStatusTwo(String words, String expected) throws IOException {
        Files.createFile(folder.resolve("file"));
        Scree.Outcome refused = new InProcess(folder).run(words.split(" "));
        assertThat(refused.err()).hasLineCount(1).contains(expected);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
    }
}
