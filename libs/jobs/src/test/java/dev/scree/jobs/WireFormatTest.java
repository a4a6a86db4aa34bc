package dev.scree.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.CombineMode;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WireFormatTest {
    @Test
    void aJobSurvivesTheTripToAWorker() {
        SimulationOptions options = SimulationOptions.builder()
                .impactSpeedMps(2)
                .tuning(Tuning.REFERENCE)
                .nativeContacts(true)
                .frictionCombine(CombineMode.MIN)
                .restitutionCombine(CombineMode.MAX)
                .frictionScale(0.5)
                .engineSettings(Settings.NONE.with("step", 0.001))
                .build();
        Job job = Job.builder("pile")
                .asset(Path.of("a \"b\".usda"))
                .engine("physx")
                .variant("moisture", "wet")
                .suiteSettings(Settings.NONE.with("restSpeed", 0.1))
                .simulation(options)
                .replayFile(Path.of("r.json"))
                .build();
        assertThat(JobJson.read(parse(JobJson.write(job))))
                .usingRecursiveComparison()
                .isEqualTo(job);
    }

    @Test
    void aResultSurvivesTheTripBack() {
        Check check = Check.builder("rest", Status.FAIL)
                .value(0.2)
                .limit(0.05)
                .unit("m")
                .timeSeconds(1.5)
                .prim("/A")
                .cause("Moves.")
                .fix("Stop it.")
                .build();
        Result result = Result.builder("pile", Status.FAIL)
                .asset("a.usda")
                .engine("physx")
                .engineVersion("5")
                .reason("rest")
                .seconds(2.5)
                .check(check)
                .metric("curve", List.of(1.5, 2.5))
                .setting("ccd", true)
                .note("A note.")
                .replayFile(Path.of("r.json"))
                .build();
        assertThat(ResultJson.read(parse(ResultJson.write(result))))
                .usingRecursiveComparison()
                .isEqualTo(result);
    }

    private static JsonValue parse(Object value) {
        return JsonReader.parse(JsonWriter.line(value), Path.of("wire"));
    }
}
