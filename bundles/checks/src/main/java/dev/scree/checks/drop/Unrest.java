package dev.scree.checks.drop;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.files.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What is still moving when an asset should be at rest, and what to do about it. */
record Unrest(String prim, String cause, String fix) {
    /** A body counts as still beside another whose points are this many times as fast. */
    private static final double STILL = 0.05;

    static final double BOUNCY = 0.5;

    /** @param travels whether the centre of the asset's box moves, and not only its faces */
    static Unrest of(Specimen specimen, BodyStates states, boolean travels) {
        List<Body> bodies = specimen.bodies();
        double[] speeds = IntStream.range(0, bodies.size())
                .mapToDouble(index -> states.linearVelocity(index).length()
                        + states.angularVelocity(index).length() * specimen.reachOf(index))
                .toArray();
        int fastest = best(bodies.size(), index -> speeds[index]);
        int heaviest = best(
                bodies.size(), index -> bodies.get(index).mass().orElseThrow().massKg());
        List<Joint> joints = specimen.joints().stream()
                .filter(joint -> joint.type() != Joint.Type.FIXED)
                .toList();
        if (specimen.joints().stream().anyMatch(joint -> joint.bodyA() == fastest || joint.bodyB() == fastest)
                && !joints.isEmpty()
                && speeds[heaviest] < STILL * speeds[fastest]) {
            Joint joint = joints.get(best(
                    joints.size(),
                    index -> Math.abs(speeds[joints.get(index).bodyA()]
                            - speeds[joints.get(index).bodyB()])));
            return new Unrest(
                    joint.path(),
                    "The asset never came to rest: " + bodies.get(heaviest).path() + " lies still, but the joint "
                            + joint.path() + " still " + (joint.type() == Joint.Type.PRISMATIC ? "slides" : "turns")
                            + ". "
                            + (joint.coordinates().stream().allMatch(Coordinate::isPlain)
                                    ? "Nothing damps it."
                                    : "Its drive or its losses do not stop it."),
                    "If it is meant to coast, as a rotor or a wheel is, nothing is wrong with the body. If not, give the joint damping or friction.");
        }
        String path = bodies.get(fastest).path();
        if (!travels) {
            return new Unrest(
                    path,
                    "The asset never came to rest: it spins or rocks in place.",
                    "Flatten its base, or give it rolling friction (scree:rollingResistance in USD).");
        }
        Vec3 velocity = states.linearVelocity(fastest);
        if (specimen.mostRestitution() >= BOUNCY && Math.abs(velocity.z()) > Math.hypot(velocity.x(), velocity.y())) {
            return new Unrest(
                    path,
                    "The asset never came to rest: it still bounces. Its restitution is "
                            + Numbers.brief(specimen.mostRestitution()) + ".",
                    "Lower its restitution.");
        }
        return new Unrest(
                path,
                "The asset never came to rest: it rolls, slides or bounces, at " + Numbers.brief(velocity.length())
                        + " m/s in the end.",
                "If it is round, give it rolling friction (scree:rollingResistance in USD), since nothing else stops it; if not, raise its friction or lower its restitution.");
    }

    private static int best(int count, IntToDoubleFunction score) {
        return IntStream.range(0, count)
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElseThrow();
    }
}
