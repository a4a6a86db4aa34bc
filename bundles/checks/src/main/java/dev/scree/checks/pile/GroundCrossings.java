package dev.scree.checks.pile;

import dev.scree.api.check.Check;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Vec3;
import dev.scree.checks.Tunnelling;
import dev.scree.files.Numbers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Notices where each grain's centre sinks below the ground's level, which tells how it got there. */
final class GroundCrossings {
    private final Pile pile;
    private final BodyStates states;
    private final Vec3[] lastCenters;
    private final Map<String, Crossing> byGrain = new HashMap<>();

    /** @param through whether the ground was in its way */
    private record Crossing(double seconds, double speedMps, double thicknessM, boolean through) {}

    GroundCrossings(Pile pile, BodyStates states) {
        this.pile = pile;
        this.states = states;
        lastCenters = new Vec3[states.count()];
        Arrays.setAll(lastCenters, states::center);
    }

    /** Takes in the states, which have just been read. */
    void observe(double seconds) {
        double level = pile.ground().levelM();
        for (Pile.Member grain : pile.grains()) {
            Vec3 last = lastCenters[grain.index()];
            Vec3 center = states.center(grain.index());
            if (last.z() >= level && center.z() < level) {
                Vec3 place = last.plus(center.minus(last).times((last.z() - level) / (last.z() - center.z())));
                double speedMps = Math.max(
                        pile.impactSpeedMps(),
                        states.linearVelocity(grain.index()).length());
                boolean through = pile.ground().liesAcross(place);
                // A grain that a heavier one presses in does so slowly, and no shorter step would help it.
                boolean falls = -states.linearVelocity(grain.index()).z()
                        > Math.sqrt(2 * pile.gravityMps2() * grain.size().thicknessM());
                if (falls || !through) {
                    byGrain.put(
                            grain.body().path(),
                            new Crossing(seconds, speedMps, grain.size().thicknessM(), through));
                }
            }
            lastCenters[grain.index()] = center;
        }
    }

    /** The failure of a grain that has ended too low, with how it came to. */
    Check explain(Check failure) {
        Crossing crossing = byGrain.get(failure.prim());
        if (crossing == null) {
            return failure;
        }
        Check.Builder check = failure.toBuilder().timeSeconds(crossing.seconds);
        return crossing.through
                ? check.cause("A grain tunnelled: it is " + Numbers.brief(crossing.thicknessM)
                                + " m thick, and went through the ground at about " + Numbers.brief(crossing.speedMps)
                                + " m/s.")
                        .fix(Tunnelling.cure(crossing.thicknessM, crossing.speedMps) + ".")
                        .build()
                : check.cause("A grain went over the edge of the ground, and fell.")
                        .fix("Widen the ground, or give it walls.")
                        .build();
    }
}
