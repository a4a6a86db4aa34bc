package dev.scree.usd.scene;

import dev.scree.api.asset.GraspMark;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** SimReady's grasp marks: curves in prims whose names start with {@code grasp_identifier}. */
final class GraspMarks {
    private static final String NAME = "grasp_identifier";

    private GraspMarks() {}

    /** A mark that lies under no body belongs to the one that is nearest to its middle. */
    static List<GraspMark> of(
            StagePhysics physics, Pose toScene, List<Body> bodies, Map<PlacedPrim, Integer> bodyIndices) {
        List<GraspMark> marks = new ArrayList<>();
        for (PlacedPrim placed : physics.prims()) {
            if (!placed.prim().path().name().startsWith(NAME)) {
                continue;
            }
            List<Vec3> line = placed.subtree().stream()
                    .map(GraspMarks::lineOf)
                    .filter(ends -> !ends.isEmpty())
                    .findFirst()
                    .orElse(List.of())
                    .stream()
                    .map(toScene::transform)
                    .toList();
            if (line.isEmpty()) {
                physics.stage()
                        .warnings()
                        .add("Grasp marks without a curve of two different points are left out", placed);
                continue;
            }
            Vec3 middle = line.get(0).plus(line.get(1)).times(0.5);
            Optional.ofNullable(bodyIndices.get(placed.body()))
                    .or(() -> bodyIndices.values().stream()
                            .sorted()
                            .min(Comparator.comparingDouble(index -> gap(bodies.get(index), middle))))
                    .ifPresent(index -> {
                        Pose toBody = bodies.get(index).pose().inverse();
                        marks.add(new GraspMark(
                                placed.path(), index, toBody.transform(line.get(0)), toBody.transform(line.get(1))));
                    });
        }
        return marks;
    }

    /** The ends, in the stage's world. */
    private static List<Vec3> lineOf(PlacedPrim placed) {
        Numeric points =
                placed.prim().typeName().equals("BasisCurves") ? placed.prim().array("points", 3) : null;
        if (points == null || points.size() < 2) {
            return List.of();
        }
        Vec3 from = placed.world().point(Vec3.from(points.doubles(), 0));
        Vec3 to = placed.world().point(Vec3.from(points.doubles(), 3 * (points.size() - 1)));
        return to.minus(from).isFinite() && to.minus(from).length() > 0 ? List.of(from, to) : List.of();
    }

    /** To the body's box; within it, the smaller body wins. */
    private static double gap(Body body, Vec3 point) {
        Bounds box = BodyOutline.ofColliders(body).bounds(body.pose());
        return box.isEmpty()
                ? Double.MAX_VALUE
                : box.union(new Bounds(point, point)).largestFaceGap(box) + 1e-3 * box.longestSide();
    }
}
