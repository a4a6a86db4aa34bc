package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.SoftMaterial;
import java.util.Arrays;

/** The springs along edges and struts. */
final class Edges {
    final double[] restLengths;
    private final Nodes nodes;
    private final int[] ends;
    private final int[] firsts;
    private final double[] stiffness;
    private final int[] plasticEdges;
    private final int[] plasticPerimeters;

    /** Takes the nodes' present positions as the rest shape. */
    Edges(Nodes nodes) {
        this.nodes = nodes;
        ends = nodes.offsets(BodyMesh::edges);
        firsts = Nodes.starts(nodes.bodies, body -> body.mesh().edges().size() / 2);
        restLengths = new double[ends.length / 2];
        stiffness = new double[restLengths.length];
        Arrays.setAll(restLengths, this::length);
        Arrays.setAll(stiffness, edge -> nodes.material(nodes.bodyOf[ends[2 * edge] / 3])
                .edge());
        plasticEdges = nodes.bodiesWith(SoftMaterial.Plasticity.EDGE);
        plasticPerimeters = nodes.bodiesWith(SoftMaterial.Plasticity.PERIMETER);
    }

    /** Lets plastic rest lengths follow the shape for a time. */
    void flow(double dt) {
        for (int body : plasticEdges) {
            double share = nodes.plasticShare(body, dt);
            for (int edge = firsts[body]; edge < firsts[body + 1]; edge++) {
                restLengths[edge] += share * (length(edge) - restLengths[edge]);
            }
        }
        for (int body : plasticPerimeters) {
            flowPerimeter(body, nodes.plasticShare(body, dt));
        }
    }

    private void flowPerimeter(int body, double share) {
        double now = 0;
        double rest = 0;
        for (int edge = firsts[body]; edge < firsts[body + 1]; edge++) {
            now += length(edge);
            rest += restLengths[edge];
        }
        double factor = 1 + share * (now / rest - 1);
        for (int edge = firsts[body]; edge < firsts[body + 1]; edge++) {
            restLengths[edge] *= factor;
        }
    }

    /** Returns the energy. */
    double addForces() {
        double[] at = nodes.positions;
        double[] forces = nodes.forces;
        double twiceEnergy = 0;
        for (int edge = 0; edge < restLengths.length; edge++) {
            int a = ends[2 * edge];
            int b = ends[2 * edge + 1];
            double dx = at[b] - at[a];
            double dy = at[b + 1] - at[a + 1];
            double dz = at[b + 2] - at[a + 2];
            double length = Math.sqrt(dx * dx + dy * dy + dz * dz);
            double stretch = length - restLengths[edge];
            double pull = stiffness[edge] * stretch;
            twiceEnergy += pull * stretch;
            pull /= length;
            Nodes.add(forces, a, pull * dx, pull * dy, pull * dz);
            Nodes.add(forces, b, -pull * dx, -pull * dy, -pull * dz);
        }
        return twiceEnergy / 2;
    }

    private double length(int edge) {
        return Vec3.from(nodes.positions, ends[2 * edge])
                .minus(Vec3.from(nodes.positions, ends[2 * edge + 1]))
                .length();
    }
}
