package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.scene.Body;
import dev.scree.export.Bench.Export;
import dev.scree.files.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens when users put an export together with models of their own, and in other releases of MuJoCo. */
@Tag("peer")
class UsersRobotTest {
    private static final Path TRAY = Path.of("../../distribution/src/test/formats/0.1.0/tray");

    @TempDir
    Path folder;

    @Test
    void aRobotThatIncludesAnExportKeepsItsDegrees() throws Exception {
        Path model = Bench.export(Bench.PROPS.resolve("hinged_pair.usda"), "mjcf", folder)
                .file();

        assertThat(Bench.python("add_robot.py", "included", model).get("value").number())
                .isCloseTo(Math.PI / 4, within(1e-9));
    }

    @Test
    void aFootHasItsOwnFrictionOnAllOfABedUnlessTheBedIsMadeToBearIt() throws Exception {
        Map<?, ?> own = frictions(Bench.export(TRAY, "mjcf", folder));
        Map<?, ?> loaded = frictions(Bench.export(TRAY, "mjcf", folder, "--load", 3));

        assertThat(own.keySet().toString()).contains("/World/Ground", "/World/Grains/", "Wall");
        assertThat(Set.copyOf(own.values())).isEqualTo(Set.of(1.2));
        assertThat(loaded.values()).hasSameSizeAs(own.values()).allMatch(friction -> (Double) friction < 0.8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"envs/oldest", "envs/newest"})
    void aPileAndPropsLoadAndRestInOtherReleases(String environment) throws Exception {
        Path gravel = Bench.pack("crushed_gravel", folder, UnaryOperator.identity());
        for (Path asset : List.of(gravel, Bench.PROPS.resolve("mug.usda"), Bench.PROPS.resolve("hinged_pair.usda"))) {
            JsonValue end = Bench.pythonOf(
                    environment,
                    "run_mujoco.py",
                    Bench.export(asset, "mjcf", folder.resolve("out")).file(),
                    1.5);

            assertThat(end.get("warnings").number()).isZero();
            for (Body body : Bench.dynamicBodies(asset)) {
                JsonValue state = end.get("bodies").get(body.path());
                // The pile check's limit, for gravel 5 mm thick.
                assertThat(state.get("velocity").vector().length())
                        .as(body.path())
                        .isLessThan(0.05 * Math.sqrt(2 * 9.81 * 0.005));
                assertThat(state.get("center").vector().z())
                        .as(body.path())
                        .isGreaterThan(Math.min(0, state.get("start").vector().z()) - 1e-4);
            }
        }
    }

    @Test
    void pybulletReportsEveryLinkOfALongChain() throws Exception {
        StringBuilder text = new StringBuilder("#usda 1.0\n(metersPerUnit = 1; upAxis = \"Z\")\n");
        for (int link = 0; link < 64; link++) {
            text.append(
                    """
def Cube "L%d" (apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"]) {
    double size = 0.08
    double3 xformOp:translate = (%s, 0, 0.04)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}
"""
                            .formatted(link, 0.1 * link));
            if (link > 0) {
                text.append(
                        """
def PhysicsRevoluteJoint "J%d" {
    rel physics:body0 = </L%d>
    rel physics:body1 = </L%d>
    point3f physics:localPos0 = (0.1, 0, 0)
}
"""
                                .formatted(link, link - 1, link));
            }
        }
        Export chain = Bench.export(Files.writeString(folder.resolve("chain.usda"), text), "urdf", folder);

        JsonValue last = Bench.python("run_pybullet.py", chain.file().getParent(), 0.01, "script")
                .get("bodies")
                .get("L63");

        assertThat(last.get("center").vector().x()).isCloseTo(6.3, within(1e-3));
    }

    private static Map<?, ?> frictions(Export export) throws Exception {
        return (Map<?, ?>) Bench.python("add_robot.py", "frictions", export.file())
                .get("value")
                .plain();
    }
}
