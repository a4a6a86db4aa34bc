package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;

/** Tells a world that is meant to stand still from a prop that lacks its rigid body. */
public final class Scenery {
    /** Few props are this wide both ways, or this long. */
    private static final double ROOM_M = 2;

    private static final double CORRIDOR_M = 6;

    private Scenery() {}

    /** Whether all is static, and it has an endless ground or the footprint of a room. */
    public static boolean isWorld(Scene scene) {
        if (scene.bodies().isEmpty() || scene.bodies().stream().anyMatch(body -> body.motion() != Body.Motion.STATIC)) {
            return false;
        }
        Vec3 size = scene.bodies().stream()
                .map(body -> BodyOutline.ofColliders(body).bounds(body.pose()))
                .reduce(Bounds.EMPTY, Bounds::union)
                .size();
        return scene.bodies().stream()
                        .flatMap(body -> body.colliders().stream())
                        .anyMatch(collider -> collider.shape() instanceof Shape.Plane)
                || Math.min(size.x(), size.y()) >= ROOM_M * (1 - 1e-6)
                || Math.max(size.x(), size.y()) >= CORRIDOR_M;
    }
}
