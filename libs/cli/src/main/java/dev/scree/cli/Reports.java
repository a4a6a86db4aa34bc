package dev.scree.cli;

import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.command.Command;
import dev.scree.files.OwnFiles;
import dev.scree.files.WholeFile;
import dev.scree.jobs.ResultJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How every command that checks things ends. */
public final class Reports {
    private Reports() {}

    /** The exit status that a set of results comes to. */
    public static int statusOf(List<Result> results) {
        Set<Status> verdicts = results.stream().map(Result::status).collect(Collectors.toSet());
        if (verdicts.contains(Status.ERROR)) {
            return Command.NOT_CHECKED;
        }
        return verdicts.contains(Status.FAIL) ? Command.FAILED : Command.PASSED;
    }

    /**
     * Removes an earlier run's reports, so that none outlives a run that does not end.
     *
     * @param more the patterns of other files that hold its verdicts
     * @throws InputException if someone else's file has the name of a report
     */
    public static void withdraw(List<Reporter> reporters, Path folder, String... more) {
        List<String> outputs = Stream.concat(
                        reporters.stream().flatMap(reporter -> reporter.outputs().stream()), Stream.of(more))
                .toList();
        if (Files.isDirectory(folder)) {
            WholeFile.prepareFolder(folder);
            OwnFiles.remove(folder, outputs);
            OwnFiles.requireFree(folder, outputs);
        }
    }

    /** Shows the report in every installed way, and returns the files, in a list that the caller may add to. */
    public static List<Path> write(Report report, List<Reporter> reporters, Path folder, Console console) {
        List<Path> written = new ArrayList<>();
        for (Reporter reporter : reporters) {
            reporter.write(report, folder, console.text()).ifPresent(written::add);
        }
        return written;
    }

    /** Names the files, or prints the JSON document with the command's own keys added. Returns the exit status. */
    public static int conclude(Report report, List<Path> written, Map<String, ?> ownKeys, Console console) {
        if (!written.isEmpty()) {
            console.text()
                    .println(Console.printable("Wrote "
                            + written.stream().sorted().map(Path::toString).collect(Collectors.joining(", "))));
        }
        if (console.wantsJson()) {
            report.notes().forEach(console::warn);
        }
        console.json(() -> {
            Map<String, Object> json = ResultJson.write(report);
            json.put("written", written.stream().sorted().toList());
            json.putAll(ownKeys);
            return json;
        });
        return statusOf(report.results());
    }
}
