package dev.scree.checks.pile;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.checks.IntendedOverlaps;
import dev.scree.checks.WorstValue;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Convex;
import dev.scree.geometry.NearPairs;
import dev.scree.geometry.Penetration;
import dev.scree.geometry.ShapeOverlap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Measures how deep the file's own shapes are in each other and in the ground, whatever the engine believes. */
final class Overlaps {
    private final Pile pile;
    private final BodyStates states;
    private final List<Body> bodies;
    private final List<BodyOutline> outlines;
    private final List<Pose> planesFromWorld;
    private final ShapeOverlap meshes = new ShapeOverlap();

    private final Pose[] poses;
    private final NearPairs nearPairs;
    private final Set<BodyPair> passThrough;

    private final Odometers odometers;
    private final Map<Long, Look> lastLooks = new HashMap<>();

    /** Each grain's depth in the planes when it was last measured, less its odometer then. */
    private final double[] sunkLessTravelledM;

    /**
     * A pair's last measurement. The pair is no deeper now than it was then plus what both have travelled since.
     *
     * @param axis that of least overlap, which seldom changes, so that one look along it clears most pairs
     */
    private record Look(Vec3 axis, double mostDepthM, double travelledM) {}

    Overlaps(Pile pile, BodyStates states) {
        this.pile = pile;
        this.states = states;
        bodies = pile.scene().bodies();
        outlines = bodies.stream().map(BodyOutline::ofColliders).toList();
        planesFromWorld = bodies.stream()
                .flatMap(body -> body.colliders().stream()
                        .filter(collider -> collider.shape() instanceof Shape.Plane)
                        .map(collider -> body.pose().times(collider.pose()).inverse()))
                .toList();
        poses = bodies.stream().map(Body::pose).toArray(Pose[]::new);
        double[] radii = new double[bodies.size()];
        Arrays.setAll(
                radii,
                body -> outlines.get(body).isEmpty()
                        ? -1
                        : outlines.get(body).farthestFrom(bodies.get(body).centerOfMassM()));
        nearPairs = new NearPairs(radii);
        odometers = new Odometers(states, radii);
        sunkLessTravelledM = new double[states.count()];
        Arrays.fill(sunkLessTravelledM, Double.POSITIVE_INFINITY);
        passThrough = IntendedOverlaps.passThrough(pile.scene());
    }

    /** Raises {@code worst} to the deepest overlap of this moment, in m. */
    void deepen(WorstValue worst, double seconds) {
        odometers.update();
        Arrays.setAll(poses, body -> states.pose(body, bodies.get(body)));
        for (Pile.Member grain : pile.grains()) {
            double travelledM = odometers.travelledM(grain.index());
            if (sunkLessTravelledM[grain.index()] + travelledM > worst.value()) {
                double sunkM = Double.NEGATIVE_INFINITY;
                for (Pose fromWorld : planesFromWorld) {
                    sunkM = Math.max(sunkM, -grain.outline().lowest(fromWorld.times(poses[grain.index()])));
                }
                sunkLessTravelledM[grain.index()] = sunkM - travelledM;
                worst.offer(sunkM, grain.body().path(), seconds);
            }
        }
        forEachTouchingPair((first, second) -> worst.offer(
                depth(first, second, worst.value()),
                bodies.get(isGrain(first) ? first : second).path(),
                seconds));
    }

    /** A grain whose centre lies within another body. */
    record Swallowed(Body inner, Body outer, double depthM) {}

    /** The deepest such case at the moment last measured. */
    Optional<Swallowed> swallowed() {
        List<Swallowed> found = new ArrayList<>();
        forEachTouchingPair((first, second) -> {
            found.add(new Swallowed(bodies.get(second), bodies.get(first), depthOfCenter(first, second)));
            found.add(new Swallowed(bodies.get(first), bodies.get(second), depthOfCenter(second, first)));
        });
        return found.stream().filter(each -> each.depthM > 0).max(Comparator.comparingDouble(Swallowed::depthM));
    }

    private void forEachTouchingPair(NearPairs.Visitor visitor) {
        nearPairs.forEach(states.centersM(), (first, second) -> {
            if ((isGrain(first) || isGrain(second))
                    && (passThrough.isEmpty() || !passThrough.contains(new BodyPair(first, second)))) {
                visitor.visit(first, second);
            }
        });
    }

    private boolean isGrain(int body) {
        return Pile.isGrain(bodies.get(body));
    }

    /** The outline of a concave mesh is its hull, which overlaps whatever lies in its hollows. */
    private boolean isConvex(int body) {
        for (Collider collider : bodies.get(body).colliders()) {
            if (collider.shape() instanceof Shape.Mesh) {
                return false;
            }
        }
        return true;
    }

    /** The pair's depth if it exceeds the floor; otherwise some value that does not. */
    private double depth(int first, int second, double floor) {
        Long key = (long) first * bodies.size() + second;
        Look last = lastLooks.get(key);
        double travelledM = odometers.travelledM(first) + odometers.travelledM(second);
        if (last != null && last.mostDepthM() + travelledM - last.travelledM() <= floor) {
            return 0;
        }
        Vec3 axis = last != null ? last.axis() : between(first, second);
        double deepest = Double.NEGATIVE_INFINITY;
        for (Convex part : outlines.get(first).parts()) {
            for (Convex other : outlines.get(second).parts()) {
                double depth = Penetration.along(part, poses[first], other, poses[second], axis);
                if (depth > floor) {
                    // An axis with room to spare clears the pair for more frames than one that only just does.
                    Penetration found =
                            Penetration.deeperThan(floor / 2, part, poses[first], other, poses[second], axis);
                    axis = found.axis();
                    depth = found.depth();
                }
                deepest = Math.max(deepest, depth);
            }
        }
        if (deepest > floor && !(isConvex(first) && isConvex(second))) {
            deepest = meshes.depth(bodies.get(first), poses[first], bodies.get(second), poses[second]);
        }
        lastLooks.put(key, new Look(axis, deepest, travelledM));
        return Math.max(0, deepest);
    }

    /** The centre of a compound or concave body may lie outside it, where others belong. */
    private double depthOfCenter(int outer, int inner) {
        if (!isGrain(inner)
                || !isConvex(inner)
                || !isConvex(outer)
                || outlines.get(inner).parts().size() > 1) {
            return 0;
        }
        Convex center = Convex.point(states.center(inner));
        return outlines.get(outer).parts().stream()
                .mapToDouble(part -> Penetration.of(part, poses[outer], center, Pose.IDENTITY, between(outer, inner))
                        .depth())
                .max()
                .orElseThrow();
    }

    private Vec3 between(int first, int second) {
        Vec3 line = states.center(second).minus(states.center(first));
        return line.length() > 0 ? line.normalized() : Vec3.UNIT_Z;
    }
}
