package dev.scree.checks.lint;

import dev.scree.api.asset.Finding;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Meshes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stated inertias that the body's mass and size cannot have, or that are far from those of its colliders. */
final class InertiaRule {
    private static final Threshold RATIO = Threshold.number(
            "maxInertiaRatio",
            10,
            "How many times larger or smaller than its colliders' own a moment of inertia may be without a warning.");
    /** A hoop meets the bound exactly, and files round their numbers. */
    private static final double SLACK = 1.05;
    /** A link's shapes are often a sketch, and its inertia may hold that of a motor, so this much is only a warning. */
    private static final double LINK_SLACK = 4;

    private static final String FIX = "Correct the inertia and its units, or remove it to have it computed.";

    static final List<Threshold> THRESHOLDS = List.of(RATIO);
    static final LintRule RULE = new LintRule("inertia", subject -> subject.asset().scene().bodies().stream()
            .filter(body -> body.motion() == Body.Motion.DYNAMIC
                    && !subject.asset().computedInertias().contains(body.path()))
            .flatMap(body -> impossible(subject, body).or(() -> unlikely(subject, body)).stream()));

    private InertiaRule() {}

    /** No moment exceeds that of the whole mass at the body's farthest point, whichever way its axes lie. */
    private static Optional<LintPlace> impossible(LintedAsset subject, Body body) {
        subject.keepAlive();
        MassProperties mass = body.mass().orElseThrow();
        double reach = Math.max(
                BodyOutline.ofColliders(body).farthestFrom(mass.centerOfMassM()),
                BodyOutline.ofVisuals(body).farthestFrom(mass.centerOfMassM()));
        double moment = sorted(mass.inertiaKgM2())[2];
        double most = mass.massKg() * reach * reach;
        if (reach == 0 || moment <= most * SLACK) {
            return Optional.empty();
        }
        String cause = "No body of " + Numbers.brief(mass.massKg()) + " kg that reaches " + Numbers.brief(reach)
                + " m from its centre can have an inertia of " + Numbers.brief(moment) + " kg m2"
                + ofColliders(body)
                        .map(own -> "; its colliders give " + Numbers.brief(own[2]))
                        .orElse("") + ".";
        boolean grave = !subject.isLink(body) || (moment > most * LINK_SLACK && tells(subject, body, moment));
        return Optional.of(LintPlace.found(grave, body.path(), cause, FIX)
                .mendable(grave)
                .measured(moment, most, "kg m2")
                .spoiling(grave ? Finding.Effect.MASS : Finding.Effect.NONE));
    }

    /** Whether a moment is more than all that is welded to the body could have, so that it shows in the motion. */
    private static boolean tells(LintedAsset subject, Body body, double moment) {
        List<Body> group = subject.weldedTo(body);
        double massKg = group.stream()
                .mapToDouble(each -> each.mass().orElseThrow().massKg())
                .sum();
        double reach = group.stream()
                        .flatMap(each -> Stream.of(BodyOutline.ofColliders(each), BodyOutline.ofVisuals(each))
                                .map(outline -> outline.bounds(each.pose())))
                        .reduce(Bounds.EMPTY, Bounds::union)
                        .size()
                        .length()
                / 2;
        return !group.isEmpty() && moment > massKg * reach * reach;
    }

    private static Optional<LintPlace> unlikely(LintedAsset subject, Body body) {
        double[] stated = sorted(body.mass().orElseThrow().inertiaKgM2());
        double limit = subject.limit(RATIO);
        return ofColliders(body).flatMap(own -> IntStream.range(0, 3)
                .boxed()
                .max(Comparator.comparingDouble(rank -> Math.abs(Math.log(stated[rank] / own[rank]))))
                .filter(rank -> Math.max(stated[rank] / own[rank], own[rank] / stated[rank]) > limit)
                .map(rank -> {
                    double ratio = stated[rank] / own[rank];
                    return LintPlace.found(
                                    false,
                                    body.path(),
                                    "Its inertia is " + Numbers.brief(stated[rank])
                                            + " kg m2, where its colliders at the same mass give "
                                            + Numbers.brief(own[rank]) + ", so it turns far too "
                                            + (ratio < 1 ? "easily." : "slowly."),
                                    FIX)
                            .measured(ratio, ratio < 1 ? 1 / limit : limit, "x colliders")
                            .mendable(Math.max(ratio, 1 / ratio) > limit * limit && !subject.isLink(body))
                            .spoiling(
                                    Math.max(ratio, 1 / ratio) > limit * limit
                                            ? Finding.Effect.MASS
                                            : Finding.Effect.NONE);
                }));
    }

    /** The principal moments of the colliders, filled evenly with the body's mass; smallest first. */
    private static Optional<double[]> ofColliders(Body body) {
        return Meshes.filled(body.colliders())
                .map(solid -> sorted(solid.withMass(body.mass().orElseThrow().massKg())
                        .inertia()
                        .eigen()
                        .values()));
    }

    private static double[] sorted(Vec3 moments) {
        return DoubleStream.of(moments.x(), moments.y(), moments.z()).sorted().toArray();
    }
}
