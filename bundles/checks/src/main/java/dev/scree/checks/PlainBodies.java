package dev.scree.checks;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Solid;

/** Plain bodies for rigs and test scenes. */
public final class PlainBodies {
    public static final double GRAVITY_MPS2 = 9.81;

    private static final double WATER_KG_M3 = 1000;

    private PlainBodies() {}

    /** An endless floor at z = 0. */
    public static Body floor(Material material) {
        return fixed("/Rig/Floor", new Shape.Plane(), Pose.IDENTITY, material);
    }

    public static Body fixed(String path, Shape shape, Pose pose, Material material) {
        return Body.builder(path, Body.Motion.STATIC)
                .pose(pose)
                .collider(Collider.builder(path, shape).material(material).build())
                .build();
    }

    /** A dynamic body of one shape, as dense as water. */
    public static Body.Builder solid(String path, Shape shape, Material material) {
        Solid solid = Solid.of(shape);
        return Body.builder(path, Body.Motion.DYNAMIC)
                .mass(solid.withMass(WATER_KG_M3 * solid.mass()).toMassProperties())
                .collider(Collider.builder(path, shape).material(material).build());
    }

    public static Shape.Box cube(double sideM) {
        return new Shape.Box(new Vec3(1, 1, 1).times(sideM / 2));
    }

    public static Material friction(double coefficient) {
        return Material.builder().friction(coefficient).build();
    }
}
