package dev.scree.usd.findings;

import dev.scree.api.asset.Finding;
import dev.scree.usd.physics.StagePhysics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Tests every rule. An error would make the asset simulate wrongly or not at all; a warning is about a convention. */
public final class FormatFindings {
    /** A scene of many instances breaks a rule many times over. */
    private static final int MOST_PER_KIND = 100;

    private final Map<Kind, List<Finding>> found =
            new TreeMap<>(Comparator.comparing(Kind::rule).thenComparing(Kind::severity));
    private final Map<Kind, Integer> leftOut = new HashMap<>();

    private record Kind(FormatRule rule, Finding.Severity severity) {}

    private FormatFindings() {}

    public static List<String> codes() {
        return Arrays.stream(FormatRule.values()).map(FormatRule::code).toList();
    }

    /** In the order of the rules. */
    public static List<Finding> of(StagePhysics physics) {
        FormatFindings findings = new FormatFindings();
        StageRules.test(physics, findings);
        BodyRules.test(physics, findings);
        MassFindings.test(physics, findings);
        ColliderPrimRules.test(physics, findings);
        MeshRules.test(physics, findings);
        findings.leftOut.forEach((kind, count) ->
                findings.list(kind).add(finding(kind, "", "Another " + count + " prims break this rule.")));
        return findings.found.values().stream().flatMap(List::stream).toList();
    }

    /** @param place a prim, or the empty string for the whole file */
    void error(FormatRule rule, Object place, String cause) {
        add(true, rule, place, cause);
    }

    void warning(FormatRule rule, Object place, String cause) {
        add(false, rule, place, cause);
    }

    void add(boolean isError, FormatRule rule, Object place, String cause) {
        Kind kind = new Kind(rule, isError ? Finding.Severity.ERROR : Finding.Severity.WARNING);
        if (list(kind).size() < MOST_PER_KIND) {
            list(kind).add(finding(kind, place.toString(), cause));
        } else {
            leftOut.merge(kind, 1, Integer::sum);
        }
    }

    private List<Finding> list(Kind kind) {
        return found.computeIfAbsent(kind, unused -> new ArrayList<>());
    }

    private static Finding finding(Kind kind, String prim, String cause) {
        return Finding.builder(kind.rule.code(), kind.severity, prim, cause, kind.rule.fix())
                .build();
    }
}
