package dev.scree.engine.physx;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.joints.JointTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import physx.physics.PxContactPair;
import physx.physics.PxContactPairHeader;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBody;
import physx.physics.PxSimulationEventCallbackImpl;
import physx.support.Vector_PxContactPairPoint;

/**
 * Contact forces. PhysX reports those along the normals, but not friction. So a dynamic body's load is what its change of
 * momentum leaves unexplained by gravity, damping, joints and the caller.
 */
@SuppressWarnings("deprecation") // The binding extracts contacts into no other kind of array.
final class PhysxLoads extends PxSimulationEventCallbackImpl implements ContactLoads {
    private static final int MOST_POINTS = 255;

    private final Scene scene;
    private final Vector_PxContactPairPoint points = new Vector_PxContactPairPoint(MOST_POINTS);
    private final Map<Long, Integer> bodyByAddress = new HashMap<>();
    private final Map<Integer, Vec3> impulses = new HashMap<>();
    private final Map<Integer, Vec3> pushes = new HashMap<>();
    private final Map<Integer, Vec3> unhindered = new HashMap<>();
    private List<PxRigidActor> actors = List.of();
    private List<Articulation> articulations = List.of();
    private Set<Integer> pulled = Set.of();
    private double step;

    PhysxLoads(Scene scene) {
        this.scene = scene;
    }

    /** Starts to measure. Returns whether the friction on some body will be missing. */
    boolean watch(List<PxRigidActor> allActors, List<Articulation> allArticulations, Set<Integer> pulledBodies) {
        actors = allActors;
        articulations = allArticulations;
        pulled = pulledBodies;
        IntStream.range(0, actors.size())
                .forEach(body -> bodyByAddress.put(actors.get(body).getAddress(), body));
        return IntStream.range(0, actors.size())
                .anyMatch(body -> hasOnlyNormals(body)
                        && !scene.bodies().get(body).colliders().isEmpty());
    }

    boolean isWatching() {
        return !actors.isEmpty();
    }

    void pushed(int body, Vec3 force) {
        pushes.merge(body, force, Vec3::plus);
    }

    void beforeStep(double seconds) {
        step = seconds;
        impulses.clear();
        for (int index = 0; index < actors.size(); index++) {
            Body body = scene.bodies().get(index);
            if (body.motion() == Body.Motion.DYNAMIC) {
                Vec3 acceleration = scene.gravityMps2()
                        .plus(pushes.getOrDefault(index, Vec3.ZERO)
                                .times(1 / body.mass().orElseThrow().massKg()));
                unhindered.put(
                        index,
                        velocityOf(index)
                                .plus(acceleration.times(seconds))
                                .times(Math.max(0, 1 - body.linearDampingPerS() * seconds)));
            }
        }
        pushes.clear();
    }

    @Override
    public void onContact(PxContactPairHeader header, PxContactPair pairs, int count) {
        Integer first = bodyByAddress.get(header.getActors(0).getAddress());
        Integer second = bodyByAddress.get(header.getActors(1).getAddress());
        for (int pair = 0; first != null && second != null && pair < count; pair++) {
            int found = PxContactPair.arrayGet(pairs.getAddress(), pair).extractContacts(points.data(), MOST_POINTS);
            for (int point = 0; point < found; point++) {
                Vec3 impulse = PhysxVectors.read(points.at(point).getImpulse());
                if (impulse.length() > 0) {
                    impulses.merge(first, impulse, Vec3::plus);
                    impulses.merge(second, impulse.times(-1), Vec3::plus);
                }
            }
        }
    }

    @Override
    public void read(double[] forcesN) {
        Map<Integer, Vec3> loads = new HashMap<>();
        unhindered.forEach((body, velocity) -> loads.put(
                body,
                velocityOf(body)
                        .minus(velocity)
                        .times(scene.bodies().get(body).mass().orElseThrow().massKg() / step)));
        for (Articulation tree : articulations) {
            tree.fetchJointLoads();
            for (JointTree.Node node : tree.tree().branches()) {
                Quat axes = PhysxVectors.read(tree.link(node.body()).getGlobalPose())
                        .times(node.inbound().frameB())
                        .rotation();
                Vec3 passed = axes.rotate(tree.jointLoad(node.body(), false));
                loads.merge(node.body(), passed.times(-1), Vec3::plus);
                loads.merge(node.inbound().bodyA(), passed, Vec3::plus);
            }
            tree.tree().nodes().stream()
                    .filter(node -> !impulses.containsKey(node.body()))
                    .forEach(node -> loads.remove(node.body()));
        }
        for (int body = 0; body < actors.size(); body++) {
            boolean known = step > 0 && scene.bodies().get(body).motion() != Body.Motion.STATIC;
            StateArrays.put(
                    forcesN,
                    body,
                    !known
                            ? Vec3.ZERO
                            : hasOnlyNormals(body)
                                    ? impulses.getOrDefault(body, Vec3.ZERO).times(1 / step)
                                    : loads.getOrDefault(body, Vec3.ZERO));
        }
    }

    void release() {
        points.destroy();
        destroy();
    }

    private boolean hasOnlyNormals(int body) {
        Body.Motion motion = scene.bodies().get(body).motion();
        return motion == Body.Motion.KINEMATIC || (motion == Body.Motion.DYNAMIC && pulled.contains(body));
    }

    private Vec3 velocityOf(int body) {
        return PhysxVectors.read(((PxRigidBody) actors.get(body)).getLinearVelocity());
    }
}
