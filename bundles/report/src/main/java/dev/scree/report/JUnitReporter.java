package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Report;
import dev.scree.api.check.Reporter;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.WholeFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumMap;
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
    public List<String> outputs() {
        return List.of("junit.xml");
    }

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

    /** The counts that open a group, and the places of its results, which are fetched again to be written. */
    private static final class Group {
        private final BitSet places = new BitSet();
        private final Map<Status, Integer> counts = new EnumMap<>(Status.class);
        private double seconds;

        void add(int place, Result result) {
            places.set(place);
            counts.merge(result.status(), 1, Integer::sum);
            seconds += result.seconds();
        }

        String count(Status status) {
            return Integer.toString(counts.getOrDefault(status, 0));
        }
    }

    private static void document(Report report, XMLStreamWriter xml) throws XMLStreamException {
        List<Result> results = report.results();
        Group all = new Group();
        Map<String, Group> suites = new LinkedHashMap<>();
        for (int place = 0; place < results.size(); place++) {
            Result result = results.get(place);
            all.add(place, result);
            suites.computeIfAbsent(result.suite(), suite -> new Group()).add(place, result);
        }
        xml.writeStartDocument("UTF-8", "1.0");
        startGroup(xml, "testsuites", report.title(), all, report.seconds());
        for (Map.Entry<String, Group> suite : suites.entrySet()) {
            Group group = suite.getValue();
            startGroup(xml, "testsuite", suite.getKey(), group, group.seconds);
            attribute(xml, "skipped", group.count(Status.SKIP));
            for (int place = group.places.nextSetBit(0); place >= 0; place = group.places.nextSetBit(place + 1)) {
                testCase(xml, results.get(place));
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private static void startGroup(XMLStreamWriter xml, String element, String name, Group group, double seconds)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        attribute(xml, "name", name);
        attribute(xml, "tests", Integer.toString(group.places.cardinality()));
        attribute(xml, "failures", group.count(Status.FAIL));
        attribute(xml, "errors", group.count(Status.ERROR));
        attribute(xml, "time", time(seconds));
    }

    private static void testCase(XMLStreamWriter xml, Result result) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        attribute(xml, "classname", Wording.join(".", result.suite(), result.engine()));
        attribute(xml, "name", Wording.join(" ", Wording.subject(result), result.suite(), result.engine()));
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
