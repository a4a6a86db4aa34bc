package dev.scree.bulk;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Solid;
import dev.scree.geometry.Tessellation;

/** Grains whose right values are known in closed form. */
public final class Grains {
    public static final double DENSITY_KG_M3 = 2000;

    private Grains() {}

    public static GrainShape ball() {
        return shape("ball", new Shape.Sphere(0.5));
    }

    /** A cube with the volume of a ball of diameter 1. */
    public static GrainShape cube() {
        double half = Math.cbrt(Math.PI / 6) / 2;
        return shape(
                "cube",
                new Shape.Hull(
                        Convex.of(new Shape.Box(new Vec3(half, half, half))).points()));
    }

    private static GrainShape shape(String name, Shape collider) {
        return GrainShape.builder(
                        name,
                        Tessellation.mesh(collider),
                        collider,
                        Solid.of(collider).withMass(1).toMassProperties())
                .build();
    }

    public static Grain.Builder grain(int index, double diameterM, Pose pose) {
        return Grain.builder("grain_" + index, 0, diameterM)
                .pose(pose)
                .massKg(Moisture.DRY, DENSITY_KG_M3 * Math.PI / 6 * Math.pow(diameterM, 3));
    }
}
