package dev.scree.checks.lint;

import dev.scree.api.asset.Finding;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Densities, sizes and masses that suggest wrong units, or that solvers cannot hold. */
final class UnitRules {
    private static final Threshold LEAST_DENSITY = Threshold.number(
            "minDensity",
            1,
            "A body of a lower density in kg/m3 gets a warning, and one of a tenth of it fails; air has 1.2.");
    private static final Threshold MOST_DENSITY =
            Threshold.number("maxDensity", 25_000, "The greatest plausible density in kg/m3; osmium has 22,600.");
    private static final Threshold LEAST_SIZE =
            Threshold.length("minSize", 0.002, "The least plausible size of an asset that is not a grain pack.");
    private static final Threshold MOST_SIZE =
            Threshold.length("maxSize", 20, "The greatest plausible size of a moving body.");
    private static final Threshold JOINT_RATIO = Threshold.number(
            "maxJointMassRatio",
            1000,
            "The greatest ratio of two masses that a joint ties; a tenth of it is a warning.");
    private static final Threshold MASS_RATIO =
            Threshold.number("maxMassRatio", 10_000, "The greatest ratio of the masses of bodies that may touch.");

    static final List<Threshold> THRESHOLDS =
            List.of(LEAST_DENSITY, MOST_DENSITY, LEAST_SIZE, MOST_SIZE, JOINT_RATIO, MASS_RATIO);
    static final List<LintRule> ALL = List.of(
            new LintRule("density", UnitRules::densities),
            new LintRule("size", UnitRules::sizes),
            new LintRule("mass-ratio", subject -> Stream.concat(jointRatios(subject), contactRatio(subject))));

    private UnitRules() {}

    private static Stream<LintPlace> densities(LintedAsset subject) {
        List<LintedAsset.Part> links =
                subject.parts().stream().filter(LintedAsset.Part::isLink).toList();
        double ofAllLinks = links.stream().mapToDouble(LintedAsset.Part::massKg).sum()
                / links.stream().mapToDouble(link -> link.size().volumeM3()).sum();
        double least = subject.limit(LEAST_DENSITY);
        double most = subject.limit(MOST_DENSITY);
        return subject.parts().stream()
                .filter(part -> part.size().volumeM3() > 0)
                .flatMap(part -> {
                    double density = part.massKg() / part.size().volumeM3();
                    if (density >= least && density <= most) {
                        return Stream.empty();
                    }
                    // A balloon or a beach ball is lighter than the air that it holds.
                    boolean grave = Stream.of(density, part.isLink() ? ofAllLinks : density)
                            .allMatch(each -> each < least / 10 || each > most);
                    String cause = Numbers.brief(part.massKg()) + " kg in a body "
                            + Numbers.brief(part.size().lengthM()) + " m long is "
                            + (density < least ? "lighter than air" : "denser than any metal")
                            + (grave || density > most
                                    ? ", which suggests wrong units."
                                    : ", as only a hollow thing can be.");
                    return Stream.of(LintPlace.found(
                                    grave,
                                    part.body().path(),
                                    cause,
                                    "Check the mass or density, and the units: metersPerUnit and kilogramsPerUnit in USD, or the scale or --unit of a mesh.")
                            .measured(density, density > most ? most : grave ? least / 10 : least, "kg/m3"));
                });
    }

    private static Stream<LintPlace> sizes(LintedAsset subject) {
        return subject.parts().stream()
                .max(Comparator.comparingDouble(part -> part.size().lengthM()))
                .stream()
                .flatMap(largest -> {
                    double length = largest.size().lengthM();
                    boolean tiny = length < subject.limit(LEAST_SIZE)
                            && !subject.asset().grainPack();
                    if (!tiny && length <= subject.limit(MOST_SIZE)) {
                        return Stream.empty();
                    }
                    String cause = "The largest body is " + Numbers.brief(length) + " m long at "
                            + Numbers.brief(subject.asset().metersPerUnit()) + " m a unit, which suggests wrong units.";
                    boolean grave = !tiny;
                    return Stream.of(LintPlace.found(
                                    grave,
                                    largest.body().path(),
                                    cause,
                                    "State the unit that it was modelled in: metersPerUnit in USD, or the scale or --unit of a mesh.")
                            .measured(length, subject.limit(tiny ? LEAST_SIZE : MOST_SIZE), "m"));
                });
    }

    private static Stream<LintPlace> jointRatios(LintedAsset subject) {
        Scene scene = subject.asset().scene();
        double limit = subject.limit(JOINT_RATIO);
        return scene.joints().stream().flatMap(joint -> {
            List<Body> sides = IntStream.of(joint.bodyA(), joint.bodyB())
                    .filter(index -> index != Joint.WORLD)
                    .mapToObj(scene.bodies()::get)
                    .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                    .toList();
            // In reduced coordinates no joint can stretch, and what is welded moves as one.
            boolean reduced = sides.stream()
                    .allMatch(body -> subject.asset().articulated().contains(body.path()));
            double[] masses = sides.stream()
                    .map(body -> reduced ? subject.weldedTo(body) : List.of(body))
                    .filter(group -> !group.isEmpty())
                    .mapToDouble(group -> group.stream()
                            .mapToDouble(body -> body.mass().orElseThrow().massKg())
                            .sum())
                    .sorted()
                    .toArray();
            double ratio = masses.length < 2 ? 1 : masses[1] / masses[0];
            boolean grave = ratio > limit && !reduced;
            return ratio <= limit / 10
                    ? Stream.empty()
                    : Stream.of(LintPlace.found(
                                    grave,
                                    joint.path(),
                                    "The joint ties masses of " + Numbers.brief(masses[0]) + " and "
                                            + Numbers.brief(masses[1])
                                            + " kg, and iterative solvers let such joints "
                                            + (reduced ? "overrun their limits." : "stretch."),
                                    "Make the light body heavier, or merge it into its neighbour.")
                            .measured(ratio, grave ? limit : limit / 10, "")
                            .spoiling(grave ? Finding.Effect.MASS : Finding.Effect.NONE));
        });
    }

    /** A pack's spread of masses is its material's own, so there it is only a warning. */
    private static Stream<LintPlace> contactRatio(LintedAsset subject) {
        List<LintedAsset.Part> loose = subject.parts().stream()
                .filter(part -> !part.isLink())
                .sorted(Comparator.comparingDouble(LintedAsset.Part::massKg))
                .toList();
        double ratio = loose.isEmpty()
                ? 1
                : loose.get(loose.size() - 1).massKg() / loose.get(0).massKg();
        if (ratio <= subject.limit(MASS_RATIO)) {
            return Stream.empty();
        }
        String cause = "It is far lighter than "
                + loose.get(loose.size() - 1).body().path() + ", which can press it through the floor.";
        return Stream.of(LintPlace.found(
                        !subject.asset().grainPack(),
                        loose.get(0).body().path(),
                        cause,
                        "Bring the masses closer, or raise the solver's iterations.")
                .measured(ratio, subject.limit(MASS_RATIO), "")
                .spoiling(Finding.Effect.MASS));
    }
}
