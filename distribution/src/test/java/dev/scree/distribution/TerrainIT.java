package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainIT {
    /** A block of 0.1 kg and 20 mm a side, which Scree's MuJoCo runs in scaled units. */
    private static final String BLOCK =
            """
            #usda 1.0
            (metersPerUnit = 1; upAxis = "Z")
            def Cube "Block" (apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI", "PhysicsMassAPI"]) {
                double size = 0.02
                float physics:mass = 0.1
                double3 xformOp:translate = (0, 0, 0.01)
                uniform token[] xformOpOrder = ["xformOp:translate"]
            }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void requireMujoco() {
        assumeTrue(Results.engines().contains("mujoco"));
    }

    /** Let go at the surface, it stops where the sand has taken the work of its weight: at twice the depth of a slow load. */
    @ParameterizedTest
    @ValueSource(strings = {"stock", "tuned"})
    void aBlockSinksAsTheClosedFormSays(String settings) throws IOException {
        Files.writeString(folder.resolve("block.usda"), BLOCK);
        Files.writeString(
                folder.resolve("terrain.json"),
                """
                {"format": 1, "stiffnessNM3": 2e5, "friction": 0, "bulkDensityKgM3": 0, "gravityMps2": 4.905}""");
        JsonValue block = simulate(
                        "block.usda",
                        "--terrain",
                        "terrain.json",
                        "--settings",
                        settings,
                        "--set",
                        "mujoco.step=0.0005",
                        "--seconds",
                        "1")
                .json()
                .get("bodies")
                .items()
                .get(0);
        assertThat(block.get("terrainForceN").vector().z()).isCloseTo(0.981, withinPercentage(0.5));
        assertThat(block.get("sinkageM").number()).isCloseTo(2 * 0.981 / (0.875 * 4e5 * 4e-4), withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"terrain/dog.xml", "robots/quadruped.usda"})
    void aQuadrupedStandsInSandThatBearsItsWeight(String robot) throws IOException {
        Scree.Outcome outcome = simulate(
                Scree.home().resolve("examples").resolve(robot).toString(),
                "--terrain",
                "dune_sand",
                "--series",
                "series.csv",
                "--fps",
                "10",
                "--record",
                "replay.json");
        List<JsonValue> bodies = outcome.json().get("bodies").items();
        assertThat(bodies.stream().filter(body -> body.get("sinkageM").number() > 0.003))
                .hasSizeBetween(4, 8);
        assertThat(bodies).allSatisfy(body -> {
            assertThat(body.get("contactForceN").vector().length()).isZero();
            assertThat(body.get("velocityMps").vector().length()).isLessThan(0.02);
        });
        assertThat(Files.readAllLines(folder.resolve("series.csv")).get(0)).contains("sinkageM", "terrainForceN.z");
        assertThat(folder.resolve("replay.json")).content().contains("sinkage_m", "terrain_lift_n", "\"visual\":true");
    }

    @Test
    void anotherEngineSaysThatItHasNoTerrain() throws IOException {
        Files.writeString(folder.resolve("block.usda"), BLOCK);
        Scree.Outcome outcome =
                new InProcess(folder).run("simulate", "block.usda", "--terrain", "dune_sand", "--engine", "physx");
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("no terrain", "--engine mujoco");
    }

    private Scree.Outcome simulate(String... words) {
        Scree.Outcome outcome = new InProcess(folder)
                .run(Stream.concat(Stream.of("simulate", "--json"), Stream.of(words))
                        .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }
}
