package dev.scree.studio;

import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.report.JsonReporter;
import dev.scree.report.html.HtmlReporter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/** Writes real reports. */
final class Reports {
    private Reports() {}

    static void write(Path folder, String title) {
        Report report = Report.builder(title)
                .result(Result.builder("lint", Status.PASS).asset("mug.usda").build())
                .result(Result.builder("lint", Status.FAIL)
                        .asset("jug.usda")
                        .reason("it has no mass")
                        .build())
                .build();
        List.of(new HtmlReporter(), new JsonReporter())
                .forEach(reporter -> reporter.write(report, folder, new PrintWriter(Writer.nullWriter())));
    }
}
