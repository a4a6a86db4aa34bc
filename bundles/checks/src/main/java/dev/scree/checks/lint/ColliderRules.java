package dev.scree.checks.lint;

import dev.scree.api.asset.Finding;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.Threshold;
import dev.scree.checks.Tunnelling;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Bounds;
import dev.scree.jobs.Verdicts;
import java.util.List;
import java.util.stream.Stream;

/** Colliders that are broken, misplaced, too thin, or more than PhysX can take on a GPU. */
final class ColliderRules {
    private static final Threshold FIT = Threshold.number(
            "maxColliderGap",
            0.25,
            "How far a side of the colliders' box may be from that of the visible mesh, over its size.");
    private static final Threshold THIN = Threshold.length("minThickness", 0.01, "A thinner body gets a warning.");
    private static final Threshold SLIVER = Threshold.number(
            "maxHullAspect",
            50,
            "The greatest length of a hull over its thickness; PhysX's GPU solver allows about this.");

    /** A part is taken to hit things as fast as after a fall from a table. */
    private static final double IMPACT_SPEED_MPS = Math.sqrt(2 * PlainBodies.GRAVITY_MPS2 * 0.75);

    private static final int GPU_HULL_POINTS = 64;

    static final List<Threshold> THRESHOLDS = List.of(FIT, THIN, SLIVER);
    static final List<LintRule> ALL = List.of(
            new LintRule("collider", subject -> subject.asset().brokenColliders().entrySet().stream()
                    .map(broken -> new LintPlace(
                            Verdicts.brokenCollider(broken.getKey(), broken.getValue()).toBuilder(),
                            Finding.Effect.CONTACT))),
            new LintRule("collider-fit", subject -> subject.parts().stream().flatMap(part -> fit(subject, part))),
            new LintRule("center-of-mass", subject -> subject.parts().stream().flatMap(ColliderRules::centerOfMass)),
            new LintRule("thin", subject -> subject.parts().stream().flatMap(part -> thin(subject, part))),
            new LintRule("sliver", subject -> hulls(subject).flatMap(collider -> sliver(subject, collider))),
            new LintRule("gpu-hull", subject -> hulls(subject).flatMap(ColliderRules::gpuHull)));

    private ColliderRules() {}

    private static Stream<Collider> hulls(LintedAsset subject) {
        return subject.parts().stream()
                .flatMap(part -> part.body().colliders().stream())
                .filter(collider -> collider.shape() instanceof Shape.Hull);
    }

    private static Stream<LintPlace> fit(LintedAsset subject, LintedAsset.Part part) {
        if (part.body().visuals().isEmpty()) {
            return Stream.empty();
        }
        Bounds seen = BodyOutline.ofVisuals(part.body()).bounds(Pose.IDENTITY);
        Bounds felt = part.outline().bounds(Pose.IDENTITY);
        double gap = seen.largestFaceGap(felt);
        if (gap <= subject.limit(FIT) * seen.longestSide()) {
            return Stream.empty();
        }
        return Stream.of(LintPlace.found(
                        !part.isLink() || !seen.intersects(felt),
                        part.body().path(),
                        "The colliders end " + Numbers.brief(gap)
                                + " m from where the visible mesh does, so the body will float or sink.",
                        "Move or rebuild the colliders to match the visible mesh.")
                .measured(gap / seen.longestSide(), subject.limit(FIT), "x size")
                .spoiling(Finding.Effect.CONTACT));
    }

    private static Stream<LintPlace> centerOfMass(LintedAsset.Part part) {
        return part.outline().bounds(Pose.IDENTITY).contains(part.body().centerOfMassM())
                ? Stream.empty()
                : Stream.of(LintPlace.found(
                                !part.isLink(),
                                part.body().path(),
                                "The centre of mass is outside the colliders, so the body will topple or rock for ever.",
                                "Move the stated centre of mass inside the body.")
                        .mendable(!part.isLink())
                        .spoiling(Finding.Effect.MASS));
    }

    /** Only the body's own thickness counts: a thin wall on a thick body cannot pass through a floor alone. */
    private static Stream<LintPlace> thin(LintedAsset subject, LintedAsset.Part part) {
        double thickness = part.size().thicknessM();
        double limit = subject.limit(THIN);
        if (thickness >= limit * (1 - 1e-6)) {
            return Stream.empty();
        }

        return Stream.of(LintPlace.found(
                        false,
                        part.body().path(),
                        "The body is thin enough to tunnel: at " + Numbers.brief(IMPACT_SPEED_MPS) + " m/s it moves "
                                + Numbers.brief(IMPACT_SPEED_MPS / 60 / thickness) + " thicknesses in a 60 Hz step.",
                        Tunnelling.cure(thickness, IMPACT_SPEED_MPS) + "; or turn on CCD, or thicken the collider.")
                .measured(thickness, limit, "m")
                .spoiling(Finding.Effect.TUNNELLING));
    }

    private static Stream<LintPlace> sliver(LintedAsset subject, Collider collider) {
        BodySize size = BodySize.of(collider.shape());
        double aspect = size.lengthM() / size.thicknessM();
        return aspect <= subject.limit(SLIVER)
                ? Stream.empty()
                : Stream.of(LintPlace.found(
                                false,
                                collider.path(),
                                "The hull is a sliver, which PhysX collides on the CPU even in a GPU scene.",
                                "Use a box or a capsule, thicken it, or split it along its length.")
                        .measured(aspect, subject.limit(SLIVER), "x thickness"));
    }

    private static Stream<LintPlace> gpuHull(Collider collider) {
        int points = ((Shape.Hull) collider.shape()).pointCount();
        return points <= GPU_HULL_POINTS
                ? Stream.empty()
                : Stream.of(LintPlace.found(
                                false,
                                collider.path(),
                                "The hull has more vertices than PhysX keeps on a GPU, so it will be simplified there and differ between engines.",
                                "Give it a collision mesh of at most " + GPU_HULL_POINTS + " vertices.")
                        .measured(points, GPU_HULL_POINTS, "vertices"));
    }
}
