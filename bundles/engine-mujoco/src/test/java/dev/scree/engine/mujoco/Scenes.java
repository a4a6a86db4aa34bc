package dev.scree.engine.mujoco;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Settings;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Sizing;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.mujoco.MujocoBinding;
import dev.scree.support.joints.Unfolding;
import java.util.List;
import java.util.stream.Stream;

/** Small scenes, run straight in the engine at 240 frames a second. Bodies are about 0.1 m across. */
final class Scenes {
    static final double GRAVITY = 9.81;
    static final double RADIUS_M = 0.05;
    static final double FRAME_SECONDS = 1.0 / 240;

    private Scenes() {}

    /** A build without MuJoCo's tools has nothing to test. One that has the libraries and cannot load them fails. */
    static boolean wasBuiltWithMujoco() {
        return MujocoBinding.missingReason().isEmpty();
    }

    static EngineSetup.Builder setup() {
        return EngineSetup.builder(
                FRAME_SECONDS, Sizing.builder(0.1, 0.1, 0.1).impactSpeedMps(3).build());
    }

    static EngineSetup setupWith(String key, Object value) {
        return setup().settings(Settings.NONE.with(key, value)).build();
    }

    static Scene.Builder sceneOf(Body.Builder... bodies) {
        return Scene.builder().bodies(Stream.of(bodies).map(Body.Builder::build).toList());
    }

    /** A body of 1 kg with the inertia of a solid ball, and no collider. */
    static Body.Builder weight(double x, double y, double z) {
        double moment = 0.4 * RADIUS_M * RADIUS_M;
        return Body.builder("/Body", Body.Motion.DYNAMIC)
                .pose(Pose.at(x, y, z))
                .mass(new MassProperties(1, Vec3.ZERO, new Vec3(moment, moment, moment), Quat.IDENTITY));
    }

    static Body.Builder ball(double x, double y, double z, Material material) {
        return weight(x, y, z).collider(collider(new Shape.Sphere(RADIUS_M), material));
    }

    static Body.Builder slab(double x, double y, double z, Material material) {
        return weight(x, y, z).collider(collider(new Shape.Box(new Vec3(RADIUS_M, RADIUS_M, RADIUS_M / 2)), material));
    }

    static Body.Builder ground(Shape shape, Material material) {
        return Body.builder("/Ground", Body.Motion.STATIC).collider(collider(shape, material));
    }

    static Body.Builder floor(Material material) {
        return ground(new Shape.Plane(), material);
    }

    static Collider collider(Shape shape, Material material) {
        return Collider.builder("/Collider", shape).material(material).build();
    }

    static Material friction(double coefficient) {
        return Material.builder().friction(coefficient).build();
    }

    static BodyStates run(Scene.Builder scene, double seconds) {
        return run(scene.build(), setup().build(), seconds);
    }

    static BodyStates run(Scene given, EngineSetup setup, double seconds) {
        Scene scene = Unfolding.whole(given).scene();
        try (Simulation simulation = new MujocoEngine().open(scene, setup)) {
            simulation.advance((int) Math.round(seconds / FRAME_SECONDS));
            BodyStates states = new BodyStates(scene);
            simulation.read(states);
            return states;
        }
    }

    static List<String> substitutions(Scene.Builder scene, EngineSetup setup) {
        try (Simulation simulation = new MujocoEngine().open(scene.build(), setup)) {
            return simulation.substitutions();
        }
    }

    static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.minus(expected).length())
                .as("%s against %s", actual, expected)
                .isLessThan(tolerance);
    }
}
