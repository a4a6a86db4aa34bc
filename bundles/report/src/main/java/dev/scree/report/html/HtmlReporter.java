package dev.scree.report.html;

import dev.scree.api.check.ReplayPlayer;
import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.files.JsonWriter;
import dev.scree.files.WholeFile;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Writes {@code report.html}, and the same page around a lone replay. */
@Component
public final class HtmlReporter implements Reporter, ReplayPlayer {
    /** Replays up to this size in all go inside the page, which then still fits in a mail. */
    private static final long EMBED_LIMIT_BYTES = 16L << 20;

    private final long embedLimitBytes;

    public HtmlReporter() {
        this(EMBED_LIMIT_BYTES);
    }

    HtmlReporter(long embedLimitBytes) {
        this.embedLimitBytes = embedLimitBytes;
    }

    @Override
    public List<String> outputs() {
        return List.of("report.html", ReplayStore.SCRIPTS);
    }

    @Override
    public Optional<Path> write(Report report, Path folder, PrintWriter terminal) {
        Path file = folder.resolve("report.html");
        writePage(file, page -> {
            ReplayStore replays = new ReplayStore(report.results(), embedLimitBytes);
            new PageData(report, replays).write(page);
            replays.write(page, folder);
        });
        return Optional.of(file);
    }

    @Override
    public void write(Path replayFile, Path pageFile) {
        Report empty = Report.builder(String.valueOf(replayFile.getFileName())).build();
        writePage(pageFile, page -> {
            new PageData(empty, new ReplayStore(List.of(), 0)).write(page);
            Packed.block("lone-replay", packed -> Files.copy(replayFile, packed), page);
        });
    }

    private static void writePage(Path file, WholeFile.Content<OutputStream> data) {
        String[] halves = Resources.text("report.html")
                .replace("{{style}}", Resources.style())
                .replace("{{imports}}", JsonWriter.line(Resources.importMap()))
                .split(Pattern.quote("{{data}}"), 2);
        WholeFile.write(file, page -> {
            page.write(halves[0].getBytes(StandardCharsets.UTF_8));
            data.writeTo(page);
            page.write(halves[1].getBytes(StandardCharsets.UTF_8));
        });
    }
}
