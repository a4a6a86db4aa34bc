package dev.scree.checks.simulate;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.UncheckableException;
import dev.scree.api.engine.GranularGround;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.Soil;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.Threshold;
import dev.scree.checks.WatchedRun;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Slab;
import dev.scree.support.stock.ExportGround;
import java.util.List;
import java.util.Optional;

/** The sand that a run has under its bodies, over a firm base. */
record SandGround(Soil soil, double surfaceM, double depthM) {
    private static final String BASE = "/TerrainBase";
    private static final double LEAST_YIELD_M = 1e-4;
    private static final Threshold DEPTH = Threshold.of(
            Setting.builder("terrainDepth", Setting.Kind.LENGTH, "Of the firm base under --terrain.")
                    .minimum(1e-3)
                    .maximum(100),
            0.3);
    private static final Setting STIFFNESS =
            number("terrainStiffness", "In N/m3 under Earth's gravity. --terrain sets it, and 0 lays no sand.");
    private static final Setting FRICTION =
            number("terrainFriction", "Between the sand and what is in it. --terrain sets it.");
    private static final Setting DENSITY =
            number("terrainDensity", "The sand's bulk density in kg/m3. --terrain sets it.");
    private static final double EARTH_MPS2 = 9.81;

    static final List<Setting> SETTINGS = List.of(STIFFNESS, FRICTION, DENSITY, DEPTH.setting());

    private static Setting number(String key, String description) {
        return Setting.builder(key, Setting.Kind.NUMBER, description)
                .defaultText("0")
                .build();
    }

    /** Its surface is where the scene's own floor is, or else at z = 0 or under the lowest body, whichever is lower. */
    static Optional<SandGround> of(Settings settings, Scene scene) {
        double stiffness = settings.number(STIFFNESS.key(), 0);
        if (stiffness == 0) {
            return Optional.empty();
        }
        double lowest = scene.bodies().stream()
                .filter(ExportGround::falls)
                .mapToDouble(body -> BodyOutline.ofColliders(body).lowest(body.pose()))
                .reduce(0, Math::min);
        double surface = scene.bodies().stream()
                .flatMapToDouble(body -> body.colliders().stream()
                        .filter(collider -> isFloor(body, collider))
                        .mapToDouble(collider ->
                                body.pose().times(collider.pose()).position().z()))
                .max()
                .orElse(lowest);
        double gravity = scene.gravityMps2().length() > 0 ? scene.gravityMps2().length() : EARTH_MPS2;
        return Optional.of(new SandGround(
                new Soil(
                        stiffness * gravity / EARTH_MPS2,
                        settings.number(FRICTION.key(), 0),
                        settings.number(DENSITY.key(), 0),
                        gravity),
                surface,
                DEPTH.in(settings)));
    }

    private static boolean isFloor(Body body, Collider collider) {
        return collider.shape() instanceof Shape.Plane
                && body.pose()
                                .times(collider.pose())
                                .rotation()
                                .rotate(Vec3.UNIT_Z)
                                .z()
                        > 1 - 1e-9;
    }

    /** With the base in place of the scene's floors. */
    Scene under(Scene scene) {
        return scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> body.toBuilder()
                                .colliders(body.colliders().stream()
                                        .filter(collider -> !isFloor(body, collider))
                                        .toList())
                                .build())
                        .toList())
                .body(Slab.plane(BASE, surfaceM - depthM, Material.standard()))
                .build();
    }

    GranularGround layIn(WatchedRun run) {
        run.show(new Shape.Plane(), Pose.at(0, 0, surfaceM));
        GranularGround ground = run.simulation()
                .feature(GranularGround.class)
                .orElseThrow(() -> new UncheckableException("This engine has no terrain. Use --engine mujoco."));
        ground.lay(soil, surfaceM, LEAST_YIELD_M);
        return ground;
    }

    String note() {
        return "The sand's surface is at a height of " + Numbers.brief(surfaceM) + " m, and its firm base "
                + Numbers.brief(depthM) + " m below.";
    }
}
