package dev.scree.simulator;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Forces;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Placement;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Curve;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Solid;
import dev.scree.support.adapter.Features;
import dev.scree.support.adapter.ForwardingSimulation;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.scene.Requirements;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Does before each of an engine's frames what a scene asks and no engine does by itself: it animates, conveys and damps. */
final class Director extends ForwardingSimulation {
    private final List<Body> bodies;
    private final List<Coordinate> coordinates;
    private final double frameSeconds;
    private final BodyStates states;
    private final int[] directed;
    private boolean animatesTargets;
    private long frames;

    private Director(Simulation engine, Scene scene, double frameSeconds, int[] directed) {
        super(engine);
        this.frameSeconds = frameSeconds;
        this.directed = directed;
        bodies = scene.bodies();
        coordinates = scene.coordinates();
        states = new BodyStates(scene);
        animatesTargets = hasAnimatedTargets(scene);
    }

    /** The engine itself, if the scene asks for nothing. */
    static Simulation over(Simulation engine, Scene scene, double frameSeconds, Set<Capability> capabilities) {
        int[] directed = IntStream.range(0, scene.bodies().size())
                .filter(index -> {
                    Body body = scene.bodies().get(index);
                    return body.conveys()
                            || body.trajectory().isPresent()
                            || (!capabilities.contains(Capability.BODY_DAMPING) && Requirements.isDamped(body));
                })
                .toArray();
        return directed.length > 0 || hasAnimatedTargets(scene)
                ? new Director(engine, scene, frameSeconds, directed)
                : engine;
    }

    private static boolean hasAnimatedTargets(Scene scene) {
        return scene.coordinates().stream()
                .anyMatch(each -> each.drive().filter(Drive::isAnimated).isPresent());
    }

    @Override
    public void advance(int count) {
        for (int frame = 0; frame < count; frame++) {
            double end = ++frames * frameSeconds;
            if (animatesTargets) {
                required(JointTargets.class).set(targets(Drive::position, end), targets(Drive::velocity, end));
            }
            if (directed.length > 0) {
                super.read(states);
                direct(end);
            }
            super.advance(1);
            for (int index : directed) {
                if (bodies.get(index).conveys()
                        && bodies.get(index).trajectory().isEmpty()) {
                    required(Placement.class).place(index, bodies.get(index).pose());
                }
            }
        }
    }

    /** A caller's targets end the animation. */
    @Override
    public <T> Optional<T> feature(Class<T> type) {
        return super.feature(type)
                .map(feature -> !type.equals(JointTargets.class)
                        ? feature
                        : type.cast((JointTargets) (positions, velocities) -> {
                            animatesTargets = false;
                            ((JointTargets) feature).set(positions, velocities);
                        }));
    }

    private double[] targets(Function<Drive, Curve> kind, double seconds) {
        return coordinates.stream()
                .mapToDouble(each ->
                        each.drive().map(drive -> kind.apply(drive).at(seconds)).orElse(0.0))
                .toArray();
    }

    private void direct(double endSeconds) {
        double[] forces = new double[3 * bodies.size()];
        double[] torques = new double[3 * bodies.size()];
        Optional<Forces> pushing = super.feature(Forces.class);
        for (int index : directed) {
            Body body = bodies.get(index);
            if (body.trajectory().isPresent()) {
                Pose next = body.trajectory().orElseThrow().at(endSeconds);
                super.setVelocity(
                        index,
                        next.transform(body.centerOfMassM())
                                .minus(states.center(index))
                                .times(1 / frameSeconds),
                        next.rotation()
                                .times(states.rotation(index).inverse())
                                .toRotationVector()
                                .times(1 / frameSeconds));
            } else if (body.conveys()) {
                super.setVelocity(index, body.surfaceVelocityMps(), body.surfaceSpinRadps());
            } else {
                Vec3 slowing = states.linearVelocity(index).times(Math.expm1(-body.linearDampingPerS() * frameSeconds));
                Vec3 braking =
                        states.angularVelocity(index).times(Math.expm1(-body.angularDampingPerS() * frameSeconds));
                Solid solid = Solid.of(body.mass().orElseThrow()).transformed(states.pose(index, body));
                StateArrays.put(forces, index, slowing.times(solid.mass() / frameSeconds));
                StateArrays.put(torques, index, solid.inertia().times(braking).times(1 / frameSeconds));
                if (pushing.isEmpty()) {
                    super.setVelocity(
                            index,
                            states.linearVelocity(index).plus(slowing),
                            states.angularVelocity(index).plus(braking));
                }
            }
        }
        pushing.ifPresent(feature -> feature.apply(forces, torques));
    }

    private <T> T required(Class<T> type) {
        return super.call(engine -> Features.required(engine, type));
    }
}
