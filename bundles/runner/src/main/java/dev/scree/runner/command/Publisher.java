package dev.scree.runner.command;

import dev.scree.api.check.CheckPlan;
import dev.scree.api.check.Checker;
import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.VideoWriter;
import dev.scree.cli.Console;
import dev.scree.cli.Reports;
import dev.scree.files.OwnFiles;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Runs a plan and shows its report in every installed way. The commands that check things differ only in their plans. */
@Component(service = Publisher.class)
public final class Publisher {
    private static final String VIDEOS = "videos";

    private final Checker checker;
    private final List<Reporter> reporters;
    private final List<VideoWriter> videoWriters;

    @Activate
    public Publisher(
            @Reference Checker checker,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<Reporter> reporters,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<VideoWriter> videoWriters) {
        this.checker = checker;
        this.reporters = reporters;
        this.videoWriters = videoWriters;
    }

    /** Takes the folder, and withdraws the verdicts in it. It comes before all else that a command does there. */
    void claim(Path folder, Console console) {
        console.claim(folder, List.of());
        Reports.withdraw(reporters, folder);
        OwnFiles.remove(folder, List.of(VIDEOS + "/[0-9][0-9][0-9][0-9][0-9]*-*"));
    }

    /** Writes into a folder that has been {@linkplain #claim claimed}, and returns the exit status. */
    int publish(CheckPlan.Builder plan, Path folder, Optional<String> videoFormat, Console console)
            throws InterruptedException {
        Optional<VideoWriter> camera = videoFormat.map(
                format -> ServiceLookup.forFile(Path.of("--video ." + format), videoWriters, VideoWriter::extensions));
        Path models = folder.resolve("models");
        Report report = checker.check(
                plan.replayFolder(folder.resolve("replays")).modelFolder(models).build(), console.progress());
        List<Path> written = Reports.write(report, reporters, folder, console);
        if (report.results().stream().anyMatch(result -> result.modelFile().isPresent())) {
            written.add(models);
        }
        camera.flatMap(writer -> film(report, writer, folder.resolve(VIDEOS), videoFormat.orElseThrow(), console))
                .ifPresent(written::add);
        return Reports.conclude(report, written, Map.of(), console);
    }

    private static Optional<Path> film(Report report, VideoWriter writer, Path folder, String format, Console console) {
        List<Path> replays = report.results().stream()
                .flatMap(result -> result.replayFile().stream())
                .toList();
        for (Path replay : replays) {
            writer.write(
                    replay,
                    folder.resolve(String.valueOf(replay.getFileName()).replaceFirst("\\..*", "." + format)),
                    console.progress());
        }
        return replays.isEmpty() ? Optional.empty() : Optional.of(folder);
    }
}
