package dev.scree.jobs;

import dev.scree.api.check.Check;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Results as JSON: what workers send back, what {@code --json} prints and what {@code report.json} holds. */
public final class ResultJson {
    private static final int FORMAT = 1;

    private ResultJson() {}

    /** Values for {@link JsonWriter}. Results are converted one at a time as they are written. */
    public static Map<String, Object> write(Report report) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("title", report.title());
        json.put("seconds", report.seconds());
        json.put("notes", report.notes());
        Iterable<Map<String, @Nullable Object>> results =
                () -> report.results().stream().map(ResultJson::write).iterator();
        json.put("results", results);
        return json;
    }

    /** Values for {@link JsonWriter}. */
    public static Map<String, @Nullable Object> write(Result result) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("asset", result.asset());
        json.put("suite", result.suite());
        json.put("engine", result.engine());
        json.put("engineVersion", result.engineVersion());
        json.put("parameters", result.parameters());
        json.put("status", result.status().id());
        json.put("reason", result.reason());
        json.put("seconds", result.seconds());
        json.put("checks", result.checks().stream().map(ResultJson::write).toList());
        json.put("metrics", result.metrics());
        json.put("settings", result.settings());
        json.put("notes", result.notes());
        json.put("replay", result.replayFile().orElse(null));
        result.modelFile().ifPresent(file -> json.put("model", file));
        return json;
    }

    /** A number that was not finite comes back absent. */
    public static Result read(JsonValue json) {
        Result.Builder result = Result.builder(json.get("suite").text(), status(json))
                .asset(text(json, "asset"))
                .engine(text(json, "engine"))
                .engineVersion(text(json, "engineVersion"))
                .reason(text(json, "reason"))
                .seconds(json.get("seconds").number());
        json.get("checks").items().forEach(check -> result.check(readCheck(check)));
        json.get("metrics")
                .members()
                .forEach((key, member) -> result.metric(key, Objects.requireNonNullElse(member.plain(), Double.NaN)));
        json.get("settings")
                .members()
                .forEach((key, member) -> result.setting(key, Objects.requireNonNullElse(member.plain(), Double.NaN)));
        json.find("parameters").ifPresent(all -> all.members()
                .forEach((key, member) -> result.parameters(Map.of(key, Objects.requireNonNull(member.plain())))));
        json.get("notes").items().forEach(note -> result.note(note.text()));
        json.find("replay").ifPresent(file -> result.replayFile(Path.of(file.text())));
        json.find("model").ifPresent(file -> result.modelFile(Path.of(file.text())));
        return result.build();
    }

    private static Map<String, @Nullable Object> write(Check check) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("name", check.name());
        json.put("status", check.status().id());
        json.put("value", orNull(check.value()));
        json.put("limit", orNull(check.limit()));
        json.put(
                "limitIs",
                check.bound()
                        .map(bound -> bound.name().toLowerCase(Locale.ROOT))
                        .orElse(null));
        json.put("unit", check.unit());
        json.put("timeSeconds", orNull(check.timeSeconds()));
        json.put("prim", check.prim());
        json.put("cause", check.cause());
        json.put("fix", check.fix());
        return json;
    }

    private static Check readCheck(JsonValue json) {
        Check.Builder check = Check.builder(json.get("name").text(), status(json))
                .unit(text(json, "unit"))
                .prim(text(json, "prim"))
                .cause(text(json, "cause"))
                .fix(text(json, "fix"));
        json.find("value").ifPresent(value -> check.value(value.number()));
        json.find("limit").ifPresent(limit -> json.find("limitIs")
                .ifPresentOrElse(
                        bound -> check.limit(
                                limit.number(), Check.Bound.valueOf(bound.text().toUpperCase(Locale.ROOT))),
                        () -> check.limit(limit.number())));
        json.find("timeSeconds").ifPresent(time -> check.timeSeconds(time.number()));
        return check.build();
    }

    private static Status status(JsonValue json) {
        return Status.valueOf(json.get("status").text().toUpperCase(Locale.ROOT));
    }

    private static String text(JsonValue json, String key) {
        return json.find(key).map(JsonValue::text).orElse("");
    }

    private static @Nullable Double orNull(OptionalDouble number) {
        return number.isPresent() ? number.getAsDouble() : null;
    }
}
