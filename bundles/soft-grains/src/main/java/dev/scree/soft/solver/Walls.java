package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.SoftBox;
import java.util.List;

/** The springs between nodes and the sides of a box that does not repeat. */
final class Walls {
    private final Nodes nodes;
    private final double[] sides;
    private final double[] stiffness;

    Walls(Nodes nodes, SoftBox box) {
        this.nodes = nodes;
        sides = box.periodic()
                ? new double[0]
                : box.sidesM().stream().mapToDouble(side -> side).toArray();
        stiffness = nodes.bodies.stream()
                .mapToDouble(body -> body.material().young())
                .toArray();
    }

    /** Returns the energy. */
    double addForces() {
        double twiceEnergy = 0;
        for (int axis = 0; axis < sides.length; axis++) {
            for (int node = 0; node < nodes.count; node++) {
                double depth = depth(node, axis);
                double force = stiffness[nodes.bodyOf[node]] * depth;
                nodes.forces[3 * node + axis] += force;
                twiceEnergy += force * depth;
            }
        }
        return twiceEnergy / 2;
    }

    /** The sum of each force times the distance from its wall to the middle of its body. */
    double virial(List<Vec3> middles) {
        double virial = 0;
        for (int axis = 0; axis < sides.length; axis++) {
            for (int node = 0; node < nodes.count; node++) {
                int body = nodes.bodyOf[node];
                double depth = depth(node, axis);
                virial += stiffness[body] * depth * (middles.get(body).get(axis) - (depth > 0 ? 0 : sides[axis]));
            }
        }
        return virial;
    }

    /** How far a node must move along the axis to be clear. */
    private double depth(int node, int axis) {
        double coordinate = nodes.positions[3 * node + axis];
        double low = nodes.radii[node] - coordinate;
        double high = sides[axis] - nodes.radii[node] - coordinate;
        return low > 0 ? low : high < 0 ? high : 0;
    }
}
