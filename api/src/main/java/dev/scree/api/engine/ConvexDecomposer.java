package dev.scree.api.engine;

import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** Splits a concave mesh into convex pieces. The same mesh always gives the same pieces. */
@ConsumerType
public interface ConvexDecomposer {
    /** Names the method in results, such as {@code V-HACD}. */
    String name();

    /** Pieces of at most 64 points each, in the mesh's own frame; none if the mesh encloses nothing. */
    List<Shape.Hull> decompose(TriangleMesh mesh);
}
