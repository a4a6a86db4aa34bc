package dev.scree.bulk.lab;

import dev.scree.api.math.Vec3;
import dev.scree.bulk.pour.Chute;
import dev.scree.bulk.pour.GrainUnits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Stacks grains clear of each other, as thinly as the rate of a pour asks and the chute's speed allows. */
final class Stack {
    private static final int TRIES = 8;
    private static final double CLEARANCE = 1.04;

    /** A grain may fill a gap this many sizes under the last one. */
    private static final double BACKFILL = 3;

    private final PourRig rig;
    private final SplittableRandom random;
    private final List<Ball> top = new ArrayList<>();
    private double floorM;

    private record Ball(Vec3 center, double radiusM) {}

    Stack(PourRig rig, SplittableRandom random) {
        this.rig = rig;
        this.random = random;
    }

    /** Where the next grain's origin goes. */
    Vec3 add(double volumeM3, double radiusM) {
        double clearM = CLEARANCE * radiusM;
        Vec3 best = lowestFree(rig.feedPoint(random, clearM), clearM);
        for (int tried = 1; tried < TRIES && best.z() > floorM + clearM; tried++) {
            Vec3 other = lowestFree(rig.feedPoint(random, clearM), clearM);
            best = other.z() < best.z() ? other : best;
        }
        top.add(new Ball(best, clearM));
        GrainUnits units = rig.units();
        floorM = Math.max(
                floorM + Chute.SPEED * units.speedMps() * volumeM3 / rig.feedM3ps(),
                best.z() - clearM - BACKFILL * units.sizeM());
        top.removeIf(ball -> ball.center().z() + ball.radiusM() < floorM);
        return best;
    }

    private Vec3 lowestFree(Vec3 place, double radiusM) {
        List<double[]> blocked = new ArrayList<>();
        for (Ball ball : top) {
            double x = ball.center().x() - place.x();
            double y = ball.center().y() - place.y();
            double apart = ball.radiusM() + radiusM;
            double squared = apart * apart - x * x - y * y;
            if (squared > 0) {
                blocked.add(new double[] {
                    ball.center().z() - Math.sqrt(squared), ball.center().z() + Math.sqrt(squared)
                });
            }
        }
        blocked.sort(Comparator.comparingDouble(span -> span[0]));
        double z = floorM + radiusM;
        for (double[] span : blocked) {
            z = span[0] < z ? Math.max(z, span[1]) : z;
        }
        return new Vec3(place.x(), place.y(), z);
    }
}
