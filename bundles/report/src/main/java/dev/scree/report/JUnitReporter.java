package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.io.WholeFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.osgi.service.component.annotations.Component;

/** Writes {@code junit.xml}: a test suite for each check suite, and a test case for each result. */
@Component
public final class JUnitReporter implements Reporter {
    /** What XML 1.0 cannot hold even when escaped, and the other control characters but for the line feed. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n]]");

    public JUnitReporter() {}

    @Override
    public Optional<Path> write(Report report, Path folder, PrintWriter terminal) {
        Path file = folder.resolve("junit.xml");
        WholeFile.writeText(file, writer -> {
            try {
                document(report, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(writer));
            } catch (XMLStreamException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
            }
        });
        return Optional.of(file);
    }

    private static void document(Report report, XMLStreamWriter xml) throws XMLStreamException {
        Map<String, List<Result>> suites = report.results().stream()
                .collect(Collectors.groupingBy(Result::suite, LinkedHashMap::new, Collectors.toList()));
        xml.writeStartDocument("UTF-8", "1.0");
        startGroup(xml, "testsuites", report.title(), report.results(), report.seconds());
        for (Map.Entry<String, List<Result>> suite : suites.entrySet()) {
            List<Result> results = suite.getValue();
            startGroup(
                    xml,
                    "testsuite",
                    suite.getKey(),
                    results,
                    results.stream().mapToDouble(Result::seconds).sum());
            attribute(xml, "skipped", count(results, Status.SKIP));
            for (Result result : results) {
                testCase(xml, result);
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private static void startGroup(
            XMLStreamWriter xml, String element, String name, List<Result> results, double seconds)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        attribute(xml, "name", name);
        attribute(xml, "tests", Integer.toString(results.size()));
        attribute(xml, "failures", count(results, Status.FAIL));
        attribute(xml, "errors", count(results, Status.ERROR));
        attribute(xml, "time", time(seconds));
    }

    private static void testCase(XMLStreamWriter xml, Result result) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        attribute(xml, "classname", Wording.join(".", result.suite(), result.engine()));
        attribute(xml, "name", Wording.join(" ", result.asset(), result.suite(), result.engine()));
        attribute(xml, "time", time(result.seconds()));
        if (result.status() != Status.PASS) {
            xml.writeStartElement(
                    switch (result.status()) {
                        case FAIL -> "failure";
                        case ERROR -> "error";
                        default -> "skipped";
                    });
            attribute(xml, "message", result.reason());
            text(xml, describe(result, check -> check.status() == result.status()));
            xml.writeEndElement();
        }
        String remarks = Wording.join("\n", describe(result, Wording::isWarning), String.join("\n", result.notes()));
        if (!remarks.isEmpty()) {
            xml.writeStartElement("system-out");
            text(xml, remarks);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String describe(Result result, Predicate<Check> wanted) {
        return result.checks().stream()
                .filter(wanted)
                .map(check -> Wording.join(
                        "\n",
                        Wording.join(": ", check.name(), Wording.evidence(check)),
                        check.cause().isEmpty() ? "" : "  cause: " + check.cause(),
                        check.fix().isEmpty() ? "" : "  fix: " + check.fix()))
                .collect(Collectors.joining("\n"));
    }

    private static String count(List<Result> results, Status status) {
        return Long.toString(
                results.stream().filter(result -> result.status() == status).count());
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    private static void attribute(XMLStreamWriter xml, String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, UNWRITABLE.matcher(value).replaceAll(" "));
    }

    private static void text(XMLStreamWriter xml, String value) throws XMLStreamException {
        xml.writeCharacters(UNWRITABLE.matcher(value).replaceAll(" "));
    }
}
