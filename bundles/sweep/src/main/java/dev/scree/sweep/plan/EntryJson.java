package dev.scree.sweep.plan;

import dev.scree.files.JsonValue;
import dev.scree.jobs.JobJson;
import dev.scree.jobs.ResultJson;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** An entry as JSON, in which form it waits on disk and travels to a cluster's nodes. */
public final class EntryJson {
    private EntryJson() {}

    /** Values for {@code JsonWriter}. */
    public static Map<String, Object> write(Entry entry) {
        if (entry instanceof Entry.Known known) {
            return Map.of("result", ResultJson.write(known.result()));
        }
        Entry.Work work = (Entry.Work) entry;
        return Map.of(
                "key", work.key(),
                "job", JobJson.write(work.job()),
                "source", write(work.source()),
                "parameters", work.parameters());
    }

    public static Entry read(JsonValue json) {
        Optional<JsonValue> result = json.find("result");
        if (result.isPresent()) {
            return new Entry.Known(ResultJson.read(result.get()));
        }
        Map<String, Object> parameters = new LinkedHashMap<>();
        json.get("parameters")
                .members()
                .forEach((name, value) -> parameters.put(name, Objects.requireNonNull(value.plain())));
        return new Entry.Work(
                json.get("key").text(), JobJson.read(json.get("job")), source(json.get("source")), parameters);
    }

    private static Map<String, Object> write(SceneSource source) {
        if (source instanceof SceneSource.File file) {
            return Map.of("asset", file.asset(), "uses", file.uses());
        }
        Map<String, Object> json = new LinkedHashMap<>();
        if (source instanceof SceneSource.Pack pack) {
            json.put("preset", pack.preset());
            json.put("folder", pack.folder());
            pack.sieve().ifPresent(sieve -> json.put("sieve", sieve));
            json.put("shapes", pack.shapes());
            json.put("copies", pack.copies());
            json.put("cells", pack.cells());
            json.put("seed", Long.toString(pack.seed()));
            json.put("moisture", pack.moisture());
        }
        return json;
    }

    private static SceneSource source(JsonValue json) {
        if (json.find("asset").isPresent()) {
            return new SceneSource.File(
                    path(json.get("asset")),
                    json.get("uses").items().stream().map(EntryJson::path).toList());
        }
        return json.find("preset").isEmpty()
                ? new SceneSource.None()
                : new SceneSource.Pack(
                        json.get("preset").text(),
                        path(json.get("folder")),
                        json.find("sieve").map(EntryJson::path),
                        (int) json.get("shapes").number(),
                        (int) json.get("copies").number(),
                        (int) json.get("cells").number(),
                        Long.parseLong(json.get("seed").text()),
                        json.get("moisture").flag());
    }

    private static Path path(JsonValue json) {
        return Path.of(json.text());
    }
}
