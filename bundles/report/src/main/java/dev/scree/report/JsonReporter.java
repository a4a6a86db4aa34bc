package dev.scree.report;

import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.files.JsonWriter;
import dev.scree.jobs.ResultJson;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Writes {@code report.json}: the document that {@code --json} prints. */
@Component
public final class JsonReporter implements Reporter {
    public JsonReporter() {}

    @Override
    public List<String> outputs() {
        return List.of("report.json");
    }

    @Override
    public Optional<Path> write(Report report, Path folder, PrintWriter terminal) {
        Path file = folder.resolve("report.json");
        JsonWriter.save(ResultJson.write(report), file);
        return Optional.of(file);
    }
}
