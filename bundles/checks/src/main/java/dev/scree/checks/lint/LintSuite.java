package dev.scree.checks.lint;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.checks.Threshold;
import dev.scree.jobs.Verdicts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Each rule gives one check that passes, or one for each place where it is broken. A warning passes, with a cause. */
@Component
public final class LintSuite implements CheckSuite {
    private static final Threshold PLACES = Threshold.of(
            Setting.builder("maxPlaces", Setting.Kind.NUMBER, "How many places are listed for each rule.")
                    .minimum(1),
            10);

    public LintSuite() {}

    @Override
    public String id() {
        return "lint";
    }

    @Override
    public String summary() {
        return "Finds faults in units, masses, colliders and schemas, with no engine.";
    }

    @Override
    public boolean needsEngine() {
        return false;
    }

    @Override
    public boolean isDefaultFor(Asset asset) {
        return !asset.grainPack() && !asset.scene().movesOnlyDeformables();
    }

    @Override
    public List<Setting> settings() {
        return Stream.of(
                        UnitRules.THRESHOLDS,
                        InertiaRule.THRESHOLDS,
                        JointFrameRule.THRESHOLDS,
                        ColliderRules.THRESHOLDS,
                        SurfaceRules.THRESHOLDS,
                        StartOverlapRule.THRESHOLDS,
                        List.of(PLACES))
                .flatMap(List::stream)
                .map(Threshold::setting)
                .toList();
    }

    @Override
    public Result run(CheckContext context) {
        Asset asset = read(context);
        LintedAsset subject = new LintedAsset(
                asset, context.job().suiteSettings(), () -> context.progress().update(id(), 0, 1));
        List<LintRule> rules = rulesFor(asset);
        int listed = (int) subject.limit(PLACES);
        List<Check> checks = new ArrayList<>();
        List<String> notes = new ArrayList<>(asset.warnings());
        for (int done = 0; done < rules.size(); done++) {
            context.progress().update(id(), done, rules.size());
            LintRule rule = rules.get(done);
            List<Check> places = rule.places()
                    .apply(subject)
                    .map(place -> place.check().name(rule.name()).build())
                    .sorted(Comparator.comparing(place -> place.status() != Status.FAIL))
                    .toList();
            checks.addAll(
                    places.isEmpty()
                            ? List.of(Check.builder(rule.name(), Status.PASS).build())
                            : places.subList(0, Math.min(places.size(), listed)));
            if (places.size() > listed) {
                notes.add(
                        rule.name() + " applies in " + places.size() + " places; the first " + listed + " are listed.");
            }
        }
        return Verdicts.of(context.job(), checks).notes(notes).build();
    }

    static Asset read(CheckContext context) {
        return context.asset(ReadOptions.builder().visuals(true).findings(true).build());
    }

    static List<LintRule> rulesFor(Asset asset) {
        Map<String, List<Finding>> findings = asset.findings().stream().collect(Collectors.groupingBy(Finding::rule));
        List<LintRule> ofFormat = asset.rules().stream()
                .map(code -> new LintRule(code, subject -> findings.getOrDefault(code, List.of()).stream()
                        .map(finding -> LintPlace.found(
                                        finding.severity() == Finding.Severity.ERROR,
                                        finding.prim(),
                                        finding.cause(),
                                        finding.fix())
                                .spoiling(finding.effect()))))
                .toList();
        return Stream.of(
                        ofFormat,
                        UnitRules.ALL,
                        List.of(InertiaRule.RULE, JointFrameRule.RULE),
                        ColliderRules.ALL,
                        SurfaceRules.ALL,
                        List.of(StartOverlapRule.RULE))
                .flatMap(List::stream)
                .toList();
    }
}
