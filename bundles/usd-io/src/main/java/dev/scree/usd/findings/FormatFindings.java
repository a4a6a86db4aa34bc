package dev.scree.usd.findings;

import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.scene.Scene;
import dev.scree.usd.physics.StagePhysics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tests every rule. An error would make the asset simulate wrongly or not at all; a warning is about a convention. */
public final class FormatFindings {
    private final Map<FormatRule, List<Finding>> found = new EnumMap<>(FormatRule.class);

    private FormatFindings() {}

    public static List<String> codes() {
        return Arrays.stream(FormatRule.values()).map(FormatRule::code).toList();
    }

    /** In the order of the rules. */
    public static List<Finding> of(StagePhysics physics, Scene scene) {
        FormatFindings findings = new FormatFindings();
        StageRules.test(physics, scene, findings);
        JointPrimRules.test(physics, findings);
        UnmovedParts.test(physics, findings);
        BodyRules.test(physics, findings);
        MassFindings.test(physics, findings);
        ColliderPrimRules.test(physics, findings);
        MeshRules.test(physics, findings);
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
        add(isError, rule, place, cause, rule.fix());
    }

    /** Offers {@code scree fix} too, if the fault has one right answer. */
    void offer(boolean oneAnswer, boolean isError, FormatRule rule, Object place, String cause) {
        add(isError, rule, place, cause, rule.fix() + (oneAnswer ? AssetMender.OFFER : ""));
    }

    /** With a fix of its own, in place of the rule's. */
    void add(boolean isError, FormatRule rule, Object place, String cause, String fix) {
        Finding.Severity severity = isError ? Finding.Severity.ERROR : Finding.Severity.WARNING;
        found.computeIfAbsent(rule, unused -> new ArrayList<>())
                .add(Finding.builder(rule.code(), severity, place.toString(), cause, fix)
                        .effect(rule.effect(isError))
                        .build());
    }
}
