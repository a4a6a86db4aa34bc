package dev.scree.checks.lint;

import dev.scree.api.asset.Finding;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Shape;
import dev.scree.checks.IntendedOverlaps;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.NearPairs;
import dev.scree.geometry.ShapeOverlap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Bodies that start inside each other, which an engine throws apart in its first step. */
final class StartOverlapRule {
    private static final Threshold DEPTH = Threshold.number(
            "maxStartOverlap", 0.1, "How deep bodies may start in each other, over the thinner one's thickness.");

    static final List<Threshold> THRESHOLDS = List.of(DEPTH);
    static final LintRule RULE = new LintRule("start-overlap", subject -> new StartOverlapRule(subject).places());

    private final LintedAsset subject;
    private final List<Body> bodies;
    private final ShapeOverlap overlaps = new ShapeOverlap();

    private StartOverlapRule(LintedAsset subject) {
        this.subject = subject;
        this.bodies = subject.asset().scene().bodies();
    }

    private Stream<LintPlace> places() {
        Set<BodyPair> candidates = new LinkedHashSet<>();
        double[] radii = bodies.stream().mapToDouble(StartOverlapRule::reach).toArray();
        new NearPairs(radii).forEach(new BodyStates(subject.asset().scene()).centersM(), (first, second) -> {
            if (isDynamic(bodies.get(first)) || isDynamic(bodies.get(second))) {
                candidates.add(new BodyPair(first, second));
            }
        });
        candidates.removeAll(IntendedOverlaps.passThrough(subject.asset().scene()));
        return candidates.stream().flatMap(pair -> overlap(bodies.get(pair.first()), bodies.get(pair.second())));
    }

    private static boolean isDynamic(Body body) {
        return body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty();
    }

    private static double reach(Body body) {
        boolean endless = body.colliders().stream().anyMatch(collider -> collider.shape() instanceof Shape.Plane);
        return endless
                ? Double.POSITIVE_INFINITY
                : BodyOutline.ofColliders(body).farthestFrom(body.centerOfMassM());
    }

    private Stream<LintPlace> overlap(Body first, Body second) {
        subject.keepAlive();
        double depth = overlaps.depth(first, first.pose(), second, second.pose());
        if (depth <= 0) {
            return Stream.empty();
        }
        double ratio = depth
                / Stream.of(first, second)
                        .filter(StartOverlapRule::isDynamic)
                        .mapToDouble(body -> BodySize.of(body).thicknessM())
                        .min()
                        .orElseThrow();
        Body moving = isDynamic(second) ? second : first;
        String other = isDynamic(second) ? first.path() : second.path();
        return ratio <= subject.limit(DEPTH)
                ? Stream.empty()
                : Stream.of(LintPlace.found(
                                true,
                                moving.path(),
                                "It starts " + Numbers.brief(depth) + " m inside " + other
                                        + ", and will be thrown out.",
                                "Move them apart, or filter the pair (PhysicsFilteredPairsAPI in USD, exclude in MJCF).")
                        .measured(ratio, subject.limit(DEPTH), "x thickness")
                        .spoiling(Finding.Effect.START));
    }
}
