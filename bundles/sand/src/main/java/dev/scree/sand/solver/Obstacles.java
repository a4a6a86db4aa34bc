package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.particles.NeighborSearch;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Where the obstacles are, and the impulse that each has taken from the grains. */
public final class Obstacles {
    private List<Obstacle> all;
    private final double[] positions;
    /** Where they were when the pairs were listed. */
    private final double[] anchors;

    private final double[] velocities;
    private final double[] impulses;

    Obstacles(List<Obstacle> all) {
        this.all = all;
        positions = new double[3 * all.size()];
        velocities = new double[positions.length];
        impulses = new double[positions.length];
        for (int index = 0; index < all.size(); index++) {
            SphereArray.put(positions, 3 * index, all.get(index).origin());
        }
        anchors = positions.clone();
    }

    public int count() {
        return all.size();
    }

    public Vec3 position(int index) {
        return Vec3.from(positions, 3 * index);
    }

    /** The sum of force times time since the start, in N s. */
    public Vec3 impulse(int index) {
        return Vec3.from(impulses, 3 * index);
    }

    /** The height of a point above an obstacle's surface. */
    public double clearance(int index, Vec3 point) {
        double[] probe = new double[3];
        SphereArray.put(probe, 0, point.minus(position(index)));
        return all.get(index).surface().probe(probe);
    }

    /** The same obstacles with other values. They stay where they have come to. */
    void replace(List<Obstacle> changed) {
        if (changed.size() != all.size()) {
            throw new IllegalArgumentException("the number of obstacles cannot change");
        }
        all = changed;
    }

    /** Moves them through one step, and returns whether one has gone more than {@code slack} from its anchor. */
    boolean move(double now, double stepSeconds, double slack) {
        boolean strayed = false;
        for (int index = 0; index < all.size(); index++) {
            SphereArray.put(velocities, 3 * index, all.get(index).velocityAt(now + stepSeconds / 2));
            double squared = 0;
            for (int at = 3 * index; at < 3 * index + 3; at++) {
                positions[at] += stepSeconds * velocities[at];
                squared += (positions[at] - anchors[at]) * (positions[at] - anchors[at]);
            }
            strayed |= squared > slack * slack;
        }
        return strayed;
    }

    void anchor() {
        System.arraycopy(positions, 0, anchors, 0, positions.length);
    }

    /** The gap between a sphere of a {@link NeighborSearch} and an obstacle at its anchor. */
    double anchoredGap(int index, double[] spheres, int slot, double[] scratch) {
        int at = NeighborSearch.WIDTH * slot;
        return height(index, anchors, spheres, at, scratch) - spheres[at + SphereArray.RADIUS];
    }

    /** Makes a ghost that stands in for an obstacle: a sphere of the grain's size, just under the nearest point. */
    void impersonate(int index, SphereArray grains, int slot, int ghost, double[] normal) {
        double[] state = grains.state;
        int at = SphereArray.WIDTH * slot;
        double radius = state[at + SphereArray.RADIUS];
        // A grain that is deep inside would find the ghost in front of it, and be pushed further in.
        double distance = Math.max(height(index, positions, state, at, normal), -radius / 2) + radius;
        for (int axis = 0; axis < 3; axis++) {
            state[SphereArray.WIDTH * ghost + axis] = state[at + axis] - distance * normal[axis];
            state[SphereArray.WIDTH * ghost + SphereArray.VELOCITY + axis] = velocities[3 * index + axis];
        }
        grains.clearLoad(ghost);
    }

    /** Sets what {@link #impersonate} leaves alone. */
    void prepareGhost(int index, SphereArray grains, int slot, int ghost) {
        int at = SphereArray.WIDTH * ghost;
        Arrays.fill(grains.state, at, at + SphereArray.WIDTH, 0);
        grains.state[at + SphereArray.RADIUS] = grains.radius(slot);
        grains.state[at + SphereArray.CURVATURE] = all.get(index).surface().curvature();
        grains.state[at + SphereArray.KIND] = all.get(index).kind();
    }

    /** Adds a block's forces over one step, and clears them. */
    void absorb(double[] forces, double stepSeconds) {
        for (int at = 0; at < impulses.length; at++) {
            impulses[at] += stepSeconds * forces[at];
            forces[at] = 0;
        }
    }

    private double height(int index, double[] origins, double[] spheres, int at, double[] normal) {
        normal[0] = spheres[at] - origins[3 * index];
        normal[1] = spheres[at + 1] - origins[3 * index + 1];
        normal[2] = spheres[at + 2] - origins[3 * index + 2];
        return all.get(index).surface().probe(normal);
    }

    void save(DataOutput out) throws IOException {
        for (double[] values : List.of(positions, anchors, impulses)) {
            CheckpointArrays.write(out, values, values.length);
        }
    }

    void restore(DataInput in) throws IOException {
        for (double[] values : List.of(positions, anchors, impulses)) {
            CheckpointArrays.read(in, values, values.length);
        }
    }
}
