package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import java.util.Optional;
import java.util.stream.IntStream;

/** A static, level box that serves as a ground. A thin one lets fast grains through, so a plane often stands in for it. */
public record Slab(Body body, Bounds bounds) {
    private static final double LEVEL_TOLERANCE = 1e-6;

    /** The body as a slab, if it is one and lies under all of {@code spread}. */
    public static Optional<Slab> under(Bounds spread, Body body) {
        if (body.motion() != Body.Motion.STATIC
                || body.colliders().size() != 1
                || !(body.colliders().get(0).shape() instanceof Shape.Box)) {
            return Optional.empty();
        }
        Vec3 up = body.pose()
                .times(body.colliders().get(0).pose())
                .rotation()
                .inverse()
                .rotate(Vec3.UNIT_Z);
        boolean level = IntStream.range(0, 3).anyMatch(axis -> Math.abs(up.get(axis)) > 1 - LEVEL_TOLERANCE);
        Bounds box = BodyOutline.ofColliders(body).bounds(body.pose());
        return level
                        && covers(box, spread.min())
                        && covers(box, spread.max())
                        && box.max().z() < spread.max().z()
                ? Optional.of(new Slab(body, box))
                : Optional.empty();
    }

    /** Whether a point is straight above or below a box. */
    public static boolean covers(Bounds box, Vec3 point) {
        return box.contains(new Vec3(point.x(), point.y(), box.center().z()));
    }

    /** An endless, level floor. */
    public static Body plane(String path, double levelM, Material material) {
        return Body.builder(path, Body.Motion.STATIC)
                .pose(Pose.at(0, 0, levelM))
                .collider(Collider.builder(path, new Shape.Plane())
                        .material(material)
                        .build())
                .build();
    }

    /** The endless floor at its top. */
    public Body toPlane() {
        return plane(body.path(), bounds.max().z(), body.colliders().get(0).material());
    }
}
