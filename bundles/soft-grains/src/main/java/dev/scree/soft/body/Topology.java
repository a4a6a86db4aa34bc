package dev.scree.soft.body;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyShape;
import dev.scree.geometry.ConvexHull;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Joins nodes: their convex hull is the surface, and struts hold the nodes inside it. */
final class Topology {
    private final List<Vec3> points;
    private final List<Integer> elements = new ArrayList<>();
    private final List<Integer> edges = new ArrayList<>();
    private final List<Integer> hinges = new ArrayList<>();

    private Topology(List<Vec3> points) {
        this.points = points;
    }

    static BodyMesh of(BodyShape shape, int struts) {
        Topology topology =
                new Topology(shape.nodes().stream().map(BodyShape.Node::centerM).toList());
        if (shape.dimensions() == 2) {
            topology.addRing();
        } else {
            topology.addShell();
        }
        topology.addStruts(struts);
        return new BodyMesh(topology.elements, topology.edges, topology.hinges);
    }

    /** Andrew's monotone chain. */
    private void addRing() {
        List<Integer> sorted =
                new ArrayList<>(IntStream.range(0, points.size()).boxed().toList());
        sorted.sort(Comparator.comparing(
                points::get, Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y)));
        List<Integer> ring = chain(sorted);
        Collections.reverse(sorted);
        ring.addAll(chain(sorted));
        if (ring.size() < 3) {
            throw new IllegalArgumentException("the nodes lie on one line");
        }
        for (int segment = 0; segment < ring.size(); segment++) {
            int next = (segment + 1) % ring.size();
            Collections.addAll(elements, ring.get(segment), ring.get(next));
            Collections.addAll(hinges, segment, next);
        }
        edges.addAll(elements);
    }

    /** The nodes at which the way turns left, but for the last. */
    private List<Integer> chain(List<Integer> sorted) {
        List<Integer> chain = new ArrayList<>();
        for (int node : sorted) {
            while (chain.size() >= 2 && !turnsLeft(chain.get(chain.size() - 2), chain.get(chain.size() - 1), node)) {
                chain.remove(chain.size() - 1);
            }
            chain.add(node);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    private boolean turnsLeft(int a, int b, int c) {
        return points.get(b)
                        .minus(points.get(a))
                        .cross(points.get(c).minus(points.get(a)))
                        .z()
                > 0;
    }

    private void addShell() {
        ConvexHull hull = ConvexHull.of(Layouts.flat(points));
        double[] vertices = hull.points();
        int[] nodeOf = IntStream.range(0, hull.pointCount())
                .map(vertex -> points.indexOf(Vec3.from(vertices, 3 * vertex)))
                .toArray();
        Arrays.stream(hull.triangles()).forEach(vertex -> elements.add(nodeOf[vertex]));
        Map<List<Integer>, Integer> triangleOfEdge = new HashMap<>();
        for (int corner = 0; corner < elements.size(); corner++) {
            int triangle = corner / 3;
            int from = elements.get(corner);
            int to = elements.get(3 * triangle + (corner + 1) % 3);
            Integer across = triangleOfEdge.get(List.of(to, from));
            if (across == null) {
                triangleOfEdge.put(List.of(from, to), triangle);
            } else {
                Collections.addAll(edges, to, from);
                Collections.addAll(hinges, across, triangle);
            }
        }
    }

    private void addStruts(int struts) {
        Set<Integer> surface = new TreeSet<>(elements);
        IntStream.range(0, points.size())
                .filter(node -> !surface.contains(node))
                .forEach(inner -> surface.stream()
                        .sorted(Comparator.comparingDouble(outer ->
                                points.get(outer).minus(points.get(inner)).length()))
                        .limit(struts)
                        .forEach(outer -> Collections.addAll(edges, inner, outer)));
    }
}
