package dev.scree.support.adapter;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Forest;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Steps a world frame by frame, and moves its kinematic bodies. It is made for {@link OpenSimulations}. */
public final class SteppedSimulation implements Simulation {
    /** Where a frame is one fixed step, reading all bodies after each would cost as much as the step. */
    private static final int MOST_UNREAD = 8;

    private final List<Body> bodies;
    private final StepRule steps;
    private final NativeWorld world;
    private final BodyStates current;
    private final int[] kinematic;
    private final Forest forest;
    private final Set<Integer> rootsToRefit = new TreeSet<>();
    private final double[] forces;
    private final double[] torques;
    private boolean pushes;
    private double shortestStep;
    private int blownUp = -1;

    public SteppedSimulation(Scene scene, StepRule steps, NativeWorld world) {
        this.bodies = scene.bodies();
        this.steps = steps;
        this.world = world;
        current = new BodyStates(scene);
        forest = new Forest(scene);
        forces = new double[3 * bodies.size()];
        torques = new double[3 * bodies.size()];
        kinematic = IntStream.range(0, bodies.size())
                .filter(body -> moves(body, Body.Motion.KINEMATIC))
                .toArray();
        shortestStep = steps.longestSeconds();
    }

    @Override
    public void advance(int frames) {
        // A broad phase can crash on bounds that are not finite, so a blown-up world is never stepped again.
        for (int frame = 0; frame < frames && blownUp < 0; frame++) {
            advanceFrame();
            if (steps.followsSpeeds() || frame == frames - 1 || frame % MOST_UNREAD == MOST_UNREAD - 1) {
                world.read(current);
                blownUp = firstNotFinite();
            }
        }
        if (blownUp >= 0) {
            throw new EngineException(
                    EngineException.Kind.BLOW_UP,
                    "the motion of " + bodies.get(blownUp).path() + " stopped being finite");
        }
    }

    @Override
    public void read(BodyStates states) {
        StateArrays.copy(current, states);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        StateArrays.put(current.linearVelocitiesMps(), body, linearMps);
        StateArrays.put(current.angularVelocitiesRadps(), body, angularRadps);
        if (moves(body, Body.Motion.DYNAMIC)) {
            current.awake()[body] = true;
            if (forest.isLink(body)) {
                // Its neighbours may be about to get theirs.
                rootsToRefit.add(forest.treeOf(body).root());
            } else {
                world.setVelocity(body, linearMps, angularRadps);
            }
        }
    }

    @Override
    public <T> Optional<T> feature(Class<T> type) {
        Map<Class<?>, Supplier<Object>> features = Map.of(
                Forces.class, () -> (Forces) this::apply,
                Placement.class, () -> (Placement) this::place,
                JointTargets.class, world::targets,
                JointStates.class, world::jointStates,
                ContactLoads.class, world::contactLoads);
        return Optional.ofNullable(features.get(type)).map(feature -> type.cast(feature.get()));
    }

    private void apply(double[] forcesN, double[] torquesNm) {
        Arrays.setAll(forces, at -> forces[at] + forcesN[at]);
        Arrays.setAll(torques, at -> torques[at] + torquesNm[at]);
        pushes = true;
    }

    private void place(int body, Pose pose) {
        refit();
        world.place(body, pose);
        StateArrays.put(
                current.centersM(), body, pose.transform(bodies.get(body).centerOfMassM()));
        StateArrays.put(current.rotations(), body, pose.rotation());
        world.read(current);
    }

    private void refit() {
        rootsToRefit.forEach(root -> world.setVelocities(forest.treeOf(root), current));
        rootsToRefit.clear();
    }

    private void push() {
        for (int body = 0; body < bodies.size(); body++) {
            Vec3 force = Vec3.from(forces, 3 * body);
            Vec3 torque = Vec3.from(torques, 3 * body);
            if (moves(body, Body.Motion.DYNAMIC) && force.length() + torque.length() > 0) {
                world.push(body, force, torque);
            }
        }
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        return Optional.of(world.cooked(body));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        Map<String, Object> used = new LinkedHashMap<>();
        used.put(StepRule.STEP.key(), shortestStep);
        used.put("longestStep", steps.longestSeconds());
        used.putAll(world.settingsUsed());
        return used;
    }

    @Override
    public List<String> substitutions() {
        return world.substitutions();
    }

    @Override
    public Duration nativeTime() {
        return Duration.ofNanos(world.nativeNanos());
    }

    @Override
    public void close() {
        world.close();
    }

    private void advanceFrame() {
        refit();
        int count = steps.stepsFrom(current);
        double seconds = steps.frameSeconds() / count;
        shortestStep = Math.min(shortestStep, seconds);
        for (int step = 0; step < count; step++) {
            for (int body : kinematic) {
                world.drive(body, KinematicStep.take(current, body, bodies.get(body), seconds));
            }
            if (pushes) {
                push();
            }
            world.step(seconds);
        }
        if (pushes) {
            pushes = false;
            Arrays.fill(forces, 0);
            Arrays.fill(torques, 0);
        }
    }

    private int firstNotFinite() {
        for (int body = 0; body < bodies.size(); body++) {
            if (!current.center(body).isFinite()
                    || !current.linearVelocity(body).isFinite()
                    || !current.angularVelocity(body).isFinite()) {
                return body;
            }
        }
        return -1;
    }

    private boolean moves(int body, Body.Motion motion) {
        return bodies.get(body).motion() == motion;
    }
}
