package dev.scree.checks.lint;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Remedy;
import dev.scree.geometry.TriangleTree;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets what is seen against what collides, part by part: surface that nothing covers, and hollows that a hull closes. */
final class SurfaceRules {
    private static final Threshold GAP = Threshold.number(
            "maxSurfaceGap",
            0.04,
            "How far visible surface may be from every collider and count as covered, over the body's length.");
    private static final Threshold UNCOVERED =
            Threshold.number("maxUncovered", 0.1, "The share of a visible part's area that may have no collider.");
    private static final Threshold HOLLOW = Threshold.number(
            "maxHollow",
            0.05,
            "The share of a convex collider's volume that may be an open hollow of the visible mesh.");

    private static final int SURFACE_SAMPLES = 600;
    /** A part with fewer of the samples outside is a detail, such as a cable or a label. */
    private static final int LEAST_SAMPLES = 12;

    private static final int VOLUME_SAMPLES = 200;
    private static final int DIRECTIONS = 8;
    /** A channel has six of the eight directions walled, and the inside of a corner five. */
    private static final int LEAST_WALLS = 6;
    /** Slightly turned, so that rays run along no face of a mesh that is drawn on a grid. */
    private static final Quat TILT = Quat.about(new Vec3(1, 2, 3).normalized(), 0.002);

    static final List<Threshold> THRESHOLDS = List.of(GAP, UNCOVERED, HOLLOW);
    static final List<LintRule> ALL = List.of(
            new LintRule("coverage", subject -> bodies(subject)
                    .filter(body -> body.motion() != Body.Motion.STATIC)
                    .flatMap(body -> coverage(subject, body))),
            new LintRule("hollow", subject -> bodies(subject).flatMap(body -> hollows(subject, body))));

    private SurfaceRules() {}

    /** The grains of a pack that share a mesh differ only in their size, so the first stands for all. */
    private static Stream<Body> bodies(LintedAsset subject) {
        Set<TriangleMesh> met = Collections.newSetFromMap(new IdentityHashMap<>());
        return subject.asset().scene().bodies().stream()
                .filter(body -> !body.visuals().isEmpty() && !body.colliders().isEmpty())
                .filter(body -> !subject.asset().grainPack()
                        || met.add(body.visuals().get(0).mesh()));
    }

    private static Stream<LintPlace> coverage(LintedAsset subject, Body body) {
        subject.keepAlive();
        BodySurfaces surfaces = new BodySurfaces(body);
        double gapM = subject.limit(GAP) * surfaces.seen().bounds().longestSide();
        Map<String, IntSummaryStatistics> bare = new LinkedHashMap<>();
        surfaces.seen().sample(SURFACE_SAMPLES, (point, triangle) -> bare.computeIfAbsent(
                        surfaces.ownerOf(triangle), path -> new IntSummaryStatistics())
                .accept(surfaces.covers(point, gapM) ? 0 : 1));
        Stream<LintPlace> uncovered = bare.entrySet().stream()
                .filter(part -> part.getValue().getSum() >= LEAST_SAMPLES
                        && part.getValue().getAverage() > subject.limit(UNCOVERED))
                .map(part -> LintPlace.found(
                                false,
                                part.getKey(),
                                Math.round(100 * part.getValue().getAverage()) + " % of the visible surface of "
                                        + part.getKey() + " is over " + Numbers.brief(gapM)
                                        + " m from every collider of its body, so things will pass through it there.",
                                "Give that part a collider, or move and turn the colliders to match it.")
                        .measured(part.getValue().getAverage(), subject.limit(UNCOVERED), "of its area")
                        .mendable(!subject.isLink(body)
                                && Remedy.collidersFit(body)
                                && Remedy.bareParts(body).stream()
                                        .anyMatch(missing -> missing.path().equals(part.getKey()))));
        return Stream.concat(uncovered, unseen(surfaces, gapM));
    }

    /** Colliders that lie wholly beside all that is seen. One that only juts out is the matter of the rule collider-fit. */
    private static Stream<LintPlace> unseen(BodySurfaces surfaces, double gapM) {
        return surfaces.colliders().stream()
                .filter(placed -> surfaces.seen().nearest(placed.box().center()).distance()
                                > gapM + placed.box().size().length() / 2
                        && surfaces.seen().exits(placed.box().center(), TILT.rotate(Vec3.UNIT_Z)) == 0)
                .map(placed -> LintPlace.found(
                        false,
                        placed.collider().path(),
                        "The collider " + placed.collider().path()
                                + " lies where nothing is seen, so things will bump into thin air.",
                        "Move it onto the visible mesh, or remove it."));
    }

    private static Stream<LintPlace> hollows(LintedAsset subject, Body body) {
        subject.keepAlive();
        BodySurfaces surfaces = new BodySurfaces(body);
        return surfaces.colliders().stream()
                .filter(BodySurfaces.PlacedCollider::isConvex)
                .flatMap(placed -> {
                    Bounds box = placed.probe().hull().bounds(Pose.IDENTITY);
                    List<Vec3> inside = IntStream.range(0, 20 * VOLUME_SAMPLES)
                            .mapToObj(index -> spread(index, box))
                            .filter(placed.probe()::encloses)
                            .limit(VOLUME_SAMPLES)
                            .map(placed.collider().pose()::transform)
                            .toList();
                    double share = (double) inside.stream()
                                    .filter(point -> isInHollow(
                                            surfaces.seen(),
                                            point,
                                            placed.collider().pose().rotation()))
                                    .count()
                            / Math.max(1, inside.size());
                    return share <= subject.limit(HOLLOW)
                            ? Stream.empty()
                            : Stream.of(LintPlace.found(
                                            false,
                                            placed.collider().path(),
                                            "The convex collider closes a hollow of the visible mesh, "
                                                    + Math.round(100 * share)
                                                    + " % of its volume, so nothing can be put in or through it.",
                                            "To keep the hollow open, give each wall a collider of its own, or in USD use the approximation convexDecomposition or sdf.")
                                    .measured(share, subject.limit(HOLLOW), "of its volume")
                                    .mendable(body.motion() == Body.Motion.DYNAMIC
                                            && !subject.isLink(body)
                                            && !subject.asset().grainPack()
                                            && (body.colliders().size() == 1
                                                    || body.visuals().stream().anyMatch(seen -> seen.path()
                                                            .equals(placed.collider()
                                                                    .path())))));
                });
    }

    /** Whether a point can be reached along some axis, and has walls around that axis. */
    private static boolean isInHollow(TriangleTree seen, Vec3 point, Quat frame) {
        List<Vec3> axes = Stream.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)
                .map(frame.times(TILT)::rotate)
                .toList();
        return IntStream.range(0, 3).anyMatch(index -> {
            Vec3 axis = axes.get(index);
            return Stream.of(axis, axis.times(-1)).anyMatch(way -> Double.isInfinite(seen.reach(point, way)))
                    && IntStream.range(0, DIRECTIONS)
                                    .mapToObj(turn -> Quat.about(axis, 2 * Math.PI * turn / DIRECTIONS)
                                            .rotate(axes.get((index + 1) % 3)))
                                    .filter(way -> Double.isFinite(seen.reach(point, way)))
                                    .count()
                            >= LEAST_WALLS;
        });
    }

    /** Points that fill a box evenly, however many are taken: the steps are the powers of the root of x^4 = x + 1. */
    private static Vec3 spread(int index, Bounds box) {
        Vec3 size = box.size();
        return box.min()
                .plus(new Vec3(
                        size.x() * ((0.5 + index * 0.8191725133961645) % 1),
                        size.y() * ((0.5 + index * 0.6710436067037893) % 1),
                        size.z() * ((0.5 + index * 0.5497004779019703) % 1)));
    }
}
