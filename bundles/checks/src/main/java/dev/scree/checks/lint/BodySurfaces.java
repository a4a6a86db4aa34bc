package dev.scree.checks.lint;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.ShapeProbe;
import dev.scree.geometry.TriangleTree;
import java.util.Arrays;
import java.util.List;

/** What one body shows and what it collides with, in its own frame, ready to be set against each other point by point. */
final class BodySurfaces {
    private final List<Visual> visuals;
    private final List<PlacedCollider> colliders;
    private final TriangleTree seen;
    /** The index of each visual's first triangle. */
    private final int[] starts;

    /** A collider that is no plane, with its box in the body's frame. */
    record PlacedCollider(Collider collider, ShapeProbe probe, Pose fromBody, Bounds box) {
        double depth(Vec3 point) {
            return probe.depth(fromBody.transform(point));
        }

        boolean isConvex() {
            return !(collider.shape() instanceof Shape.Mesh);
        }
    }

    /** For a body with visuals. */
    BodySurfaces(Body body) {
        visuals = body.visuals();
        colliders = body.colliders().stream()
                .filter(collider -> !(collider.shape() instanceof Shape.Plane))
                .map(collider -> {
                    ShapeProbe probe = new ShapeProbe(collider.shape());
                    return new PlacedCollider(
                            collider,
                            probe,
                            collider.pose().inverse(),
                            probe.hull().bounds(collider.pose()));
                })
                .toList();
        double[] points = new double
                [3
                        * visuals.stream()
                                .mapToInt(visual -> visual.mesh().pointCount())
                                .sum()];
        int[] corners = new int
                [3
                        * visuals.stream()
                                .mapToInt(visual -> visual.mesh().triangleCount())
                                .sum()];
        starts = new int[visuals.size()];
        for (int index = 0, point = 0, corner = 0; index < visuals.size(); index++) {
            Visual visual = visuals.get(index);
            starts[index] = corner / 3;
            for (int own : visual.mesh().triangles()) {
                corners[corner++] = point + own;
            }
            for (int own = 0; own < visual.mesh().pointCount(); own++, point++) {
                Vec3 placed = visual.pose().transform(visual.mesh().point(own).times(visual.scale()));
                System.arraycopy(new double[] {placed.x(), placed.y(), placed.z()}, 0, points, 3 * point, 3);
            }
        }
        seen = new TriangleTree(points, corners);
    }

    /** All its visuals together. */
    TriangleTree seen() {
        return seen;
    }

    List<PlacedCollider> colliders() {
        return colliders;
    }

    /** The path of the visual that has a triangle of {@link #seen()}. */
    String ownerOf(int triangle) {
        int found = Arrays.binarySearch(starts, triangle);
        return visuals.get(found >= 0 ? found : -found - 2).path();
    }

    /** Whether a collider holds a point, or comes within a distance of it. */
    boolean covers(Vec3 point, double within) {
        Bounds near = Bounds.around(point, new Vec3(within, within, within));
        return colliders.stream().anyMatch(placed -> placed.box.intersects(near) && placed.depth(point) >= -within);
    }
}
