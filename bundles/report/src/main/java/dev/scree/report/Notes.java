package dev.scree.report;

import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lists each note once, with the engines and the assets that it holds for. */
final class Notes {
    private static final int MOST_NOTES = 20;
    private static final String BULLET = Page.INDENT + "- ";

    private Notes() {}

    static void print(Report report, List<Result> results, AssetNames names, Page page) {
        Map<String, List<Result>> holders = new LinkedHashMap<>();
        for (Result result : results) {
            result.notes().forEach(note -> holders.computeIfAbsent(note, text -> new ArrayList<>())
                    .add(result));
        }
        if (holders.isEmpty() && report.notes().isEmpty()) {
            return;
        }
        int allAssets = distinct(results, Wording::subject).size();
        int allEngines = distinct(results, Result::engine).size();
        page.heading("Notes");
        report.notes().forEach(note -> page.line(BULLET, note));
        page.some(List.copyOf(holders.entrySet()), MOST_NOTES, Page.INDENT, note -> {
            List<String> assets = distinct(note.getValue(), Wording::subject);
            List<String> engines = distinct(note.getValue(), Result::engine);
            String where = assets.size() == 1 ? names.of(assets.get(0)) : Wording.count(assets.size(), "asset");
            String scope = Wording.join(
                    " in ",
                    assets.size() < allAssets ? where : "",
                    engines.size() < allEngines ? String.join(", ", engines) : "");
            page.line(BULLET, Wording.join(": ", scope, note.getKey()));
        });
    }

    private static List<String> distinct(List<Result> results, Function<Result, String> part) {
        return results.stream()
                .map(part)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }
}
