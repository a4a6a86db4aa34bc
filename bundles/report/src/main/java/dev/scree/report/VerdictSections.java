package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sections that explain verdicts. What several engines share is said once. */
final class VerdictSections {
    private static final String DETAIL = Page.INDENT + Page.INDENT;
    /** One rule can be broken by hundreds of prims. */
    private static final int MOST_OCCURRENCES = 6;

    private static final int MOST_MINOR_FINDINGS = 20;

    /** A number on its own, and not one within a name. */
    private static final Pattern FIGURE = Pattern.compile("(?<=^|[ (])-?\\d[\\d.e-]*(?![\\w/])");

    /** Its owner is an engine, an asset, both, or nothing. */
    private record Occurrence(String owner, Check check) {}

    /** A check that has something to say, or a result's bare reason. */
    private record Finding(String title, String reason, List<Occurrence> occurrences) {}

    private final List<Trial> trials;
    private final AssetNames names;
    private final Page page;

    VerdictSections(List<Trial> trials, AssetNames names, Page page) {
        this.trials = trials;
        this.names = names;
        this.page = page;
    }

    void print() {
        section("Failed", Integer.MAX_VALUE, eachTrial(trial -> verdicts(trial, Status.FAIL)));
        section("Could not check", Integer.MAX_VALUE, eachTrial(trial -> verdicts(trial, Status.ERROR)));
        section("Warnings", MOST_MINOR_FINDINGS, warnings());
        section(
                "Did not apply",
                MOST_MINOR_FINDINGS,
                eachTrial(trial -> reasons(trial, result -> result.status() == Status.SKIP)));
    }

    private List<Finding> eachTrial(Function<Trial, Stream<Finding>> find) {
        return trials.stream().flatMap(find).toList();
    }

    /** A folder's assets tend to earn the same warnings, so each is explained once, with the assets under it. */
    private List<Finding> warnings() {
        Map<String, Map<Trial, Finding>> byRule = new LinkedHashMap<>();
        for (Trial trial : trials) {
            checks(trial, Wording::isWarning).forEach(finding -> byRule.computeIfAbsent(
                            trial.suite() + ": "
                                    + finding.occurrences().get(0).check().name(),
                            rule -> new LinkedHashMap<>())
                    .put(trial, finding));
        }
        return byRule.entrySet().stream()
                .map(rule -> merged(rule.getKey(), rule.getValue()))
                .toList();
    }

    private Finding merged(String rule, Map<Trial, Finding> findings) {
        if (findings.size() == 1) {
            return findings.values().iterator().next();
        }
        List<Occurrence> occurrences = new ArrayList<>();
        findings.forEach((trial, finding) -> finding.occurrences()
                .forEach(each -> occurrences.add(
                        new Occurrence(Wording.join(" in ", names.of(trial.asset()), each.owner()), each.check()))));
        return new Finding(findings.size() + " assets, " + rule, "", occurrences);
    }

    private void section(String heading, int most, List<Finding> findings) {
        if (!findings.isEmpty()) {
            page.heading(heading);
            page.some(findings, most, Page.INDENT, this::explain);
        }
    }

    private Stream<Finding> verdicts(Trial trial, Status status) {
        Predicate<Check> explains = check -> check.status() == status;
        return Stream.concat(
                checks(trial, explains),
                reasons(
                        trial,
                        result -> result.status() == status
                                && result.checks().stream().noneMatch(explains)));
    }

    private Stream<Finding> checks(Trial trial, Predicate<Check> wanted) {
        return trial.results().stream()
                .flatMap(result ->
                        result.checks().stream().filter(wanted).map(check -> new Occurrence(result.engine(), check)))
                .collect(Collectors.groupingBy(
                        occurrence -> occurrence.check().name(), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new Finding(names.of(trial) + ": " + entry.getKey(), "", entry.getValue()));
    }

    private Stream<Finding> reasons(Trial trial, Predicate<Result> wanted) {
        return trial.results().stream()
                .filter(wanted)
                .collect(Collectors.groupingBy(
                        Result::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(Result::engine, Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(entry -> new Finding(
                        Wording.join(" in ", names.of(trial), entry.getValue()), entry.getKey(), List.of()));
    }

    private void explain(Finding finding) {
        page.line(Page.INDENT, finding.title());
        if (!finding.reason().isEmpty()) {
            page.line(DETAIL, finding.reason());
        }
        page.some(evidence(finding.occurrences()), MOST_OCCURRENCES, DETAIL, line -> page.line(DETAIL, line));
        advise("cause: ", finding, Check::cause);
        advise("fix:   ", finding, Check::fix);
    }

    private static List<String> evidence(List<Occurrence> occurrences) {
        return occurrences.stream()
                .collect(Collectors.groupingBy(
                        occurrence -> Wording.evidence(occurrence.check()),
                        LinkedHashMap::new,
                        Collectors.mapping(Occurrence::owner, Collectors.toCollection(LinkedHashSet::new))))
                .entrySet()
                .stream()
                .map(entry -> Wording.join(": ", String.join(", ", entry.getValue()), entry.getKey()))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /**
     * Of sentences that differ only in their figures, the first stands for all and says whose it is. That is only for
     * checks with a value, since their own figures stand in the lines above.
     */
    private void advise(String label, Finding finding, Function<Check, String> advice) {
        Function<Occurrence, String> text = advice.compose(Occurrence::check);
        List<List<Occurrence>> groups = List.copyOf(finding.occurrences().stream()
                .filter(occurrence -> !text.apply(occurrence).isEmpty())
                .collect(Collectors.groupingBy(
                        occurrence -> occurrence.check().value().isEmpty()
                                ? text.apply(occurrence)
                                : FIGURE.matcher(text.apply(occurrence)).replaceAll(""),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        page.some(groups, MOST_OCCURRENCES, DETAIL, alike -> {
            Occurrence first = alike.get(0);
            String owner = first.owner().isEmpty() ? first.check().prim() : first.owner();
            boolean ofAll =
                    alike.stream().map(text).distinct().count() == 1 && (groups.size() == 1 || alike.size() > 1);
            page.line(DETAIL + label, text.apply(first) + (ofAll || owner.isEmpty() ? "" : " (" + owner + ")"));
        });
    }
}
