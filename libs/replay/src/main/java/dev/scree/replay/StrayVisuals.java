package dev.scree.replay;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import java.util.List;

/** The visuals of a body whose colliders do not cover them. Without these, a sinking asset would look sound. */
final class StrayVisuals {
    /** How far the two boxes may differ, as a fraction of the visuals' length. */
    private static final double TOLERANCE = 0.1;
    /** Beyond this, the visuals' box stands for them, which keeps the file small. */
    private static final int MOST_TRIANGLES = 5000;

    private StrayVisuals() {}

    static List<ReplayShape> of(int index, Body body) {
        if (body.visuals().isEmpty()) {
            return List.of();
        }
        Bounds seen = BodyOutline.ofVisuals(body).bounds(Pose.IDENTITY);
        if (seen.largestFaceGap(BodyOutline.ofColliders(body).bounds(Pose.IDENTITY))
                <= TOLERANCE * seen.longestSide()) {
            return List.of();
        }
        if (body.visuals().stream()
                        .mapToLong(visual -> visual.mesh().triangleCount())
                        .sum()
                > MOST_TRIANGLES) {
            return List.of(new ReplayShape(
                    index, ShapeType.BOX, seen.size().times(0.5), new Pose(seen.center(), Quat.IDENTITY), null, true));
        }
        return body.visuals().stream()
                .map(visual -> ReplayShape.of(
                                index, new Shape.Mesh(visual.mesh().scaled(visual.scale())), visual.pose())
                        .asVisualOnly())
                .toList();
    }
}
