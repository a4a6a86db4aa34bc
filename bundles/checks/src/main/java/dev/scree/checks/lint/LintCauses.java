package dev.scree.checks.lint;

import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.Status;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Lint's findings on an asset, for a suite that has seen it fail and would otherwise have to guess why. */
public final class LintCauses {
    private record Cause(Check finding, Finding.Effect effect) {}

    private final List<Cause> causes;

    /**
     * Lints the job's asset with the usual thresholds.
     *
     * @param parts the paths of the bodies and joints that were simulated
     */
    public LintCauses(CheckContext context, Collection<String> parts) {
        Asset asset = LintSuite.read(context);
        LintedAsset subject =
                new LintedAsset(asset, Settings.NONE, () -> context.progress().update("lint", 0, 1));
        causes = LintSuite.rulesFor(asset).stream()
                .flatMap(rule -> rule.places()
                        .apply(subject)
                        .filter(place -> place.effect() != Finding.Effect.NONE)
                        .map(place -> new Cause(place.check().name(rule.name()).build(), place.effect())))
                .filter(cause -> parts.stream().anyMatch(path -> (cause.finding.prim() + "/").startsWith(path + "/")))
                .sorted(Comparator.comparing((Cause cause) -> cause.finding.status() != Status.FAIL)
                        .thenComparing(Cause::effect))
                .toList();
    }

    /**
     * A failure with the gravest finding of those effects in place of its guess; as it is if lint has none.
     *
     * @param failure its cause starts with a sentence on what was seen
     */
    public Check explain(Check failure, Set<Finding.Effect> effects) {
        return causes.stream()
                .filter(cause -> effects.contains(cause.effect))
                // One body's colliders do not explain why another sinks or floats.
                .filter(cause -> cause.effect != Finding.Effect.CONTACT
                        || (cause.finding.prim() + "/").startsWith(failure.prim() + "/"))
                .map(Cause::finding)
                .findFirst()
                .map(finding -> failure.toBuilder()
                        .prim(finding.prim())
                        .cause(failure.cause().replaceFirst("(?s)(?<=\\.) .*", "") + " Lint's rule " + finding.name()
                                + " says why: " + finding.cause())
                        .fix(finding.fix())
                        .build())
                .orElse(failure);
    }
}
