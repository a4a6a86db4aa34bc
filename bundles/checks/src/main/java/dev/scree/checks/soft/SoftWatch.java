package dev.scree.checks.soft;

import dev.scree.api.Settings;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.math.Vec3;
import dev.scree.checks.JudgedCurves;
import dev.scree.checks.Threshold;
import dev.scree.files.Numbers;
import dev.scree.jobs.Verdicts;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Follows the nodes of a dropped body, and judges what they did. */
final class SoftWatch {
    static final Threshold DEPTH =
            Threshold.number("depth", 0.05, "How far a node may sink into the floor, as a share of the body's size.");
    static final Threshold SQUASH = Threshold.number(
            "squash", 0.1, "The least mean vertical shortening, as a share of the strain that the fall could cause.");
    static final Threshold POISSON = Threshold.number(
            "poisson", 0.05, "How far the Poisson ratio that the volume shows may be from the material's.");
    static final Threshold RECOVERY =
            Threshold.number("recovery", 0.02, "The root-mean-square strain that may be left at the end.");
    static final Threshold REST =
            Threshold.number("rest", 0.01, "The speed of the nodes at rest, as a share of the impact speed.");

    /** A body at the top of a bounce is slow too, but not for this share of the time of the fall. */
    private static final double REST_SPAN = 0.5;

    private static final String ENGINE_FIX = "Shorten the engine's step, or lower soft-drop.strain.";

    private final SoftRig rig;
    private final Settings limits;
    private final Deque<Double> latestSpeeds = new ArrayDeque<>();
    private final long restFrames;
    private double[] nodes;
    private Strain strain = Strain.NONE;
    private Strain deepest = Strain.NONE;
    private double deepestSeconds;
    private double summedSquash;
    private double summedVolumeLoss;
    private double sunkM;
    private int insideOut;

    SoftWatch(SoftRig rig, Settings limits) {
        this.rig = rig;
        this.limits = limits;
        nodes = rig.body().mesh().nodes();
        restFrames = (long) Math.ceil(REST_SPAN * rig.fallSeconds() / rig.frameSeconds());
    }

    void observe(double seconds, double[] nodesM) {
        double squares = 0;
        for (int at = 0; at < nodes.length; at += 3) {
            Vec3 moved = Vec3.from(nodesM, at).minus(Vec3.from(nodes, at));
            squares += moved.dot(moved);
            sunkM = Math.max(sunkM, -nodesM[at + 2]);
        }
        nodes = nodesM.clone();
        latestSpeeds.add(Math.sqrt(3 * squares / nodes.length) / rig.frameSeconds());
        if (latestSpeeds.size() > restFrames) {
            latestSpeeds.remove();
        }
        strain = Strain.of(rig.body().mesh(), nodes);
        summedSquash += strain.squash();
        summedVolumeLoss += strain.volumeLoss();
        insideOut = Math.max(insideOut, strain.insideOut());
        if (strain.squash() > deepest.squash()) {
            deepest = strain;
            deepestSeconds = seconds;
        }
    }

    /** Whether more time would change nothing: it rests, or has fallen through the floor. */
    boolean isDecided() {
        return sunkM > rig.sizeM() || (latestSpeeds.size() >= restFrames && speedMps() <= restSpeedMps());
    }

    Map<String, Double> series() {
        Map<String, Double> curves = JudgedCurves.of(latestSpeeds.isEmpty() ? List.of() : checks());
        curves.putAll(Map.of("squash", strain.squash(), "volumeLoss", strain.volumeLoss()));
        return curves;
    }

    Map<String, Double> metrics() {
        return Map.of(
                "deepestSquash",
                deepest.squash(),
                "volumeLossAtDeepest",
                deepest.volumeLoss(),
                "poissonRatio",
                shownPoissonRatio());
    }

    List<Check> checks() {
        Check squash = explained(
                Verdicts.atLeast("squash", deepest.squash(), SQUASH.in(limits) * rig.impactStrain())
                        .timeSeconds(deepestSeconds),
                "The body hardly squashed, though its modulus says that it should.",
                "Use a finer mesh: a few large tetrahedra are too stiff.");
        return List.of(
                explained(
                        Verdicts.atMost("ground", sunkM, DEPTH.in(limits) * rig.sizeM())
                                .unit("m"),
                        "The body sank into the floor.",
                        ENGINE_FIX),
                explained(
                        Verdicts.atMost("inside-out", insideOut, 0),
                        "Tetrahedra were pressed inside out.",
                        "Remesh thin tetrahedra, raise Young's modulus, or lower soft-drop.strain."),
                squash,
                Verdicts.onlyIf(squash.status() == Status.PASS, volume()),
                explained(
                        Verdicts.atMost("recovery", strain.distortion(), RECOVERY.in(limits)),
                        "The body did not get its shape back.",
                        "Raise Young's modulus, if it sags under its own weight."),
                explained(
                        Verdicts.atMost("rest", speedMps(), restSpeedMps()).unit("m/s"),
                        "The body was still moving when the time was up.",
                        "Look at the replay for rocking or jitter. " + ENGINE_FIX));
    }

    /** Under a vertical load, a solid loses (1 - 2 x its Poisson ratio) of its shortening in volume. Sideways waves cancel in the sums. */
    private double shownPoissonRatio() {
        return summedSquash > 0 ? (1 - summedVolumeLoss / summedSquash) / 2 : 0;
    }

    private Check volume() {
        double shown = shownPoissonRatio();
        double stated = rig.body().elasticity().poissonRatio();
        return explained(
                Verdicts.atMost("volume", Math.abs(shown - stated), POISSON.in(limits)),
                "The volume changed as for a Poisson ratio of " + Numbers.brief(shown) + ", and the material's is "
                        + Numbers.brief(stated) + ".",
                ENGINE_FIX);
    }

    private Check explained(Check.Builder check, String cause, String fix) {
        return Verdicts.explained(check.prim(rig.body().path()), cause, fix);
    }

    private double speedMps() {
        return Collections.max(latestSpeeds);
    }

    private double restSpeedMps() {
        return REST.in(limits) * rig.impactSpeedMps();
    }
}
