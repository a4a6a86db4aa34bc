package dev.scree.simulator;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Simulation;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.ForwardingSimulation;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.Kinematics;
import java.util.stream.IntStream;

/**
 * Rolling resistance for an engine that has none. What a body's velocity gained in a frame, besides gravity, is its net
 * contact impulse. That impulse times the rolling length is taken from its angular momentum, never past zero.
 */
final class SpinBrake extends ForwardingSimulation {
    private final Scene scene;
    private final Vec3 gainFromGravity;
    private final double[] rollingLengths;
    private final BodyStates states;
    private final Vec3[] velocitiesBefore;

    SpinBrake(Simulation engine, Scene scene, double frameSeconds) {
        super(engine);
        this.scene = scene;
        gainFromGravity = scene.gravityMps2().times(frameSeconds);
        double ofGround = scene.bodies().stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC)
                .mapToDouble(SpinBrake::rollingLength)
                .max()
                .orElse(0);
        // What a link gains in a frame comes from its joints too.
        Forest forest = new Forest(scene);
        rollingLengths = IntStream.range(0, scene.bodies().size())
                .mapToDouble(body -> Kinematics.isDynamic(scene.bodies(), body) && !forest.isLink(body)
                        ? Math.max(ofGround, rollingLength(scene.bodies().get(body)))
                        : 0)
                .toArray();
        states = new BodyStates(scene);
        velocitiesBefore = scene.bodies().stream().map(Body::linearVelocityMps).toArray(Vec3[]::new);
    }

    static boolean isNeeded(Scene scene) {
        return scene.bodies().stream().anyMatch(body -> rollingLength(body) > 0);
    }

    private static double rollingLength(Body body) {
        return body.colliders().stream()
                .mapToDouble(collider -> collider.material().rollingResistanceM())
                .max()
                .orElse(0);
    }

    @Override
    public void advance(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            super.advance(1);
            super.read(states);
            for (int body = 0; body < rollingLengths.length; body++) {
                if (rollingLengths[body] > 0) {
                    brake(body);
                }
            }
        }
    }

    private void brake(int body) {
        Vec3 velocity = states.linearVelocity(body);
        Vec3 spin = states.angularVelocity(body);
        double contactGain =
                velocity.minus(velocitiesBefore[body]).minus(gainFromGravity).length();
        velocitiesBefore[body] = velocity;
        MassProperties mass = scene.bodies().get(body).mass().orElseThrow();
        Vec3 local = states.rotation(body).times(mass.principalAxes()).inverse().rotate(spin);
        Vec3 inertia = mass.inertiaKgM2();
        double momentum = new Vec3(inertia.x() * local.x(), inertia.y() * local.y(), inertia.z() * local.z()).length();
        double kept = Math.max(0, 1 - rollingLengths[body] * mass.massKg() * contactGain / momentum);
        // A blow-up makes this NaN, and the caller must see the engine's own state.
        if (kept < 1) {
            super.setVelocity(body, velocity, spin.times(kept));
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        velocitiesBefore[body] = linearMps;
        super.setVelocity(body, linearMps, angularRadps);
    }
}
