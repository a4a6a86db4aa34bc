package dev.scree.mujoco;

import java.util.Arrays;
import java.util.List;

/**
 * A compiled MJCF model and its state. Bodies and geoms are numbered in the order of the document, and body 0 is the
 * world. One thread uses it at a time; after {@link #close()}, every method throws {@link IllegalStateException}.
 */
public final class MujocoWorld implements AutoCloseable {
    /** The numbers of one body's state: centre of mass, rotation as w, x, y, z, linear and angular velocity. */
    public static final int STATE_SIZE = 13;

    /** The numbers of one pair of materials: static friction, dynamic friction, restitution, rolling resistance. */
    public static final int PAIR_SIZE = 4;

    /** The numbers of one facet: its normal, then for each edge its outward direction and how far normals may lean. */
    public static final int FACET_SIZE = 15;

    private static final int VELOCITY_SIZE = 6;
    private static final int POSE_SIZE = 7;
    private static final int BODY_SIZE = 6;
    private static final List<Health> HEALTH_BY_CODE = List.of(Health.values());

    private long handle;

    /**
     * Compiles a model. A mesh without a name is called {@code mesh} and its index, and loads much faster.
     *
     * @throws MujocoException if MuJoCo refuses it
     */
    public MujocoWorld(String mjcf) {
        try {
            handle = Shim.open(mjcf);
        } catch (RuntimeException e) {
            throw new MujocoException(e);
        }
    }

    MujocoWorld(long handle) {
        this.handle = handle;
    }

    /** -1 if there is none. */
    public int bodyNamed(String name) {
        return Shim.idOf(handle(), true, MujocoFile.bytes(name));
    }

    /** -1 if there is none. */
    public int jointNamed(String name) {
        return Shim.idOf(handle(), false, MujocoFile.bytes(name));
    }

    /** Before the first step, puts a body at a pose by the free joint that it is welded to. Returns that, or else -1. */
    public int startAt(int body, double[] pose) {
        require(pose.length == POSE_SIZE, "a pose has the wrong length");
        return Shim.startAt(handle(), body, pose);
    }

    /** The same for a hinge or a slide. */
    public void startJointAt(int joint, double position) {
        Shim.startJointAt(handle(), joint, position);
    }

    /** Takes each step with {@code mj_step}, under this gravity, and holds all joints still but these and those that are tied to them. */
    public void useOwnStep(int[] freeJoints, double[] gravity, boolean contacts) {
        require(gravity.length == 3, "gravity has the wrong length");
        Shim.useOwnStep(handle(), freeJoints, freeJoints.length, gravity, contacts);
    }

    /**
     * Replaces MuJoCo's rule for combining materials with a table.
     *
     * @param geomMaterials each geom's row and column in the table
     * @param pairs a square table, row by row, of {@link #PAIR_SIZE} numbers an entry
     * @param stickSpeed the slip below which static friction applies
     */
    public void setMaterials(int[] geomMaterials, double[] pairs, double stickSpeed) {
        int count = (int) Math.sqrt((double) pairs.length / PAIR_SIZE);
        require(
                Arrays.stream(geomMaterials).allMatch(material -> material >= 0 && material < count),
                "a material is not in the table");
        Shim.setMaterials(handle(), geomMaterials, geomMaterials.length, pairs, count, stickSpeed);
    }

    /** Marks a geom as one triangle of a mesh, in its body's frame, so that nothing catches on the seams. */
    public void addFacet(int geom, double[] facet) {
        require(facet.length == FACET_SIZE, "a facet has the wrong length");
        Shim.addFacet(handle(), geom, facet);
    }

    /**
     * Makes contacts and limits rigid, with restitution and Coulomb friction. The model must use elliptic cones.
     *
     * @param slop the depth at which a contact rests, as a share of the thinner geom
     * @param bounceSpeed the closing speed below which nothing rebounds
     * @param acceleration gravity, or what stands for it, which bounds the push out of an overlap
     * @param softest the most that a contact may yield, as acceleration over force
     */
    public void useRigidContacts(double slop, double bounceSpeed, double acceleration, double softest) {
        Shim.useRigidContacts(handle(), slop, bounceSpeed, acceleration, softest);
    }

    /**
     * Takes more steps in a frame in which something moves fast.
     *
     * @param travel the share of its own extent that a geom may cover in one step
     * @param thinnest the least that an extent counts as
     * @param thickest the most that an extent counts as
     */
    public void adaptSteps(double travel, double thinnest, double thickest) {
        Shim.adaptSteps(handle(), travel, thinnest, thickest);
    }

    /** Starts from the model's first keyframe, if it has one, and takes each step with {@code mj_step} at the model's own length. */
    public void useStockStep() {
        Shim.useStockStep(handle());
    }

    /** Solves each step by Newton's method, or by conjugate gradients while an island has more constraint rows than this. */
    public void limitNewton(int rows) {
        Shim.limitNewton(handle(), rows);
    }

    /** Makes a free body keep the velocity that it was last given. */
    public void makeKinematic(int body) {
        Shim.makeKinematic(handle(), body);
    }

    /** Sets the linear and then the angular velocity, in world axes, as nearly as the body's joints allow. */
    public void setVelocity(int body, double[] velocity) {
        require(velocity.length == VELOCITY_SIZE, "a velocity has the wrong length");
        Shim.setVelocity(handle(), body, velocity);
    }

    /** Adds a force through a body's centre of mass and then a torque, in world axes, for the next frame. */
    public void push(int body, double[] load) {
        require(load.length == VELOCITY_SIZE, "a load has the wrong length");
        Shim.push(handle(), body, load);
    }

    /** Sets the controls of the servos on a hinge or a slide so that they aim at this state. */
    public void aim(int joint, double position, double velocity) {
        Shim.aim(handle(), joint, position, velocity);
    }

    /** Clamps the speed of a hinge or a slide after each step. */
    public void limitSpeed(int joint, double most) {
        Shim.limitSpeed(handle(), joint, most);
    }

    /** Moves a free body to a position and a rotation as w, x, y, z. It keeps its velocities in world axes. */
    public void place(int body, double[] pose) {
        require(pose.length == POSE_SIZE, "a pose has the wrong length");
        Shim.place(handle(), body, pose);
    }

    /** The position and speed of a hinge or a slide, and the effort of the actuators on it. */
    public double[] joint(int joint) {
        double[] state = new double[3];
        Shim.readJoint(handle(), joint, state);
        return state;
    }

    /** The x, y and z of the contact force on each body in the last step. */
    public double[] contactLoads() {
        double[] forces = new double[3 * bodyCount()];
        Shim.readContactLoads(handle(), forces);
        return forces;
    }

    /** Lays level sand under every body that moves. */
    public void laySand(double stiffness, double friction, double density, double surface, double leastYield) {
        Shim.laySand(handle(), stiffness, friction, density, surface, leastYield);
    }

    /** For each body, the sand's force on it in the last step, and its sinkage. */
    public double[] sandReactions() {
        double[] reactions = new double[4 * bodyCount()];
        Shim.readSand(handle(), reactions);
        return reactions;
    }

    /**
     * Runs one frame in equal steps, and stops at the first that is not sound.
     *
     * @throws MujocoException on an error inside MuJoCo, after which the world can only be closed
     */
    public Health advance(double seconds, int fewestSteps) {
        long world = handle();
        try {
            return HEALTH_BY_CODE.get(Shim.advance(world, seconds, fewestSteps));
        } catch (RuntimeException e) {
            throw new MujocoException(e);
        }
    }

    public long stepCount() {
        return Shim.stepCount(handle());
    }

    public double shortestStepSeconds() {
        return Shim.shortestStep(handle());
    }

    public int bodyCount() {
        return Shim.bodyCount(handle());
    }

    /** Writes {@link #STATE_SIZE} numbers for each body, in world axes. */
    public void readStates(double[] states) {
        require(states.length == STATE_SIZE * bodyCount(), "the states have the wrong length");
        Shim.readStates(handle(), states);
    }

    public CompiledBody body(int body) {
        double[] values = new double[BODY_SIZE];
        Shim.readBody(handle(), body, values);
        return new CompiledBody(values[0], values[1], values[2], values[3], (int) values[4], (int) values[5]);
    }

    /** The x, y and z of each vertex of a mesh geom's hull, in its body's frame; none for another kind of geom. */
    public double[] hull(int geom) {
        int count = Shim.readHull(handle(), geom, new double[0], 0);
        double[] points = new double[3 * count];
        Shim.readHull(handle(), geom, points, count);
        return points;
    }

    @Override
    public void close() {
        if (handle != 0) {
            Shim.close(handle);
            handle = 0;
        }
    }

    private long handle() {
        if (handle == 0) {
            throw new IllegalStateException("the MuJoCo world is closed");
        }
        return handle;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** What MuJoCo's warning counters say. A world that is not sound stays so. */
    public enum Health {
        SOUND,
        BLOWN_UP,
        /** Contacts or constraints were dropped. */
        OUT_OF_ROOM
    }

    /** A body as MuJoCo holds it, with its principal moments of inertia. */
    public record CompiledBody(
            double mass, double inertiaX, double inertiaY, double inertiaZ, int firstGeom, int geomCount) {}
}
