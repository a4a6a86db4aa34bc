package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.MassProperties;
import dev.scree.export.Bench.Export;
import dev.scree.files.JsonValue;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Medians;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Python's own mujoco and pybullet load the exports unedited. Scree's geometry judges where the bodies end. */
@Tag("peer")
class PeerEnginesTest {
    private static final double GRAVITY = 9.81;

    @TempDir
    Path folder;

    /** A body as an engine left it, in real units. */
    private record Loaded(Body source, JsonValue state, Export export) {
        Vec3 center() {
            return state.get("center").vector().times(1 / export.length());
        }

        Vec3 travel() {
            return center().minus(state.get("start").vector().times(1 / export.length()));
        }

        Vec3 velocity() {
            return state.get("velocity").vector().times(export.time() / export.length());
        }

        Vec3 spin() {
            return state.get("spin").vector().times(export.time());
        }

        Pose pose() {
            double[] turn = state.get("rotation").numbers();
            MassProperties mass = source.mass().orElseThrow();
            return new Pose(center(), new Quat(turn[0], turn[1], turn[2], turn[3]))
                    .times(new Pose(mass.centerOfMassM(), mass.principalAxes()).inverse());
        }

        double lowest() {
            return BodyOutline.ofColliders(source).lowest(pose());
        }

        void assertMassAndStart() {
            MassProperties real = source.mass().orElseThrow();
            assertThat(state.get("mass").number() / export.mass()).isCloseTo(real.massKg(), withinPercentage(0.01));
            for (int axis = 0; axis < 3; axis++) {
                assertThat(state.get("inertia").vector().get(axis) / export.mass() / Math.pow(export.length(), 2))
                        .as("the inertia of " + source.path())
                        .isCloseTo(real.inertiaKgM2().get(axis), withinPercentage(0.01));
            }
            assertThat(center().minus(travel())
                            .minus(source.pose().transform(real.centerOfMassM()))
                            .length())
                    .isLessThan(1e-4 * BodySize.of(source).thicknessM());
        }
    }

    /** Runs an asset for a real time in "mujoco", or in PyBullet loaded "bare" or by its "script". */
    private List<Loaded> run(Path asset, String how, double seconds, Object... options) throws Exception {
        Export export = Bench.export(asset, how.equals("mujoco") ? "mjcf" : "urdf", folder.resolve(how), options);
        JsonValue result;
        Function<Body, String> nameOf;
        if (how.equals("mujoco")) {
            result = export.notes().contains("keyframe")
                    ? Bench.python("run_mujoco.py", export.file(), seconds, "start")
                    : Bench.python("run_mujoco.py", export.file(), seconds);
            assertThat(result.get("warnings").number()).isZero();
            nameOf = Body::path;
        } else {
            result = Bench.python("run_pybullet.py", export.file().getParent(), seconds * export.time(), how);
            nameOf = body -> body.path().replaceFirst(".*/", "");
        }
        return Bench.dynamicBodies(asset).stream()
                .map(body -> new Loaded(body, result.get("bodies").get(nameOf.apply(body)), export))
                .toList();
    }

    private static Loaded named(List<Loaded> bodies, String name) {
        return bodies.stream()
                .filter(body -> body.source().path().endsWith("/" + name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"crushed_gravel", "wheat", "beach_sand"})
    void grainsKeepTheirMassAndInertiaAndComeToRestOnTheFloor(String preset) throws Exception {
        Path pack = Bench.pack(preset, folder, UnaryOperator.identity());
        List<BodySize> sizes =
                Bench.dynamicBodies(pack).stream().map(BodySize::of).toList();
        double size = Medians.of(sizes.stream().mapToDouble(BodySize::diameterM));
        double thickness = Medians.of(sizes.stream().mapToDouble(BodySize::thicknessM));

        for (String how : List.of("mujoco", "bare")) {
            List<Loaded> grains = run(pack, how, 50 * Math.sqrt(size / GRAVITY));

            assertThat(grains).hasSize(24).allSatisfy(grain -> {
                grain.assertMassAndStart();
                // The rest limit is the pile check's.
                assertThat(grain.velocity().length()).as(how).isLessThan(0.05 * Math.sqrt(2 * GRAVITY * thickness));
                assertThat(grain.lowest()).as(how).isBetween(-0.05 * thickness, 2 * size);
            });
            assertThat(Medians.of(grains.stream().mapToDouble(Loaded::lowest)))
                    .as(how)
                    .isCloseTo(0, within(0.02 * thickness));
        }
    }

    /** Each body of the scene shows one thing, which its own doc string names. */
    @ParameterizedTest
    @ValueSource(strings = {"mujoco", "script"})
    void jointsFrictionVelocitiesFiltersAndMeshesBehaveAsClosedFormsSay(String how) throws Exception {
        double seconds = 0.5;
        List<Loaded> bodies = run(Bench.SCENES.resolve("yard.usda"), how, seconds, "--look", "render");
        bodies.forEach(Loaded::assertMassAndStart);
        double fall = GRAVITY * seconds * seconds / 2;

        assertThat(named(bodies, "Skid").travel().x())
                .as("v² / 2 mu g, with the mean of 0.8 and 0.2")
                .isCloseTo(2.0 * 2.0 / (2 * 0.5 * GRAVITY), withinPercentage(5));
        assertThat(named(bodies, "Thrown").travel().z()).isCloseTo(3 * seconds - fall, within(0.02));
        assertThat(named(bodies, "Thrown").spin().minus(new Vec3(0, 0, Math.PI)).length())
                .isLessThan(0.01);
        assertThat(named(bodies, "Ghost").travel().z()).isCloseTo(-fall, within(0.02));
        assertThat(named(bodies, "Slider").travel().z()).isCloseTo(-0.3, within(0.005));
        assertThat(named(bodies, "Flap").center().z())
                .as("the arm of 0.5 m stops at 30 degrees, from a start at 10")
                .isCloseTo(2 - 0.5 * Math.sin(Math.toRadians(30)), within(0.01));
        Vec3 bob = named(bodies, "Bob").center().minus(new Vec3(0, 8, 2));
        assertThat(bob.length()).isCloseTo(0.5, within(0.005));
        assertThat(bob.z()).isLessThan(-0.3);
        assertThat(named(bodies, "OnTerrain").lowest()).isCloseTo(0.5, within(0.005));
        assertThat(named(bodies, "InFunnel").center().z())
                .as("a ball of 0.1 m between walls at 45 degrees")
                .isCloseTo(1 + 0.1 * Math.sqrt(2), within(0.005));
    }

    /** A fine grain that a coarse one hits spins this fast, against the step. */
    @Test
    void aFastTumbleDoesNotBlowUpInMujoco() throws Exception {
        Path brick = Files.writeString(
                folder.resolve("brick.usda"),
                """
                #usda 1.0
                (metersPerUnit = 1)
                def Cube "Brick" (apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
                    vector3f physics:angularVelocity = (8000, 8000, 8000)
                    float3 xformOp:scale = (0.1, 0.05, 0.02)
                    uniform token[] xformOpOrder = ["xformOp:scale"]
                }
                """);
        Loaded tumbled = run(brick, "mujoco", 1, "--no-floor").get(0);

        double start = tumbled.source().angularVelocityRadps().length();
        assertThat(tumbled.spin().length()).isBetween(0.1 * start, 1.1 * start);
    }

    @Test
    void aHingedPropAndAMugRestOnTheFloorThatIsAdded() throws Exception {
        for (String how : List.of("mujoco", "script")) {
            for (String prop : List.of("hinged_pair", "mug")) {
                assertThat(run(Bench.PROPS.resolve(prop + ".usda"), how, 0.3))
                        .isNotEmpty()
                        .allSatisfy(body -> {
                            body.assertMassAndStart();
                            assertThat(body.travel().length()).as(prop + how).isLessThan(0.002);
                        });
            }
        }
    }
}
