package dev.scree.report.html;

import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.files.JsonWriter;
import dev.scree.jobs.ResultJson;
import dev.scree.report.AssetNames;
import dev.scree.report.Trial;
import dev.scree.report.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The report as the page takes it: a small summary that it reads at once, and each asset's results packed apart. */
final class PageData {
    private final Report report;
    private final Iterable<List<Trial>> assets;
    private final AssetNames names;
    private final ReplayStore replays;

    PageData(Report report, ReplayStore replays) {
        this.report = report;
        this.replays = replays;
        assets = Trial.byAsset(report.results());
        names = new AssetNames(report.results());
    }

    void write(OutputStream page) throws IOException {
        Iterable<Map<String, Object>> summaries = () -> StreamSupport.stream(assets.spliterator(), false)
                .map(this::summary)
                .iterator();
        page.write("<script type=\"application/json\" id=\"summary\">".getBytes(StandardCharsets.UTF_8));
        JsonWriter.compact(
                sorted(Map.of(
                        "title",
                        report.title(),
                        "seconds",
                        report.seconds(),
                        "notes",
                        report.notes(),
                        "assets",
                        summaries)),
                new WithoutMarkup(new OutputStreamWriter(page, StandardCharsets.UTF_8)));
        page.write("</script>\n".getBytes(StandardCharsets.UTF_8));
        int index = 0;
        for (List<Trial> trials : assets) {
            String results = JsonWriter.line(trials.stream()
                    .map(trial -> trial.results().stream().map(this::detail).toList())
                    .toList());
            Packed.block("asset-" + index++, packed -> packed.write(results.getBytes(StandardCharsets.UTF_8)), page);
        }
    }

    /** JSON has "&lt;" only within strings, where its escape means the same and cannot end the element. */
    private static final class WithoutMarkup extends Writer {
        private final Writer target;

        WithoutMarkup(Writer target) {
            this.target = target;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            target.write(new String(text, offset, length).replace("<", "\\u003c"));
        }

        @Override
        public void flush() throws IOException {
            target.flush();
        }

        @Override
        public void close() throws IOException {
            flush();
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
                        Wording.hasWarning(result) ? "warn" : result.status().id(),
                        "warns",
                        result.checks().stream().anyMatch(Wording::isWarning))))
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
