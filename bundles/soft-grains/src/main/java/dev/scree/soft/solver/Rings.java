package dev.scree.soft.solver;

import java.util.Arrays;

/** Surfaces in 2D: closed chains of segments. */
final class Rings extends SurfaceGeometry {
    /** Each segment's unit direction, x and y. */
    private final double[] tangents;
    /** The energy's derivative by each segment's heading. */
    private final double[] torques;

    Rings(Nodes nodes) {
        super(nodes, 2);
        tangents = new double[2 * measures.length];
        torques = new double[measures.length];
    }

    @Override
    void survey() {
        surveySegments();
        surveyHinges();
    }

    private void surveySegments() {
        double[] at = nodes.positions;
        Arrays.fill(contents, 0);
        for (int segment = 0; segment < measures.length; segment++) {
            int a = corners[2 * segment];
            int b = corners[2 * segment + 1];
            double dx = at[b] - at[a];
            double dy = at[b + 1] - at[a + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            double inverse = 1 / length;
            measures[segment] = length;
            tangents[2 * segment] = dx * inverse;
            tangents[2 * segment + 1] = dy * inverse;

            // Trapezoids against a node of the body keep their precision far from the origin.
            int body = bodyOfElement[segment];
            contents[body] += (at[a] - at[3 * nodes.first(body)] + 0.5 * dx) * dy;
        }
    }

    private void surveyHinges() {
        for (int hinge = 0; hinge < angles.length; hinge++) {
            int from = 2 * hinges[2 * hinge];
            int to = 2 * hinges[2 * hinge + 1];
            angles[hinge] = Arctangent.of(
                    tangents[from] * tangents[to + 1] - tangents[from + 1] * tangents[to],
                    tangents[from] * tangents[to] + tangents[from + 1] * tangents[to + 1]);
        }
    }

    @Override
    double weight(int hinge) {
        return 2 / (measures[hinges[2 * hinge]] + measures[hinges[2 * hinge + 1]]);
    }

    @Override
    void addForces(double[] byMeasure, double[] byContent, double[] byAngle) {
        gatherTorques(byAngle);
        double[] forces = nodes.forces;
        for (int segment = 0; segment < measures.length; segment++) {
            double tx = tangents[2 * segment];
            double ty = tangents[2 * segment + 1];
            double shear = torques[segment] / measures[segment];
            double pullX = byMeasure[segment] * tx - shear * ty;
            double pullY = byMeasure[segment] * ty + shear * tx;
            double inward = 0.5 * byContent[bodyOfElement[segment]] * measures[segment];
            int a = corners[2 * segment];
            int b = corners[2 * segment + 1];
            forces[a] += pullX - inward * ty;
            forces[a + 1] += pullY + inward * tx;
            forces[b] -= pullX + inward * ty;
            forces[b + 1] -= pullY - inward * tx;
        }
    }

    private void gatherTorques(double[] byAngle) {
        Arrays.fill(torques, 0);
        for (int hinge = 0; hinge < angles.length; hinge++) {
            torques[hinges[2 * hinge]] -= byAngle[hinge];
            torques[hinges[2 * hinge + 1]] += byAngle[hinge];
        }
    }
}
