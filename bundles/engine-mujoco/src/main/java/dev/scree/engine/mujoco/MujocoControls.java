package dev.scree.engine.mujoco;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.mjcf.MjcfCoordinate;
import dev.scree.support.mjcf.MjcfLink;
import java.util.Arrays;
import java.util.List;

/** The features of a simulation in MuJoCo. */
final class MujocoControls implements Forces, JointTargets, JointStates, ContactLoads, Placement {
    private final MujocoWorld world;
    private final BodyMap map;
    private final List<Body> bodies;
    private final List<MjcfCoordinate> coordinates;

    MujocoControls(Scene scene, List<MjcfCoordinate> coordinates, MujocoWorld world, BodyMap map) {
        this.world = world;
        this.map = map;
        this.coordinates = coordinates;
        bodies = scene.bodies();
    }

    @Override
    public void apply(double[] forcesN, double[] torquesNm) {
        for (int body = 0; body < bodies.size(); body++) {
            if (Kinematics.isDynamic(bodies, body)) {
                double[] load = Arrays.copyOf(Arrays.copyOfRange(forcesN, 3 * body, 3 * body + 3), 6);
                System.arraycopy(torquesNm, 3 * body, load, 3, 3);
                world.push(map.linkOf(body), load);
            }
        }
    }

    @Override
    public void set(double[] positions, double[] velocities) {
        for (int at = 0; at < coordinates.size(); at++) {
            MjcfCoordinate each = coordinates.get(at);
            if (each.actuator() >= 0) {
                world.control(each.actuator(), each.control(positions[at], velocities[at]));
            }
        }
    }

    @Override
    public void read(double[] positions, double[] velocities, double[] efforts) {
        for (int at = 0; at < coordinates.size(); at++) {
            MjcfCoordinate each = coordinates.get(at);
            double[] state = world.joint(each.joint(), each.actuator());
            positions[at] = each.start() + state[0];
            velocities[at] = state[1];
            efforts[at] = state[2];
        }
    }

    @Override
    public void read(double[] forcesN) {
        double[] loads = world.contactLoads();
        Arrays.setAll(
                forcesN,
                at -> bodies.get(at / 3).motion() == Body.Motion.STATIC ? 0 : loads[3 * map.linkOf(at / 3) + at % 3]);
    }

    @Override
    public void place(int body, Pose pose) {
        Pose link = pose.times(MjcfLink.frameOf(bodies.get(body)));
        Vec3 at = link.position();
        Quat turn = link.rotation().normalized();
        world.place(map.linkOf(body), new double[] {at.x(), at.y(), at.z(), turn.w(), turn.x(), turn.y(), turn.z()});
    }
}
