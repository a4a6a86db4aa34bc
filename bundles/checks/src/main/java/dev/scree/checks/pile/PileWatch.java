package dev.scree.checks.pile;

import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.scene.MassProperties;
import dev.scree.checks.BodyMotion;
import dev.scree.checks.JudgedCurves;
import dev.scree.checks.WorstValue;
import dev.scree.files.Numbers;
import dev.scree.geometry.Slab;
import dev.scree.jobs.Verdicts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Follows a pile's depth, energy and speed frame by frame, and judges them at the end. */
final class PileWatch {
    /** The run may end once the top speed has stayed under this share of its limit for so many grain times. */
    private static final double CALM_SHARE = 0.5;

    private static final double CALM_GRAIN_TIMES = 10;

    /** A bed that starts at rest releases nothing, so its energies are set against a fall through this much of a thickness. */
    private static final double LEAST_FALL = 0.1;

    /** No step or count of iterations that is of use lets a grain carry one that is this many times as heavy. */
    private static final double CRUSHING_MASSES = 1e4;

    private static final String PER_THICKNESS = "x thickness";
    private static final String SHORTER_STEP = "Shorten the engine's step, or give it more iterations.";

    private final Pile pile;
    private final PileLimits limits;
    private final BodyStates states;
    private final BodyMotion motion;
    private final Overlaps overlaps;
    private final GroundCrossings crossings;
    private final WorstValue startOverlapM = new WorstValue();
    private final WorstValue peakOverlapM = new WorstValue();
    private final WorstValue energyRiseJ = new WorstValue();
    private final double startPotentialJ;
    private final double startEnergyJ;
    private double chartedSeconds;
    private double seconds;
    private double calmSince;

    PileWatch(Pile pile, PileLimits limits, BodyStates states) {
        this.pile = pile;
        this.limits = limits;
        this.states = states;
        motion = new BodyMotion(pile.scene());
        overlaps = new Overlaps(pile, states);
        crossings = new GroundCrossings(pile, states);
        startPotentialJ = motion.potentialJ(states);
        startEnergyJ = energyJ();
        overlaps.deepen(startOverlapM, 0);
        peakOverlapM.offer(startOverlapM.value(), startOverlapM.prim(), 0);
    }

    /** Takes in the states, which have just been read. */
    void observe(double nowSeconds) {
        seconds = nowSeconds;
        overlaps.deepen(peakOverlapM, seconds);
        crossings.observe(seconds);
        energyRiseJ.offer(energyJ() - startEnergyJ, "", seconds);
        if (speedRatio() > CALM_SHARE * limits.restSpeed()
                || motion.translationalJ(states) > limits.restEnergy() * releasedJ()) {
            calmSince = seconds;
        }
    }

    boolean restHolds() {
        return seconds > pile.fallSeconds() && seconds - calmSince >= CALM_GRAIN_TIMES * pile.grainSeconds();
    }

    /** The curves of the replay. */
    Map<String, Double> series() {
        // A peak between two frames of the replay is drawn at the later one.
        WorstValue overlapM = peakOverlapM.seconds() > chartedSeconds ? peakOverlapM : finalOverlapM();
        chartedSeconds = seconds;
        Map<String, Double> curves = JudgedCurves.of(List.of(
                energy(),
                groundDepth().build(),
                restEnergy().build(),
                restSpeed().build(),
                overlap(overlapM, 0).build()));
        curves.put("kinetic_energy_j", motion.translationalJ(states));
        return curves;
    }

    List<Check> checks() {
        Check ground = ground();
        Check rest = rest();
        boolean stillFalls = rest.status() == Status.FAIL
                && states.center(motion.fastest(states)).z() < pile.ground().levelM();
        return List.of(
                ground,
                overlap(),
                energy(),
                stillFalls
                        ? rest.toBuilder()
                                .cause(ground.cause())
                                .fix(ground.fix())
                                .build()
                        : rest);
    }

    /** The same checks after a blow-up, which leaves nothing to measure. */
    static List<Check> unmeasured() {
        return Stream.of("ground", "overlap", "energy", "rest")
                .map(name -> Check.builder(name, Status.SKIP)
                        .cause("Not measured, since the simulation broke down.")
                        .build())
                .toList();
    }

    Map<String, Object> metrics() {
        Map<String, Object> metrics = new LinkedHashMap<>();
        metrics.put("releasedEnergyJ", startPotentialJ - motion.potentialJ(states));
        metrics.put("peakOverlap", peakOverlapM.value() / pile.thicknessM());
        metrics.put("finalOverlap", finalOverlapM().value() / pile.thicknessM());
        metrics.put("restEnergy", motion.translationalJ(states) / releasedJ());
        metrics.put(
                "pileHeightM",
                pile.grains().stream()
                                .mapToDouble(grain -> grain.outline()
                                        .bounds(grain.pose(states))
                                        .max()
                                        .z())
                                .max()
                                .orElseThrow()
                        - pile.ground().levelM());
        pile.ground()
                .extent()
                .ifPresent(slab -> metrics.put(
                        "grainsOffGround",
                        pile.grains().stream()
                                .filter(grain -> !Slab.covers(slab, states.center(grain.index())))
                                .count()));
        return metrics;
    }

    private Check.Builder groundDepth() {
        WorstValue depth = new WorstValue();
        for (Pile.Member grain : pile.grains()) {
            depth.offer(
                    (pile.ground().levelM() - grain.outline().lowest(grain.pose(states)))
                            / grain.size().thicknessM(),
                    grain.body().path(),
                    seconds);
        }
        return Verdicts.atMost("ground", depth.value(), limits.groundDepth())
                .unit(PER_THICKNESS)
                .prim(depth.prim())
                .timeSeconds(seconds);
    }

    private Check ground() {
        Check.Builder check = groundDepth();
        if (!pile.ground().exists()) {
            return Verdicts.explained(
                    check,
                    "The pack has no ground, so its grains fall for ever.",
                    "Give it a static collider under the grains.");
        }
        Check verdict = Verdicts.explained(
                check,
                "A grain ended in or below the ground. It moved too far in one step, or its contact is too soft.",
                SHORTER_STEP);
        return verdict.status() == Status.FAIL ? crossings.explain(verdict) : verdict;
    }

    private Check overlap() {
        WorstValue atEnd = finalOverlapM();
        return Stream.of(
                        Verdicts.explained(
                                overlap(startOverlapM, limits.peakOverlap()),
                                "Grains start inside each other or the ground.",
                                "Move them apart in the file."),
                        Verdicts.explained(
                                overlap(peakOverlapM, limits.peakOverlap()),
                                "Grains sank into each other or the ground on impact.",
                                SHORTER_STEP))
                .filter(check -> check.status() == Status.FAIL)
                .findFirst()
                .or(() -> overlaps.swallowed().map(this::swallowed))
                .orElseGet(() -> Verdicts.explained(
                        overlap(atEnd, limits.finalOverlap()),
                        "Grains ended inside each other or the ground. Contacts are too soft for their weight.",
                        SHORTER_STEP));
    }

    private Check swallowed(Overlaps.Swallowed grain) {
        double ratio = grain.outer().mass().map(MassProperties::massKg).orElse(0.0)
                / grain.inner().mass().orElseThrow().massKg();
        return Verdicts.atMost("overlap", grain.depthM(), 0)
                .unit("m")
                .prim(grain.inner().path())
                .timeSeconds(seconds)
                .cause("The grain's centre ended inside " + grain.outer().path()
                        + (ratio > 1 ? ", which is " + Numbers.brief(ratio) + " times as heavy." : "."))
                .fix(
                        ratio > CRUSHING_MASSES
                                ? "Leave out the finest grains, or start them above the coarse ones."
                                : SHORTER_STEP)
                .build();
    }

    private Check.Builder overlap(WorstValue worst, double limit) {
        return Verdicts.atMost("overlap", worst.value() / pile.thicknessM(), limit)
                .unit(PER_THICKNESS)
                .prim(worst.prim())
                .timeSeconds(worst.seconds());
    }

    private Check energy() {
        Check.Builder check = Verdicts.atMost("energy", energyRiseJ.value() / releasedJ(), limits.energyRise())
                .unit("x released")
                .timeSeconds(energyRiseJ.seconds());
        return Verdicts.explained(
                check,
                "The pile gained energy, as when overlapping grains are thrown apart.",
                "Remove overlaps at the start, lower the restitution, or shorten the engine's step.");
    }

    private Check.Builder restEnergy() {
        return Verdicts.atMost("rest", motion.translationalJ(states) / releasedJ(), limits.restEnergy())
                .unit("x released");
    }

    private Check.Builder restSpeed() {
        return Verdicts.atMost("rest", speedRatio(), limits.restSpeed()).unit("x sqrt(2gT)");
    }

    private Check rest() {
        Check.Builder check = restSpeed().build().status() == Status.PASS
                        && restEnergy().build().status() == Status.FAIL
                ? restEnergy()
                : restSpeed();
        check.prim(pile.scene().bodies().get(motion.fastest(states)).path()).timeSeconds(seconds);
        return Verdicts.explained(
                check,
                "Grains were still moving at the end: they roll, slide or jitter.",
                "Give the material friction and rolling resistance, or give the engine more iterations.");
    }

    private WorstValue finalOverlapM() {
        WorstValue worst = new WorstValue();
        overlaps.deepen(worst, seconds);
        return worst;
    }

    private double speedRatio() {
        return motion.topSpeedMps(states) / Math.sqrt(2 * pile.gravityMps2() * pile.thicknessM());
    }

    private double energyJ() {
        return motion.potentialJ(states) + motion.translationalJ(states) + motion.rotationalJ(states);
    }

    private double releasedJ() {
        return Math.max(
                startPotentialJ - motion.potentialJ(states),
                LEAST_FALL * motion.totalMassKg() * pile.gravityMps2() * pile.thicknessM());
    }
}
