package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import java.util.List;

/** A kind of body. A packing may hold it many times. Its rest lengths, areas, angles and content are those of its shape. */
public record SoftBody(BodyShape shape, BodyMesh mesh, SoftMaterial material) {
    public SoftBody {
        Require.that(mesh.elements().size() % shape.dimensions() == 0, "an element needs a node for each dimension");
        requireBelow(mesh.elements(), shape.nodes().size());
        requireBelow(mesh.edges(), shape.nodes().size());
        requireBelow(mesh.hinges(), mesh.elements().size() / shape.dimensions());
    }

    private static void requireBelow(List<Integer> indices, int count) {
        Require.that(
                indices.stream().allMatch(index -> index >= 0 && index < count),
                "the mesh names a node or an element that the body lacks");
    }
}
