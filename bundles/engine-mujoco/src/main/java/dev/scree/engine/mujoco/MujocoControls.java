package dev.scree.engine.mujoco;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.GranularGround;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.Soil;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.mjcf.MjcfCoordinate;
import java.util.Arrays;
import java.util.List;

/** The features of a simulation in MuJoCo. */
final class MujocoControls implements Forces, JointTargets, JointStates, ContactLoads, Placement, GranularGround {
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
            if (each.joint() >= 0) {
                world.aim(each.joint(), positions[at] - each.start(), velocities[at]);
            }
        }
    }

    @Override
    public void read(double[] positions, double[] velocities, double[] efforts) {
        for (int at = 0; at < coordinates.size(); at++) {
            MjcfCoordinate each = coordinates.get(at);
            double[] state = each.joint() < 0 ? new double[3] : world.joint(each.joint());
            positions[at] = each.start() + state[0];
            velocities[at] = state[1];
            efforts[at] = state[2];
        }
    }

    @Override
    public void read(double[] forcesN) {
        map.readLoads(forcesN);
    }

    @Override
    public void place(int body, Pose pose) {
        world.place(map.linkOf(body), numbers(pose.times(map.frameOf(body))));
    }

    @Override
    public void lay(Soil soil, double surfaceM, double leastYieldM) {
        world.laySand(soil.stiffnessNM3(), soil.friction(), soil.densityKgM3(), surfaceM, leastYieldM);
    }

    @Override
    public void readReactions(double[] reactions) {
        map.readSand(reactions);
    }

    /** As the binding takes a pose. */
    static double[] numbers(Pose pose) {
        Vec3 at = pose.position();
        Quat turn = pose.rotation().normalized();
        return new double[] {at.x(), at.y(), at.z(), turn.w(), turn.x(), turn.y(), turn.z()};
    }
}
