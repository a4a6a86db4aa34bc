package dev.scree.soft.solver;

import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.SoftBody;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The least space that bodies need. */
public final class LeastBox {
    private LeastBox() {}

    /** No body may span the box, and where it repeats no node may touch two images of another. */
    public static double narrowestSide(List<SoftBody> bodies, boolean periodic) {
        Set<BodyShape> shapes = Collections.newSetFromMap(new IdentityHashMap<>());
        bodies.forEach(body -> shapes.add(body.shape()));
        double side = 0;
        for (BodyShape shape : shapes) {
            double largest = shape.nodes().stream()
                    .mapToDouble(BodyShape.Node::radiusM)
                    .max()
                    .orElseThrow();
            side = Math.max(side, Math.max(2 * shape.boundingRadiusM(), periodic ? 4 * largest : 0));
        }
        return side;
    }
}
