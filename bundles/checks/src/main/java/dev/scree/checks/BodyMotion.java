package dev.scree.checks;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Speeds and energies of a scene's dynamic bodies, from their state. */
public final class BodyMotion {
    private final int[] bodies;
    private final MassProperties[] masses;
    private final Vec3 gravity;

    public BodyMotion(Scene scene) {
        bodies = IntStream.range(0, scene.bodies().size())
                .filter(index -> scene.bodies().get(index).motion() == Body.Motion.DYNAMIC)
                .toArray();
        masses = Arrays.stream(bodies)
                .mapToObj(index -> scene.bodies().get(index).mass().orElseThrow())
                .toArray(MassProperties[]::new);
        gravity = scene.gravityMps2();
    }

    public double totalMassKg() {
        return Arrays.stream(masses).mapToDouble(MassProperties::massKg).sum();
    }

    /** The index of the fastest body; 0 if none is dynamic. */
    public int fastest(BodyStates states) {
        int fastest = bodies.length == 0 ? 0 : bodies[0];
        double most = 0;
        for (int body : bodies) {
            Vec3 velocity = states.linearVelocity(body);
            if (velocity.dot(velocity) > most) {
                most = velocity.dot(velocity);
                fastest = body;
            }
        }
        return fastest;
    }

    public double topSpeedMps(BodyStates states) {
        return bodies.length == 0 ? 0 : states.linearVelocity(fastest(states)).length();
    }

    /** Against the world's origin. */
    public double potentialJ(BodyStates states) {
        double energy = 0;
        for (int rank = 0; rank < bodies.length; rank++) {
            energy -= masses[rank].massKg() * gravity.dot(states.center(bodies[rank]));
        }
        return energy;
    }

    public double translationalJ(BodyStates states) {
        double energy = 0;
        for (int rank = 0; rank < bodies.length; rank++) {
            Vec3 velocity = states.linearVelocity(bodies[rank]);
            energy += masses[rank].massKg() * velocity.dot(velocity) / 2;
        }
        return energy;
    }

    public double rotationalJ(BodyStates states) {
        double energy = 0;
        for (int rank = 0; rank < bodies.length; rank++) {
            Vec3 spin = states.rotation(bodies[rank])
                    .times(masses[rank].principalAxes())
                    .inverse()
                    .rotate(states.angularVelocity(bodies[rank]));
            Vec3 inertia = masses[rank].inertiaKgM2();
            energy += (inertia.x() * spin.x() * spin.x()
                            + inertia.y() * spin.y() * spin.y()
                            + inertia.z() * spin.z() * spin.z())
                    / 2;
        }
        return energy;
    }
}
