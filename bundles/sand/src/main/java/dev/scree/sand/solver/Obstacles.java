package dev.scree.sand.solver;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the obstacles are, and the impulse that each has taken from the grains. As a grain's partner, an obstacle is the
 * complement of its index, to which each further touch of a mesh adds {@link #TOUCH_STRIDE}.
 */
public final class Obstacles {
    static final int TOUCH_STRIDE = 1024;

    /** A force and a torque about the obstacle's position. */
    static final int WRENCH = 6;

    /** A stance is a position, the directions of three axes, a velocity and a spin. */
    private static final int STANCE = 18;

    private static final int VELOCITY = 12;
    private static final int SPIN = 15;

    final double[] stances;

    /** The stances when the pairs were listed. */
    final double[] anchors;

    /** Of the last sweep. */
    final double[] wrenches;

    private List<Obstacle> all;
    private final Quat[] rotations;
    private final Quat[] anchorRotations;
    private final double[] impulses;

    Obstacles(List<Obstacle> all) {
        this.all = all;
        stances = new double[STANCE * all.size()];
        wrenches = new double[WRENCH * all.size()];
        impulses = new double[wrenches.length];
        rotations = all.stream().map(each -> each.origin().rotation()).toArray(Quat[]::new);
        for (int index = 0; index < all.size(); index++) {
            SphereArray.put(stances, STANCE * index, all.get(index).origin().position());
            setAxes(stances, index, rotations[index]);
        }
        anchors = stances.clone();
        anchorRotations = rotations.clone();
    }

    public int count() {
        return all.size();
    }

    public Pose pose(int index) {
        return new Pose(Vec3.from(stances, STANCE * index), rotations[index]);
    }

    /** The sum of force times time since the start, in N s. */
    public Vec3 impulse(int index) {
        return Vec3.from(impulses, WRENCH * index);
    }

    /** The same of the torque about its position. */
    public Vec3 angularImpulse(int index) {
        return Vec3.from(impulses, WRENCH * index + 3);
    }

    /** The height of a point above an obstacle's surface. */
    public double clearance(int index, Vec3 point) {
        return surface(index).nearest(within(stances, index, point)).height();
    }

    ObstacleSurface surface(int index) {
        return all.get(index).surface();
    }

    /** The same obstacles with other values. They stay where they have come to. */
    void replace(List<Obstacle> changed) {
        if (changed.size() != all.size()) {
            throw new IllegalArgumentException("the number of obstacles cannot change");
        }
        all = changed;
    }

    /** Moves them through one step, and returns whether a point of one has gone more than {@code slack} from its anchor. */
    boolean move(double now, double seconds, Vec3 gravity, double slack) {
        boolean strayed = false;
        for (int index = 0; index < all.size(); index++) {
            if (!all.get(index).legs().isEmpty() || all.get(index).body() != null) {
                moveOne(index, now, seconds, gravity);
                strayed |= wayFromAnchor(index) > slack;
            }
        }
        return strayed;
    }

    private void moveOne(int index, double now, double seconds, Vec3 gravity) {
        int at = STANCE * index;
        double[] motion = all.get(index).drive(now, seconds);
        FreeBody body = all.get(index).body();
        if (body != null) {
            body.move(
                    motion,
                    Arrays.copyOfRange(stances, at + VELOCITY, at + STANCE),
                    Arrays.copyOfRange(wrenches, WRENCH * index, WRENCH * (index + 1)),
                    rotations[index],
                    gravity,
                    now,
                    seconds);
        }
        if (!Double.isFinite(Arrays.stream(motion).sum())) {
            throw new EngineException(
                    EngineException.Kind.BLOW_UP,
                    "The motion blew up at " + Numbers.brief(now)
                            + " s: a tool no longer has a finite speed. Make it heavier, or use a shorter time step.");
        }
        System.arraycopy(motion, 0, stances, at + VELOCITY, motion.length);
        SphereArray.put(
                stances, at, Vec3.from(stances, at).plus(Vec3.from(motion, 0).times(seconds)));
        Vec3 spin = Vec3.from(motion, 3);
        if (spin.length() > 0) {
            rotations[index] = Quat.about(spin, spin.length() * seconds)
                    .times(rotations[index])
                    .normalized();
            setAxes(stances, index, rotations[index]);
        }
    }

    private double wayFromAnchor(int index) {
        Quat turn = rotations[index].times(anchorRotations[index].inverse());
        return Vec3.from(stances, STANCE * index)
                        .minus(Vec3.from(anchors, STANCE * index))
                        .length()
                + 2
                        * new Vec3(turn.x(), turn.y(), turn.z()).length()
                        * surface(index).reach();
    }

    /** A bound on the speed of any point of any of them. */
    double topSpeed() {
        return IntStream.range(0, all.size())
                .mapToDouble(
                        index -> Vec3.from(stances, STANCE * index + VELOCITY).length()
                                + Vec3.from(stances, STANCE * index + SPIN).length()
                                        * surface(index).reach())
                .max()
                .orElse(0);
    }

    void anchor() {
        System.arraycopy(stances, 0, anchors, 0, stances.length);
        System.arraycopy(rotations, 0, anchorRotations, 0, rotations.length);
    }

    /** Whether a point is within a distance of an obstacle at its anchor. */
    boolean isNear(int index, Vec3 point, double distance) {
        for (Touch touch : surface(index).touches(within(anchors, index, point), distance)) {
            if (touch != null && touch.height() < distance) {
                return true;
            }
        }
        return false;
    }

    /**
     * Makes the ghosts that stand in for an obstacle, one for each touch: spheres of the grain's size, just under the
     * nearest points.
     */
    void impersonate(int index, SphereArray grains, int slot, int firstGhost, double rupture) {
        int at = STANCE * index;
        Vec3 center = grains.position(slot);
        double radius = grains.radius(slot);
        double within = radius * (1 + 2 * rupture);
        int ghost = firstGhost;
        for (Touch found : surface(index).touches(within(stances, index, center), within)) {
            Touch touch = found != null ? found : new Touch(Vec3.UNIT_Z, 2 * within);
            // A grain that is deep inside would find the ghost in front of it, and be pushed further in.
            double distance = Math.max(touch.height(), -radius / 2) + radius;
            Vec3 place = center.minus(rotations[index].rotate(touch.normal()).times(distance));
            Vec3 spin = Vec3.from(stances, at + SPIN);
            SphereArray.put(grains.state, SphereArray.WIDTH * ghost, place);
            grains.setVelocity(
                    ghost,
                    Vec3.from(stances, at + VELOCITY).plus(spin.cross(place.minus(Vec3.from(stances, at)))),
                    spin);
            grains.clearLoad(ghost++);
        }
    }

    /** Sets what {@link #impersonate} leaves alone. */
    void prepareGhost(int index, SphereArray grains, int slot, int ghost) {
        int at = SphereArray.WIDTH * ghost;
        Arrays.fill(grains.state, at, at + SphereArray.WIDTH, 0);
        grains.state[at + SphereArray.RADIUS] = grains.radius(slot);
        grains.state[at + SphereArray.CURVATURE] = surface(index).curvature();
        grains.state[at + SphereArray.KIND] = all.get(index).kind();
    }

    /** Adds a ghost's load to its obstacle's among some wrenches. */
    void addLoad(int index, SphereArray grains, int ghost, double[] sums) {
        Vec3 force = Vec3.from(grains.state, SphereArray.WIDTH * ghost + SphereArray.FORCE);
        Vec3 torque = Vec3.from(grains.state, SphereArray.WIDTH * ghost + SphereArray.TORQUE)
                .plus(grains.position(ghost)
                        .minus(Vec3.from(stances, STANCE * index))
                        .cross(force));
        for (int axis = 0; axis < 3; axis++) {
            sums[WRENCH * index + axis] += force.get(axis);
            sums[WRENCH * index + 3 + axis] += torque.get(axis);
        }
    }

    /** Adds the last sweep's wrenches over its step. */
    void absorb(double seconds) {
        for (int at = 0; at < impulses.length; at++) {
            impulses[at] += seconds * wrenches[at];
        }
    }

    private static Vec3 within(double[] frames, int index, Vec3 point) {
        int at = STANCE * index;
        Vec3 offset = point.minus(Vec3.from(frames, at));
        return new Vec3(
                offset.dot(Vec3.from(frames, at + 3)),
                offset.dot(Vec3.from(frames, at + 6)),
                offset.dot(Vec3.from(frames, at + 9)));
    }

    private static void setAxes(double[] frames, int index, Quat rotation) {
        SphereArray.put(frames, STANCE * index + 3, rotation.rotate(Vec3.UNIT_X));
        SphereArray.put(frames, STANCE * index + 6, rotation.rotate(Vec3.UNIT_Y));
        SphereArray.put(frames, STANCE * index + 9, rotation.rotate(Vec3.UNIT_Z));
    }

    /** The position, anchor and impulse of each, and then the rest of each tool. */
    void save(DataOutput out) throws IOException {
        for (Run run : savedRuns()) {
            for (int at = run.from; at < run.to; at++) {
                out.writeDouble(run.values[at]);
            }
        }
        for (int index : tools()) {
            CheckpointArrays.write(out, rotations[index]);
            CheckpointArrays.write(out, anchorRotations[index]);
        }
    }

    void restore(DataInput in) throws IOException {
        for (Run run : savedRuns()) {
            for (int at = run.from; at < run.to; at++) {
                run.values[at] = in.readDouble();
            }
        }
        for (int index : tools()) {
            rotations[index] = CheckpointArrays.readQuat(in);
            anchorRotations[index] = CheckpointArrays.readQuat(in);
            setAxes(stances, index, rotations[index]);
            setAxes(anchors, index, anchorRotations[index]);
        }
    }

    /** A part of an array. */
    @SuppressWarnings("ArrayRecordComponent") // It is a view, and is never compared.
    private record Run(double[] values, int from, int to) {}

    private List<Run> savedRuns() {
        List<Run> runs = new ArrayList<>();
        for (double[] values : List.of(stances, anchors, impulses)) {
            for (int index = 0; index < all.size(); index++) {
                int from = index * (values.length / all.size());
                runs.add(new Run(values, from, from + 3));
            }
        }
        for (int index : tools()) {
            runs.add(new Run(stances, STANCE * index + VELOCITY, STANCE * (index + 1)));
            runs.add(new Run(wrenches, WRENCH * index, WRENCH * (index + 1)));
            runs.add(new Run(impulses, WRENCH * index + 3, WRENCH * (index + 1)));
        }
        return runs;
    }

    private int[] tools() {
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).tool())
                .toArray();
    }
}
