package dev.scree.soft.solver;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packing;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.Solid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each body is rigid, with two freedoms: to shift, and to turn about its centre of mass. */
final class Clumps implements NodeFreedoms {
    private final Nodes nodes;
    private final double[] masses;
    private final Eigen[] inertias;
    private final Quat[] rotations;
    /** The linear and the angular momentum of each body, in the world's axes. */
    private final double[] momenta;

    private final double[] loads;

    /** Loads and rates state a turn as a way at this distance, so that the minimiser treats it like a shift. */
    private final double leverM;

    Clumps(Nodes nodes) {
        this.nodes = nodes;
        List<Solid> solids =
                nodes.bodies.stream().map(body -> Solid.of(body.shape().mass())).toList();
        masses = solids.stream().mapToDouble(Solid::mass).toArray();
        inertias = solids.stream().map(solid -> solid.inertia().eigen()).toArray(Eigen[]::new);
        rotations = new Quat[masses.length];
        momenta = new double[6 * masses.length];
        loads = new double[momenta.length];
        leverM = Scale.of(nodes.bodies).lengthM();
    }

    @Override
    public double[] loads() {
        Arrays.fill(loads, 0);
        double[] forces = nodes.forces;
        for (int node = 0; node < nodes.count; node++) {
            Vec3 force = Vec3.from(forces, 3 * node);
            if (force.dot(force) != 0) {
                int body = nodes.bodyOf[node];
                Vec3 torque = arm(body, node).cross(force).times(1 / leverM);
                Nodes.add(loads, 6 * body, force.x(), force.y(), force.z());
                Nodes.add(loads, 6 * body + 3, torque.x(), torque.y(), torque.z());
            }
        }
        return loads;
    }

    @Override
    public void move(double[] rates, double dt) {
        for (int body = 0; body < masses.length; body++) {
            move(
                    body,
                    Vec3.from(rates, 6 * body),
                    Vec3.from(rates, 6 * body + 3).times(1 / leverM),
                    dt);
        }
    }

    private void move(int body, Vec3 velocity, Vec3 spin, double dt) {
        int first = nodes.first(body);
        Vec3 center = nodes.position(first).minus(arm(body, first)).plus(velocity.times(dt));
        rotations[body] = turned(rotations[body], spin, dt);
        for (int node = first; node < nodes.end(body); node++) {
            Nodes.put(nodes.positions, node, center.plus(arm(body, node)));
        }
    }

    @Override
    public void kick(double dt) {
        double[] pushes = loads();
        for (int index = 0; index < momenta.length; index++) {
            momenta[index] += pushes[index] * dt * (index % 6 < 3 ? 1 : leverM);
        }
    }

    /** The spin changes as a body turns, so that of the half step is used. */
    @Override
    public void drift(double dt) {
        for (int body = 0; body < masses.length; body++) {
            Quat halfway = turned(rotations[body], spin(body, rotations[body]), dt / 2);
            move(body, velocity(body), spin(body, halfway), dt);
        }
    }

    @Override
    public double kineticEnergy() {
        double twice = 0;
        for (int body = 0; body < masses.length; body++) {
            twice += velocity(body).dot(Vec3.from(momenta, 6 * body))
                    + spin(body, rotations[body]).dot(Vec3.from(momenta, 6 * body + 3));
        }
        return twice / 2;
    }

    @Override
    public void load(Packing state) {
        for (int body = 0; body < masses.length; body++) {
            rotations[body] = state.rotations().isEmpty()
                    ? Quat.IDENTITY
                    : state.rotations().get(body);
            Vec3 spin = state.angularVelocitiesRadps().isEmpty()
                    ? Vec3.ZERO
                    : state.angularVelocitiesRadps().get(body);
            int first = nodes.first(body);
            Vec3 velocity = Vec3.from(nodes.velocities, 3 * first).minus(spin.cross(arm(body, first)));
            Quat axes = rotations[body].times(inertias[body].axes());
            Vec3 own = axes.inverse().rotate(spin);
            Vec3 moments = inertias[body].values();
            Nodes.put(momenta, 2 * body, velocity.times(masses[body]));
            Nodes.put(
                    momenta,
                    2 * body + 1,
                    axes.rotate(new Vec3(own.x() * moments.x(), own.y() * moments.y(), own.z() * moments.z())));
        }
    }

    @Override
    public void save(Packing.Builder state) {
        List<Vec3> spins = IntStream.range(0, masses.length)
                .mapToObj(body -> spin(body, rotations[body]))
                .toList();
        double[] velocities = new double[3 * nodes.count];
        for (int node = 0; node < nodes.count; node++) {
            int body = nodes.bodyOf[node];
            Nodes.put(velocities, node, velocity(body).plus(spins.get(body).cross(arm(body, node))));
        }
        state.velocitiesMps(velocities).rotations(List.of(rotations)).angularVelocitiesRadps(spins);
    }

    private Vec3 velocity(int body) {
        return Vec3.from(momenta, 6 * body).times(1 / masses[body]);
    }

    private Vec3 spin(int body, Quat rotation) {
        Quat axes = rotation.times(inertias[body].axes());
        Vec3 own = axes.inverse().rotate(Vec3.from(momenta, 6 * body + 3));
        Vec3 moments = inertias[body].values();
        return axes.rotate(new Vec3(own.x() / moments.x(), own.y() / moments.y(), own.z() / moments.z()));
    }

    /** From the centre of mass to a node. */
    private Vec3 arm(int body, int node) {
        return rotations[body].rotate(nodes.bodies
                .get(body)
                .shape()
                .nodes()
                .get(node - nodes.first(body))
                .centerM());
    }

    /** Cayley's form of the turn, which is right to second order and needs no sine. */
    private static Quat turned(Quat rotation, Vec3 spin, double dt) {
        Vec3 half = spin.times(dt / 2);
        return new Quat(half.x(), half.y(), half.z(), 1).times(rotation).normalized();
    }
}
