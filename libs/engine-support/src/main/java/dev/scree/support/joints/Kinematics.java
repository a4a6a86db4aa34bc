package dev.scree.support.joints;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Where joints and their bodies are. */
public final class Kinematics {
    /** How far beyond its limits, in rad, a hinge may start without being taken for a whole turn away. */
    private static final double NEAR_LIMIT = 0.01;

    private Kinematics() {}

    public static boolean isDynamic(List<Body> bodies, int body) {
        return body != Joint.WORLD && bodies.get(body).motion() == Body.Motion.DYNAMIC;
    }

    /** Whether the scene gives it no motion of any kind. */
    public static boolean isStill(Body body) {
        return body.linearVelocityMps().length() + body.angularVelocityRadps().length() == 0
                && !body.conveys()
                && body.trajectory().isEmpty();
    }

    public static Pose poseOf(List<Body> bodies, int body) {
        return body == Joint.WORLD ? Pose.IDENTITY : bodies.get(body).pose();
    }

    /** The joint's frame B as its frame A sees it at the start. */
    public static Pose offset(List<Body> bodies, Joint joint) {
        return poseOf(bodies, joint.bodyA())
                .times(joint.frameA())
                .inverse()
                .times(poseOf(bodies, joint.bodyB()).times(joint.frameB()));
    }

    /** A turn about X, or a travel along it. */
    public static Pose moved(boolean turns, double by) {
        return turns ? new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_X, by)) : Pose.at(by, 0, 0);
    }

    /** The part of an offset that is a turn about X or a travel along it. Of the angles that it stands for, one within the limits. */
    public static double along(Coordinate coordinate, Pose offset) {
        if (!coordinate.turns()) {
            return offset.position().x();
        }
        double angle = Math.IEEEremainder(
                2 * StrictMath.atan2(offset.rotation().x(), offset.rotation().w()), 2 * Math.PI);
        double middle = (coordinate.lower() + coordinate.upper()) / 2;
        boolean within = angle >= coordinate.lower() - NEAR_LIMIT && angle <= coordinate.upper() + NEAR_LIMIT;
        return within || !Double.isFinite(middle) ? angle : middle + Math.IEEEremainder(angle - middle, 2 * Math.PI);
    }

    /** The nearest offset that a fixed, revolute, prismatic or spherical joint allows, limits aside. */
    public static Pose allowed(Joint joint, Pose offset) {
        if (joint.coordinates().isEmpty()) {
            return joint.swivels() ? new Pose(Vec3.ZERO, offset.rotation()) : Pose.IDENTITY;
        }
        Coordinate only = joint.coordinates().get(0);
        return moved(only.turns(), along(only, offset));
    }

    /** A turn that takes X to a direction. */
    public static Quat pointing(Vec3 direction) {
        Vec3 x = direction.length() > 0 ? direction.normalized() : Vec3.UNIT_X;
        Vec3 y = (Math.abs(x.z()) < 0.9 ? Vec3.UNIT_Z : Vec3.UNIT_X).cross(x).normalized();
        return Quat.fromAxes(x, y, x.cross(y));
    }

    /** For each body, the least index among those that are welded to it; the world's for what cannot move. */
    public static int[] rigidGroups(Scene scene) {
        int[] least = IntStream.range(0, scene.bodies().size())
                .map(body -> isDynamic(scene.bodies(), body) ? body : Joint.WORLD)
                .toArray();
        for (Joint joint : scene.joints()) {
            if (joint.type() == Joint.Type.FIXED) {
                int first = joint.bodyA() == Joint.WORLD ? Joint.WORLD : least[joint.bodyA()];
                int second = joint.bodyB() == Joint.WORLD ? Joint.WORLD : least[joint.bodyB()];
                Arrays.setAll(
                        least, body -> least[body] == Math.max(first, second) ? Math.min(first, second) : least[body]);
            }
        }
        return least;
    }
}
