package dev.scree.engine.mujoco;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.joints.JointTree;
import dev.scree.support.mjcf.MjcfLink;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Translates between a scene's bodies and the links that stand for them in a world. */
final class BodyMap {
    private static final int ROTATION = 3;
    private static final int LINEAR_VELOCITY = 7;
    private static final int ANGULAR_VELOCITY = 10;

    private final List<Body> bodies;
    private final MujocoWorld world;
    private final double[] linkStates;
    private final List<Pose> frames;

    private final int[] links;
    private final Map<Integer, Integer> owners;

    /**
     * For any model.
     *
     * @param frames of each body's link, within the body's own
     * @param guests for each link whose contacts count as a body's, that body
     */
    BodyMap(Scene scene, MujocoWorld world, int[] links, List<Pose> frames, Map<Integer, Integer> guests) {
        this.world = world;
        this.links = links;
        this.frames = frames;
        bodies = scene.bodies();
        linkStates = new double[MujocoWorld.STATE_SIZE * world.bodyCount()];
        owners = new HashMap<>(guests);
        IntStream.range(0, links.length).forEach(body -> owners.put(links[body], body));
        owners.entrySet()
                .removeIf(owner ->
                        owner.getKey() <= 0 || bodies.get(owner.getValue()).motion() == Body.Motion.STATIC);
    }

    /** For a model that Scree wrote. */
    static BodyMap of(Scene scene, List<JointTree.Node> order, MujocoWorld world) {
        int[] links = new int[scene.bodies().size()];
        for (int index = 0; index < order.size(); index++) {
            links[order.get(index).body()] = index + 1;
        }
        return new BodyMap(
                scene,
                world,
                links,
                scene.bodies().stream().map(MjcfLink::frameOf).toList(),
                Map.of());
    }

    Pose frameOf(int body) {
        return frames.get(body);
    }

    void readLoads(double[] forcesN) {
        double[] loads = world.contactLoads();
        Arrays.fill(forcesN, 0);
        owners.forEach((link, body) ->
                IntStream.range(0, 3).forEach(axis -> forcesN[3 * body + axis] += loads[3 * link + axis]));
    }

    void readSand(double[] reactions) {
        double[] found = world.sandReactions();
        Arrays.fill(reactions, 0);
        owners.forEach((link, body) -> {
            IntStream.range(0, 3).forEach(axis -> reactions[4 * body + axis] += found[4 * link + axis]);
            reactions[4 * body + 3] = Math.max(reactions[4 * body + 3], found[4 * link + 3]);
        });
    }

    /** MuJoCo's number of a body. */
    int linkOf(int body) {
        return links[body];
    }

    /** Gives the world the motion that the scene starts with. */
    void start() {
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            if (body.motion() == Body.Motion.KINEMATIC) {
                world.makeKinematic(links[index]);
            }
            if (body.motion() != Body.Motion.STATIC
                    && body.linearVelocityMps().length()
                                    + body.angularVelocityRadps().length()
                            > 0) {
                setVelocity(index, body.linearVelocityMps(), body.angularVelocityRadps());
            }
        }
    }

    void setVelocity(int body, Vec3 linear, Vec3 angular) {
        double[] velocity = {linear.x(), linear.y(), linear.z(), angular.x(), angular.y(), angular.z()};
        world.setVelocity(links[body], velocity);
    }

    void read(BodyStates states) {
        world.readStates(linkStates);
        for (int body = 0; body < bodies.size(); body++) {
            if (bodies.get(body).motion() != Body.Motion.STATIC) {
                int start = MujocoWorld.STATE_SIZE * links[body];
                System.arraycopy(linkStates, start, states.centersM(), 3 * body, 3);
                System.arraycopy(linkStates, start + LINEAR_VELOCITY, states.linearVelocitiesMps(), 3 * body, 3);
                System.arraycopy(linkStates, start + ANGULAR_VELOCITY, states.angularVelocitiesRadps(), 3 * body, 3);
                readRotation(body, start + ROTATION, states.rotations());
            }
        }
    }

    /** The nodes of flexes are the world's last bodies. */
    void readNodes(double[] positionsM) {
        world.readStates(linkStates);
        int count = positionsM.length / 3;
        int first = world.bodyCount() - count;
        for (int node = 0; node < count; node++) {
            System.arraycopy(linkStates, MujocoWorld.STATE_SIZE * (first + node), positionsM, 3 * node, 3);
        }
    }

    private void readRotation(int body, int at, double[] rotations) {
        Quat ofLink = new Quat(linkStates[at + 1], linkStates[at + 2], linkStates[at + 3], linkStates[at]);
        Quat rotation = ofLink.times(frames.get(body).rotation().inverse());
        rotations[4 * body] = rotation.x();
        rotations[4 * body + 1] = rotation.y();
        rotations[4 * body + 2] = rotation.z();
        rotations[4 * body + 3] = rotation.w();
    }

    CookedBody cooked(int body) {
        MujocoWorld.CompiledBody original = world.body(links[body]);
        List<Shape.Hull> hulls = IntStream.range(0, original.geomCount())
                .mapToObj(offset -> world.hull(original.firstGeom() + offset))
                .filter(points -> points.length > 0)
                .map(points -> placed(points, frames.get(body)))
                .toList();
        return CookedBody.builder(
                        original.mass(),
                        new Vec3(original.inertiaX(), original.inertiaY(), original.inertiaZ()),
                        original.geomCount())
                .hulls(hulls)
                .build();
    }

    private static Shape.Hull placed(double[] points, Pose pose) {
        double[] moved = new double[points.length];
        Arrays.setAll(moved, i -> pose.transform(Vec3.from(points, i - i % 3)).get(i % 3));
        return new Shape.Hull(moved);
    }
}
