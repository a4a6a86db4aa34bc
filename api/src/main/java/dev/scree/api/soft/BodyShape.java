package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import java.util.List;

/**
 * A body at rest, with its centre of mass at the origin.
 *
 * @param volumeM3 of the union of its members, a phantom core included; overlaps count once
 * @param mass of that union at uniform density
 */
public record BodyShape(int dimensions, List<Node> nodes, double volumeM3, MassProperties mass) {
    /** A disc or a sphere. */
    public record Node(Vec3 centerM, double radiusM) {
        public Node {
            Require.that(centerM.isFinite(), "a node's centre must be finite");
            Require.positive("a node's radius", radiusM);
        }
    }

    public BodyShape {
        nodes = List.copyOf(nodes);
        Require.dimensions(dimensions);
        Require.that(!nodes.isEmpty(), "a body needs a node");
        Require.positive("the volume", volumeM3);
    }

    /** The mean of the nodes' centres. */
    public Vec3 middleM() {
        return nodes.stream().map(Node::centerM).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / nodes.size());
    }

    /** Of the sphere about {@link #middleM} that holds every node. */
    public double boundingRadiusM() {
        Vec3 middle = middleM();
        return nodes.stream()
                .mapToDouble(node -> node.centerM().minus(middle).length() + node.radiusM())
                .max()
                .orElseThrow();
    }
}
