package dev.scree.soft.solver;

import dev.scree.api.soft.BodyMesh;
import java.util.stream.IntStream;

/** The geometry of the bodies' closed surfaces, and its derivatives by the nodes' positions. */
abstract class SurfaceGeometry {
    final Nodes nodes;
    /** The offsets of each element's nodes. */
    final int[] corners;
    /** The two elements of each hinge. */
    final int[] hinges;

    final int[] bodyOfElement;

    // As of the last survey: each element's length or area, what each body encloses, and each hinge's angle.
    final double[] measures;
    final double[] contents;
    final double[] angles;

    SurfaceGeometry(Nodes nodes, int dimensions) {
        this.nodes = nodes;
        corners = nodes.offsets(BodyMesh::elements);
        int[] firsts = Nodes.starts(nodes.bodies, body -> body.mesh().elements().size() / dimensions);
        hinges = IntStream.range(0, nodes.bodies.size())
                .flatMap(body ->
                        nodes.bodies.get(body).mesh().hinges().stream().mapToInt(element -> firsts[body] + element))
                .toArray();
        bodyOfElement = IntStream.range(0, corners.length / dimensions)
                .map(element -> nodes.bodyOf[corners[dimensions * element] / 3])
                .toArray();
        measures = new double[bodyOfElement.length];
        contents = new double[nodes.bodies.size()];
        angles = new double[hinges.length / 2];
    }

    /** Measures the present shape. */
    abstract void survey();

    /** What a hinge's bending energy is weighted by, in the surveyed shape. */
    abstract double weight(int hinge);

    /** Adds the forces of an energy with these derivatives by the surveyed measures, contents and angles. */
    abstract void addForces(double[] byMeasure, double[] byContent, double[] byAngle);
}
