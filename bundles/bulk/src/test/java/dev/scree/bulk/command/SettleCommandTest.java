package dev.scree.bulk.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.command.Command;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Preset;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.bulk.Wiring;
import dev.scree.files.JsonValue;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Convex;
import dev.scree.jobs.ServiceLookup;
import dev.scree.support.stock.ExportGround;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettleCommandTest {
    /** Large grains have few steps to a second. */
    private static final String MARBLES =
            "{'extends': 'glass_beads', 'size': {'medianMm': 50}, 'restitution': 0.2, 'rollingResistanceMm': 3}";

    @TempDir
    Path folder;

    private Desk desk() {
        Desk desk = new Desk(folder);
        desk.save("marbles.json", MARBLES);
        return desk;
    }

    private Scene read(String file) {
        return Wiring.READER
                .read(folder.resolve(file), ReadOptions.builder().visuals(true).build())
                .scene();
    }

    private static List<Body> grains(Scene scene, Body.Motion motion) {
        return scene.bodies().stream()
                .filter(body -> body.motion() == motion && body.path().startsWith("/World/Grains"))
                .toList();
    }

    /** As its export runs, without the suite that settled it. */
    private void assertStays(String file, String engine) {
        ExportGround ground = new ExportGround(
                Wiring.READER.read(folder.resolve(file), ReadOptions.builder().build()), false);
        Scene scene = engine.equals("bullet") ? ground.onPlane() : ground.scene();
        BodyStates start = new BodyStates(scene);
        BodyStates end = new BodyStates(scene);
        try (Simulation simulation = Wiring.SIMULATOR.open(
                ServiceLookup.named("engine", engine, Wiring.ENGINES, Engine::id),
                scene,
                SimulationOptions.builder().tuning(Tuning.STOCK).build())) {
            simulation.advance(240);
            simulation.read(end);
        }
        assertThat(grains(scene, Body.Motion.DYNAMIC)).isNotEmpty().allSatisfy(grain -> {
            int index = scene.bodies().indexOf(grain);
            assertThat(end.center(index).minus(start.center(index)).length())
                    .isLessThan(0.1 * BodySize.of(grain).thicknessM());
        });
    }

    @Test
    void aBedOfStonesStaysWithoutWallsAndHasItsSizeAndDepth() {
        JsonValue settled = desk().json("settle railway_ballast --bed 0.4x0,34 --depth 0.1 --shapes 4 --out bed")
                .get("settled");
        Scene scene = read("bed/railway_ballast.usdc");
        assertStays("bed/railway_ballast.usdc", "physx");
        try (Simulation stock = Wiring.SIMULATOR.open(
                ServiceLookup.named("engine", "physx", Wiring.ENGINES, Engine::id),
                scene,
                SimulationOptions.builder().tuning(Tuning.STOCK).build())) {
            assertThat(stock.settingsUsed()).containsEntry("solver", "tgs");
        }
        assertThat(settled.get("surfaceM").number()).isCloseTo(0.1, within(0.02));
        assertThat(scene.bodies()).extracting(Body::path).noneMatch(path -> path.contains("Wall"));
        assertThat(grains(scene, Body.Motion.DYNAMIC))
                .hasSize((int) settled.get("looseGrains").number());
        List<Body> rim = grains(scene, Body.Motion.STATIC);
        assertThat(rim)
                .hasSize((int) settled.get("frozenGrains").number())
                .allSatisfy(grain -> assertThat(grain.visuals()).hasSize(1));
        assertThat(rim.stream()
                        .mapToDouble(grain -> grain.pose().position().x())
                        .max()
                        .orElseThrow())
                .isBetween(0.17, 0.2);
        assertThat(rim.stream()
                        .mapToDouble(grain -> grain.pose().position().y())
                        .min()
                        .orElseThrow())
                .isBetween(-0.17, -0.14);
    }

    @ParameterizedTest
    @CsvSource({"physx, --cylinder 0.3", "bullet, --tray 0.25", "sand, --tray 0.25"})
    void aFillStaysInTheEngineThatMadeIt(String engine, String form) {
        desk().json("settle marbles.json " + form + " --depth 0.1 --format usda --out fill --engine " + engine);
        assertStays("fill/marbles.usda", engine);
    }

    @Test
    void aMixKeepsEachPartsMaterialOverAFrozenLayer() {
        Desk desk = desk();
        desk.save("rubber.json", "{'extends': 'marbles.json', 'staticFriction': 0.9, 'densityKgM3': 1250}");
        JsonValue settled = desk.json(
                        "settle marbles.json=2 rubber.json=1 --tray 0.3 --depth 0.2 --loose-depth 0.08 --out mix")
                .get("settled");
        Scene scene = read("mix/mix.usdc");
        assertThat(settled.get("massShares").get("rubber").number()).isCloseTo(1.0 / 3, within(0.07));
        assertThat(grains(scene, Body.Motion.STATIC))
                .isNotEmpty()
                .allMatch(grain -> grain.pose().position().z() < 0.12);
        assertThat(grains(scene, Body.Motion.DYNAMIC)).isNotEmpty().allSatisfy(grain -> {
            boolean rubber =
                    grain.mass().orElseThrow().massKg() / BodySize.of(grain).volumeM3() < 2000;
            assertThat(grain.colliders().get(0).material().staticFriction())
                    .isCloseTo(rubber ? 0.9 : 0.35, within(1e-6));
            assertThat(grain.pose().position().z()).isGreaterThan(0.11);
        });
    }

    @Test
    void aHeapOfLightHullsHasTheSameBytesOnAnyNumberOfThreads() throws IOException {
        for (String threads : List.of("1", "3")) {
            desk().json("settle railway_ballast --grains 30 --shapes 2 --hull-points 12 --threads " + threads
                    + " --out " + threads);
        }
        assertThat(folder.resolve("1/railway_ballast.usdc"))
                .hasBinaryContent(Files.readAllBytes(folder.resolve("3/railway_ballast.usdc")));
        assertThat(grains(read("1/railway_ballast.usdc"), Body.Motion.DYNAMIC))
                .hasSizeBetween(20, 30)
                .allMatch(grain -> ((Shape.Hull) grain.colliders().get(0).shape()).pointCount() <= 12);
    }

    @Test
    void aHeightfieldCoversItsBedAtItsDepthAndFacesUp() {
        desk().json("settle marbles.json --bed 40x0.42 --depth 0.08 --heightfield --cell 0.04 --out field");
        Body terrain = read("field/marbles.usdc").bodies().stream()
                .filter(body -> body.path().endsWith("Terrain"))
                .findFirst()
                .orElseThrow();
        TriangleMesh mesh = ((Shape.Mesh) terrain.colliders().get(0).shape()).triangles();
        Bounds bounds = Convex.of(mesh).bounds(terrain.pose());
        assertThat(bounds.size().x()).isCloseTo(40, within(0.03));
        assertThat(bounds.size().y()).isCloseTo(0.42, within(0.03));
        DoubleSummaryStatistics heights = IntStream.range(0, mesh.pointCount())
                .mapToDouble(point -> mesh.point(point).z())
                .filter(z -> z > 0)
                .summaryStatistics();
        assertThat(heights.getAverage()).isCloseTo(0.08, within(0.005));
        assertThat(heights.getMax() - heights.getMin()).isBetween(0.025, 0.1);
        int[] corners = mesh.triangles();
        assertThat(IntStream.range(0, mesh.triangleCount()).allMatch(face -> {
                    Vec3 first = mesh.point(corners[3 * face]);
                    return mesh.point(corners[3 * face + 1])
                                    .minus(first)
                                    .cross(mesh.point(corners[3 * face + 2]).minus(first))
                                    .z()
                            > 0;
                }))
                .isTrue();
    }

    @Test
    void theRestSuiteFailsGrainsThatWereNeverSettled() throws InterruptedException {
        GrainPack lattice = Wiring.GENERATOR.generate(
                GrainRequest.builder(Wiring.CATALOG.find("glass_beads"))
                        .shapes(1)
                        .copies(2)
                        .build(),
                Progress.NONE);
        Path file = Wiring.STORE.store(lattice, folder, "usdc", Progress.NONE).asset();
        Result result = Wiring.EXECUTOR.execute(
                Job.builder("rest").asset(file).engine("physx").build(), Progress.NONE);
        assertThat(result.status()).isEqualTo(Status.FAIL);
        assertThat(result.checks().get(0).value().orElseThrow()).isGreaterThan(0.3);
    }

    @Test
    void thePourSuiteFailsGrainsThatNeverStop() throws InterruptedException {
        Preset bouncy = Wiring.CATALOG.find("glass_beads").toBuilder()
                .material(Material.builder()
                        .restitution(1)
                        .restitutionCombine(CombineMode.MAX)
                        .build())
                .build();
        GrainPack pack = Wiring.GENERATOR.generate(
                GrainRequest.builder(bouncy).shapes(1).copies(2).build(), Progress.NONE);
        Path file = Wiring.STORE.store(pack, folder, "usdc", Progress.NONE).asset();
        assertThat(Wiring.EXECUTOR
                        .execute(
                                Job.builder("pour").asset(file).engine("bullet").build(), Progress.NONE)
                        .reason())
                .startsWith("rest: ");
    }

    @Test
    void anEstimateCountsTheGrainsAndWritesNothing() {
        JsonValue estimate = desk().json("settle marbles.json --tray 2x1 --depth 0.5 --estimate");
        assertThat(estimate.get("grains").number())
                .isCloseTo(0.6 / (Math.PI / 6 * Math.pow(0.05, 3)), withinPercentage(12));
        assertThat(folder.resolve("output")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--bed 50x50 --depth 0.5|bake the surface with --heightfield",
                "--tray 3x3 --depth 0.5|freeze the lower layers with --loose-depth 0.26",
                "--grains 2000000000|lower --grains",
                "--tray 0.1 --depth 0.2|0.1 m is too narrow",
                "--tray 1 --depth 0.01|0.01 m is too shallow",
                "--tray 1x1x0.1 --depth 0.1|the depth with --depth",
                "--tray 1 --depth 5cm|metres without a unit",
                "--tray 1 --depth -1|--depth cannot be -1",
                "--tray 1|the depth is missing",
                "--depth 1|a heap has no depth",
                "--heap --tray 1 --depth 1|Keep one",
                "--tray 1 --depth 1 --heightfield|needs a --bed",
                "--bed 9000 --depth 1 --heightfield --cell 0.001|larger --cell",
                "--engine physx,bullet|takes one engine",
                "--engine physix|Did you mean physx?",
                "--set physx.iteration=3|Did you mean iterations",
                "--format obj|no writer",
                "wheat=3|only some presets",
                "wheat=0|no usable share",
                "marbles.json|two presets named marbles"
            })
    void aRequestThatCannotWorkIsRefusedWithItsFix(String words, String message) {
        Desk.Outcome outcome = desk().run("settle marbles.json " + words);
        assertThat(outcome.status()).isEqualTo(Command.BAD_INPUT);
        assertThat(outcome.errors()).contains(message).hasLineCount(1);
        assertThat(folder.resolve("output")).doesNotExist();
    }
}
