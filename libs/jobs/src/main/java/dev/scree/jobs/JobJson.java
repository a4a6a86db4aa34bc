package dev.scree.jobs;

import dev.scree.api.Settings;
import dev.scree.api.check.Job;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.CombineMode;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** A job as JSON, which is how it travels to a worker. */
public final class JobJson {
    private JobJson() {}

    /** Values for {@link JsonWriter}. */
    public static Map<String, Object> write(Job job) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("suite", job.suite());
        job.asset().ifPresent(asset -> json.put("asset", asset));
        job.engine().ifPresent(engine -> json.put("engine", engine));
        json.put("variants", job.variants());
        json.put("imports", job.imports().asMap());
        json.put("suiteSettings", job.suiteSettings().asMap());
        json.put("simulation", write(job.simulation()));
        job.replayFile().ifPresent(file -> json.put("replay", file));
        job.modelStem().ifPresent(stem -> json.put("model", stem));
        return json;
    }

    public static Job read(JsonValue json) {
        Job.Builder job = Job.builder(json.get("suite").text())
                .variants(texts(json.get("variants")))
                .imports(Settings.of(texts(json.get("imports"))))
                .suiteSettings(Settings.of(texts(json.get("suiteSettings"))))
                .simulation(readOptions(json.get("simulation")));
        json.find("asset").ifPresent(asset -> job.asset(Path.of(asset.text())));
        json.find("engine").ifPresent(engine -> job.engine(engine.text()));
        json.find("replay").ifPresent(file -> job.replayFile(Path.of(file.text())));
        json.find("model").ifPresent(stem -> job.modelStem(Path.of(stem.text())));
        return job.build();
    }

    private static Map<String, Object> write(SimulationOptions options) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("frameSeconds", options.frameSeconds());
        options.impactSpeedMps().ifPresent(speed -> json.put("impactSpeedMps", speed));
        json.put("tuning", options.tuning().name());
        json.put("nativeContacts", options.nativeContacts());
        options.frictionCombine().ifPresent(mode -> json.put("frictionCombine", mode.name()));
        options.restitutionCombine().ifPresent(mode -> json.put("restitutionCombine", mode.name()));
        json.put("frictionScale", options.frictionScale());
        json.put("engineSettings", options.engineSettings().asMap());
        return json;
    }

    private static SimulationOptions readOptions(JsonValue json) {
        SimulationOptions.Builder options = SimulationOptions.builder()
                .frameSeconds(json.get("frameSeconds").number())
                .tuning(Tuning.valueOf(json.get("tuning").text()))
                .nativeContacts(json.get("nativeContacts").flag())
                .frictionScale(json.get("frictionScale").number())
                .engineSettings(Settings.of(texts(json.get("engineSettings"))));
        json.find("impactSpeedMps").ifPresent(speed -> options.impactSpeedMps(speed.number()));
        json.find("frictionCombine").ifPresent(mode -> options.frictionCombine(CombineMode.valueOf(mode.text())));
        json.find("restitutionCombine").ifPresent(mode -> options.restitutionCombine(CombineMode.valueOf(mode.text())));
        return options.build();
    }

    private static Map<String, String> texts(JsonValue json) {
        Map<String, String> texts = new LinkedHashMap<>();
        json.members().forEach((key, member) -> texts.put(key, member.text()));
        return texts;
    }
}
