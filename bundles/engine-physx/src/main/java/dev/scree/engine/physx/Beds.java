package dev.scree.engine.physx;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodyOutline;
import dev.scree.support.scene.SceneMeasure;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a settled bed or heap asks of the solver, which passes a load down about one contact an iteration. With
 * too few, the bed creeps and its grains give way.
 */
final class Beds {
    private static final int FEWEST_BODIES = 32;
    private static final int SAMPLES = 32;
    private static final double ITERATIONS_A_LAYER = 10;
    private static final int MOST_ITERATIONS = 200;

    /** Lets balls that only just touch count as neighbours. */
    private static final double REACH = 1.02;

    private Beds() {}

    /** Zero unless many bodies, of this median size, start at rest and mostly within reach of one another. */
    static int iterations(Scene scene, double sizeM) {
        List<Body> loose = scene.bodies().stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC
                        && !body.colliders().isEmpty())
                .toList();
        if (SceneMeasure.looseCount(scene) < FEWEST_BODIES
                || loose.isEmpty()
                || scene.gravityMps2().length() == 0
                || loose.stream().anyMatch(body -> body.linearVelocityMps().length() > 0)) {
            return 0;
        }
        List<Vec3> centers = loose.stream()
                .map(body -> body.pose().transform(body.centerOfMassM()))
                .toList();
        long touching = IntStream.range(0, SAMPLES)
                .map(sample -> sample * loose.size() / SAMPLES)
                .filter(index -> {
                    int nearest = nearest(centers, index);
                    return centers.get(nearest).minus(centers.get(index)).length()
                            < REACH * (BodyOutline.radiusM(loose.get(index)) + BodyOutline.radiusM(loose.get(nearest)));
                })
                .count();
        if (2 * touching <= SAMPLES) {
            return 0;
        }
        Vec3 down = scene.gravityMps2().times(1 / scene.gravityMps2().length());
        DoubleSummaryStatistics depths = centers.stream().mapToDouble(down::dot).summaryStatistics();
        double layers = 1 + (depths.getMax() - depths.getMin()) / sizeM;
        return (int) Math.min(MOST_ITERATIONS, Math.round(ITERATIONS_A_LAYER * layers));
    }

    private static int nearest(List<Vec3> centers, int to) {
        int nearest = to;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < centers.size(); index++) {
            double distance = centers.get(index).minus(centers.get(to)).length();
            if (index != to && distance < least) {
                nearest = index;
                least = distance;
            }
        }
        return nearest;
    }
}
