package dev.scree.report.html;

import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.io.JsonWriter;
import dev.scree.io.ResultJson;
import dev.scree.report.AssetNames;
import dev.scree.report.Trial;
import dev.scree.report.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The report as the page takes it: a small summary that it reads at once, and each asset's results packed apart. */
final class PageData {
    private final Report report;
    private final List<List<Trial>> assets;
    private final AssetNames names;
    private final ReplayStore replays;

    PageData(Report report, ReplayStore replays) {
        this.report = report;
        this.replays = replays;
        assets = Trial.byAsset(report.results());
        names = new AssetNames(report.results());
    }

    void write(OutputStream page) throws IOException {
        // JSON has "<" only within strings, where its escape means the same and cannot end the element.
        String summary = JsonWriter.line(sorted(Map.of(
                        "title",
                        report.title(),
                        "seconds",
                        report.seconds(),
                        "notes",
                        report.notes(),
                        "assets",
                        assets.stream().map(this::summary).toList())))
                .replace("<", "\\u003c");
        page.write(("<script type=\"application/json\" id=\"summary\">" + summary + "</script>\n")
                .getBytes(StandardCharsets.UTF_8));
        for (int index = 0; index < assets.size(); index++) {
            String results = JsonWriter.line(assets.get(index).stream()
                    .map(trial -> trial.results().stream().map(this::detail).toList())
                    .toList());
            Packed.block("asset-" + index, packed -> packed.write(results.getBytes(StandardCharsets.UTF_8)), page);
        }
    }

    private Map<String, Object> summary(List<Trial> trials) {
        String asset = trials.get(0).asset();
        return sorted(Map.of(
                "name",
                asset.isEmpty() ? report.title() : names.of(asset),
                "trials",
                trials.stream().map(PageData::summary).toList()));
    }

    private static Map<String, Object> summary(Trial trial) {
        List<Map<String, Object>> verdicts = trial.results().stream()
                .map(result -> sorted(Map.of(
                        "engine",
                        result.engine(),
                        "verdict",
                        Wording.hasWarning(result) ? "warn" : result.status().id())))
                .toList();
        return sorted(Map.of("suite", trial.suite(), "disagree", trial.enginesDisagree(), "verdicts", verdicts));
    }

    private Map<String, @Nullable Object> detail(Result result) {
        Map<String, @Nullable Object> json = ResultJson.write(result);
        json.put("replay", replays.nameOf(result));
        return json;
    }

    /** The order of {@link Map#of()} changes from run to run, and the page's bytes should not. */
    private static Map<String, Object> sorted(Map<String, Object> members) {
        return new TreeMap<>(members);
    }
}
