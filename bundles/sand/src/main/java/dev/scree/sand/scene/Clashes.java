package dev.scree.sand.scene;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PairList;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.Obstacles;
import java.util.List;
import java.util.Optional;

/** Finds the grains of a file that start inside an obstacle or each other. Messages count grains from 1. */
final class Clashes {
    /** In radii of the smaller grain. A settled bed stays far below it. */
    private static final double DEEP_OVERLAP = 0.5;

    private final ParticleList list;
    private final PeriodicBox box;

    Clashes(ParticleList list, PeriodicBox box) {
        this.list = list;
        this.box = box;
    }

    /** Throws an {@link InputException} if a grain lies wholly behind a wall, or in a sphere or a tool. */
    void requireOutside(Obstacles obstacles, List<Prop> props) {
        for (int grain = 0; grain < list.count(); grain++) {
            Vec3 given = list.position(grain);
            requireNearBox(grain, given);
            Vec3 center = new Vec3(box.wrap(0, given.x()), box.wrap(1, given.y()), box.wrap(2, given.z()));
            for (int obstacle = 0; obstacle < obstacles.count(); obstacle++) {
                double depth = -obstacles.clearance(obstacle, center);
                if (depth > list.radius(grain)) {
                    throw InputException.in(
                            list.file(),
                            "grain " + (grain + 1),
                            "its centre is " + Numbers.brief(depth) + " m behind the surface of "
                                    + props.get(obstacle).name(),
                            "Move it or the obstacle, and check that the file is in m and has the scene's axes");
                }
            }
        }
    }

    /** A grain that has just crossed a periodic face is wrapped. One that is farther out is in another unit or place. */
    private void requireNearBox(int grain, Vec3 given) {
        for (int axis = 0; axis < 3; axis++) {
            double period = box.periods().get(axis);
            double outside = Math.abs(given.get(axis) - box.origin().get(axis) - period / 2) - period / 2;
            if (box.repeats(axis) && outside > period) {
                throw InputException.in(
                        list.file(),
                        "grain " + (grain + 1),
                        "its " + "xyz".charAt(axis) + " is " + Numbers.brief(outside)
                                + " m outside a periodic box that is " + Numbers.brief(period) + " m wide",
                        "Check that the file is in m, or name the unit of each column, as in x_mm");
            }
        }
    }

    /**
     * A note on the first two grains that overlap deeply, if any do.
     *
     * @throws InputException if those two have one centre, since no force would ever part them
     */
    Optional<String> deepOverlap() {
        NeighborSearch search = new NeighborSearch(box);
        search.sort(list.spheres(), ParticleList.WIDTH, list.count(), 0);
        PairList touching = new PairList();
        // Grain by grain, since a file in the wrong unit has more touching pairs than memory holds.
        for (int rank = 0; rank < list.count(); rank++) {
            touching.clear();
            search.pairs(rank, rank + 1, touching);
            for (int pair = 0; pair < touching.size(); pair++) {
                int one = search.order()[rank];
                int other = search.order()[touching.second().get(pair)];
                double overlap = list.radius(one) + list.radius(other) - distance(one, other);
                if (overlap > DEEP_OVERLAP * Math.min(list.radius(one), list.radius(other))) {
                    return Optional.of(describe(Math.min(one, other), Math.max(one, other), overlap));
                }
            }
        }
        return Optional.empty();
    }

    private double distance(int one, int other) {
        Vec3 apart = list.position(one).minus(list.position(other));
        return new Vec3(box.nearest(0, apart.x()), box.nearest(1, apart.y()), box.nearest(2, apart.z())).length();
    }

    private String describe(int one, int other, double overlap) {
        String pair = "grains " + (one + 1) + " and " + (other + 1);
        if (distance(one, other) == 0) {
            throw InputException.in(list.file(), pair, "they have the same centre", "Remove one of them");
        }
        return "In " + list.file().getFileName() + ", " + pair + " overlap by " + Numbers.brief(overlap)
                + " m, and will fly apart. Check that the diameters are in the same unit as the positions.";
    }
}
