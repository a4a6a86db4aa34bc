package dev.scree.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.jobs.ResultJson;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class FileReportersTest {
    private static final Report REPORT = Samples.report(
            Samples.passed("a", "physx"),
            Samples.failed(Samples.HOSTILE, "bullet", "/<b>\uD83E\uDEA8\uD800"),
            Samples.unchecked("a", "mujoco"),
            Samples.lint("a"),
            Result.builder("pile", Status.SKIP).reason("anchored"));

    @TempDir
    Path folder;

    private Path written(Reporter reporter) {
        return reporter.write(REPORT, folder, new PrintWriter(Writer.nullWriter()))
                .orElseThrow();
    }

    @Test
    void junitKeepsFailuresAndErrorsApartAndNamesAsText() throws Exception {
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(written(new JUnitReporter()).toFile());
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, /*/@failures, /*/@errors, count(//skipped), count(//img))", xml))
                .isEqualTo("51110");
        assertThat(path.evaluate("//testcase[failure]/@name", xml))
                .startsWith("=1+1</script><img src=x onerror=alert(1)>&amp;]]>");
        assertThat(path.evaluate("//failure", xml))
                .contains("0.08 m, limit 0.05 m, at 1.2 s, /<b>\uD83E\uDEA8", "fix: Lower the restitution.");
        assertThat(path.evaluate("//error/@message", xml)).isEqualTo("the worker crashed");
        assertThat(path.evaluate("//testsuite[@name='lint']//system-out", xml)).contains("lighter than foam");
    }

    @Test
    void jsonHoldsEveryResult() {
        JsonValue json = JsonReader.read(new JsonReporter()
                .write(
                        Samples.report(Samples.failed(Samples.HOSTILE, "bullet", "/A")),
                        folder,
                        new PrintWriter(Writer.nullWriter()))
                .orElseThrow());
        assertThat(json.get("format").number()).isEqualTo(1);
        assertThat(json.get("results").items())
                .extracting(result -> ResultJson.read(result).asset())
                .containsExactly(Samples.HOSTILE);
    }
}
