package dev.scree.soft.solver;

import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Packing;
import dev.scree.geometry.Solid;
import java.util.Arrays;

/** Each node moves alone, with an equal share of its body's mass. */
final class FreeNodes implements NodeFreedoms {
    private final Nodes nodes;
    /** One for each coordinate, so that a kick is a single plain loop. */
    private final double[] inverseMasses;

    FreeNodes(Nodes nodes) {
        this.nodes = nodes;
        inverseMasses = new double[3 * nodes.count];
        for (int body = 0; body < nodes.bodies.size(); body++) {
            BodyShape shape = nodes.bodies.get(body).shape();
            Arrays.fill(
                    inverseMasses,
                    3 * nodes.first(body),
                    3 * nodes.end(body),
                    shape.nodes().size() / Solid.of(shape.mass()).mass());
        }
    }

    @Override
    public double[] loads() {
        return nodes.forces;
    }

    @Override
    public void move(double[] rates, double dt) {
        double[] positions = nodes.positions;
        for (int index = 0; index < positions.length; index++) {
            positions[index] += rates[index] * dt;
        }
    }

    @Override
    public void kick(double dt) {
        double[] velocities = nodes.velocities;
        double[] forces = nodes.forces;
        for (int index = 0; index < velocities.length; index++) {
            velocities[index] += forces[index] * inverseMasses[index] * dt;
        }
    }

    @Override
    public void drift(double dt) {
        move(nodes.velocities, dt);
    }

    @Override
    public double kineticEnergy() {
        double twice = 0;
        for (int index = 0; index < inverseMasses.length; index++) {
            twice += nodes.velocities[index] * nodes.velocities[index] / inverseMasses[index];
        }
        return twice / 2;
    }

    @Override
    public void load(Packing state) {
        // The nodes hold all of the state.
    }

    @Override
    public void save(Packing.Builder state) {
        state.velocitiesMps(nodes.velocities);
    }
}
