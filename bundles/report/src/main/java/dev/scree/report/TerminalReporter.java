package dev.scree.report;

import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.Numbers;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Prints a report: disagreements first, then the verdicts, their explanations, and a line of counts. */
@Component
public final class TerminalReporter implements Reporter {
    public TerminalReporter() {}

    @Override
    public Optional<Path> write(Report report, Path folder, PrintWriter terminal) {
        Excerpt excerpt = new Excerpt(report.results());
        List<List<Trial>> assets = excerpt.assets();
        List<Trial> trials = assets.stream().flatMap(List::stream).toList();
        List<Result> results =
                trials.stream().flatMap(trial -> trial.results().stream()).toList();
        AssetNames names = new AssetNames(results);
        Page page = new Page(terminal);
        disagreements(trials, names, page);
        page.heading(report.title());
        if (assets.size() > 1) {
            AssetMatrix.print(excerpt, names, page);
        } else {
            trials.forEach(trial -> page.table(CheckTable.of(trial)));
        }
        new VerdictSections(trials, names, page).print();
        Notes.print(report, results, names, page);
        if (excerpt.leftOut() > 0) {
            page.heading("The details above cover " + assets.size() + " of " + (assets.size() + excerpt.leftOut())
                    + " assets. The report files hold all.");
        }
        page.heading(counts(excerpt.counts(), report.seconds()));
        terminal.flush();
        return Optional.empty();
    }

    private static void disagreements(List<Trial> trials, AssetNames names, Page page) {
        List<Trial> split = trials.stream().filter(Trial::enginesDisagree).toList();
        if (!split.isEmpty()) {
            page.heading("Engines disagree");
        }
        for (Trial trial : split) {
            page.line(
                    Page.INDENT,
                    names.of(trial) + ": fails in " + String.join(", ", trial.engines(Status.FAIL)) + "; passes in "
                            + String.join(", ", trial.engines(Status.PASS)));
        }
    }

    private static String counts(Map<Status, Long> counts, double seconds) {
        return Wording.join(
                        ", ",
                        counts.getOrDefault(Status.PASS, 0L) + " passed",
                        counts.getOrDefault(Status.FAIL, 0L) + " failed",
                        counts.containsKey(Status.ERROR) ? counts.get(Status.ERROR) + " could not be checked" : "",
                        counts.containsKey(Status.SKIP) ? counts.get(Status.SKIP) + " did not apply" : "")
                + " (" + Numbers.significant(seconds, 2) + " s)";
    }
}
