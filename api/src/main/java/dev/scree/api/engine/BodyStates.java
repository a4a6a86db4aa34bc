package dev.scree.api.engine;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;

/**
 * Where every body of a scene is and how it moves, static bodies included, in world axes. The arrays are live and
 * reused from read to read: engines write into them and callers read them.
 */
public final class BodyStates {
    private final double[] centers;
    private final double[] rotations;
    private final double[] linearVelocities;
    private final double[] angularVelocities;
    private final boolean[] awake;

    /** The state of a scene at its start. */
    public BodyStates(Scene scene) {
        int count = scene.bodies().size();
        centers = new double[3 * count];
        rotations = new double[4 * count];
        linearVelocities = new double[3 * count];
        angularVelocities = new double[3 * count];
        awake = new boolean[count];
        for (int index = 0; index < count; index++) {
            Body body = scene.bodies().get(index);
            put(centers, index, body.pose().transform(body.centerOfMassM()));
            put(linearVelocities, index, body.linearVelocityMps());
            put(angularVelocities, index, body.angularVelocityRadps());
            Quat rotation = body.pose().rotation();
            rotations[4 * index] = rotation.x();
            rotations[4 * index + 1] = rotation.y();
            rotations[4 * index + 2] = rotation.z();
            rotations[4 * index + 3] = rotation.w();
            awake[index] = body.motion() != Body.Motion.STATIC;
        }
    }

    private static void put(double[] flat, int index, Vec3 value) {
        flat[3 * index] = value.x();
        flat[3 * index + 1] = value.y();
        flat[3 * index + 2] = value.z();
    }

    public int count() {
        return awake.length;
    }

    /** Each centre of mass as x, y, z. */
    public double[] centersM() {
        return centers;
    }

    /** The rotation of each body's own frame (not of its principal axes) as x, y, z, w. */
    public double[] rotations() {
        return rotations;
    }

    /** The velocity of each centre of mass as x, y, z. */
    public double[] linearVelocitiesMps() {
        return linearVelocities;
    }

    /** Each angular velocity as x, y, z. */
    public double[] angularVelocitiesRadps() {
        return angularVelocities;
    }

    /** False for a body that is static, or that the engine has put to sleep. */
    public boolean[] awake() {
        return awake;
    }

    public Vec3 center(int body) {
        return Vec3.from(centers, 3 * body);
    }

    public Quat rotation(int body) {
        return new Quat(rotations[4 * body], rotations[4 * body + 1], rotations[4 * body + 2], rotations[4 * body + 3]);
    }

    public Vec3 linearVelocity(int body) {
        return Vec3.from(linearVelocities, 3 * body);
    }

    public Vec3 angularVelocity(int body) {
        return Vec3.from(angularVelocities, 3 * body);
    }

    /** The pose of the frame of the body at {@code index}, which is {@code body} in the scene. */
    public Pose pose(int index, Body body) {
        Quat rotation = rotation(index);
        return new Pose(center(index).minus(rotation.rotate(body.centerOfMassM())), rotation);
    }
}
