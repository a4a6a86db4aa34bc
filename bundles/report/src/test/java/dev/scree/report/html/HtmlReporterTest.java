package dev.scree.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Result;
import dev.scree.report.Samples;
import dev.scree.testkit.browser.TypeScript;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReporterTest {
    @TempDir
    Path folder;

    private String page(HtmlReporter reporter, Result.Builder... results) throws IOException {
        return Files.readString(reporter.write(Samples.report(results), folder, new PrintWriter(Writer.nullWriter()))
                .orElseThrow());
    }

    @Test
    void smallReplaysGoInsideThePageAndLargeOnesBesideIt() throws IOException {
        Result.Builder result =
                Samples.passed("a", "physx").replayFile(Files.writeString(folder.resolve("a.json"), "{}"));
        Path script = folder.resolve("report_files/replay-0.js");
        assertThat(page(new HtmlReporter(1), result)).doesNotContain("id=\"replay-0\"");
        assertThat(script).exists();
        Path usersOwn = Files.createFile(script.resolveSibling("notes.txt"));
        assertThat(page(new HtmlReporter(), result)).contains("id=\"replay-0\"");
        assertThat(script).doesNotExist();
        assertThat(usersOwn).exists();
    }

    @Test
    void aReplayThatIsGoneCostsOnlyItself() throws IOException {
        assertThat(page(new HtmlReporter(), Samples.passed("a", "physx").replayFile(folder.resolve("gone.json"))))
                .contains("id=\"asset-0\"")
                .doesNotContain("id=\"replay-0\"");
    }

    @Test
    void namesCannotOpenOrCloseAnElement() throws IOException {
        assertThat(page(new HtmlReporter(), Samples.failed("<img src=x><!--{{style}}", "physx", Samples.HOSTILE)))
                .contains("\\u003cimg src=x>\\u003c!--{{style}}")
                .doesNotContain("<img", "<!--");
    }

    @Tag("peer")
    @Test
    void typeScriptFindsNoFaultInThePagesScripts() throws IOException, InterruptedException {
        assertThat(TypeScript.faults()).isEmpty();
    }
}
