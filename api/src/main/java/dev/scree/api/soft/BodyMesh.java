package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import java.util.List;

/**
 * How a body's nodes are joined.
 *
 * @param elements the nodes of a closed surface: counter-clockwise segments in 2D, outward triangles in 3D
 * @param edges pairs of nodes: the surface's edges, then the struts
 * @param hinges pairs of adjacent elements; in 2D the second follows the first
 */
public record BodyMesh(List<Integer> elements, List<Integer> edges, List<Integer> hinges) {
    /** For a body of one node. */
    public static final BodyMesh NONE = new BodyMesh(List.of(), List.of(), List.of());

    public BodyMesh {
        elements = List.copyOf(elements);
        edges = List.copyOf(edges);
        hinges = List.copyOf(hinges);
        Require.that(edges.size() % 2 == 0 && hinges.size() % 2 == 0, "edges and hinges must come in pairs");
    }
}
