package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.Progress;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Simulator;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.engine.bullet.BulletEngine;
import dev.scree.engine.physx.PhysxEngine;
import dev.scree.export.Bench.Export;
import dev.scree.export.Bench.Outcome;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.geometry.Solid;
import dev.scree.runner.LocalJobExecutor;
import dev.scree.simulator.ScalingSimulator;
import dev.scree.support.stock.ExportGround;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mjcf", "urdf", "obj", "physx", "newton"})
    void aScaleIsStatedInTheOutputAndTheFilesAndExportsRepeatExactly(String format) throws Exception {
        Path asset = Files.copy(Bench.PROPS.resolve("grain.usda"), folder.resolve("a --> \"<b>\" & é.usda"));
        Outcome first = Bench.run(asset, "--to", format, "--scale", 20, "--out", folder.resolve("one"));
        Export second = Bench.export(asset, format, folder.resolve("two"), "--scale", 20);

        assertThat(first.out()).contains("Units are scaled: lengths x 20,");
        assertThat(second.length()).isEqualTo(20);
        assertThat(filesIn(second.folder()))
                .allSatisfy(file -> assertThat(file)
                        .hasSameBinaryContentAs(
                                folder.resolve("one").resolve(second.folder().relativize(file))))
                .filteredOn(file -> file.toString().matches(".*\\.(xml|urdf|usda)") || file.equals(second.file()))
                .filteredOn(file -> !file.endsWith("load.py"))
                .isNotEmpty()
                .allSatisfy(file -> {
                    assertThat(Files.readString(file)).contains("lengths x 20,");
                    if (file.toString().matches(".*\\.(xml|urdf)")) {
                        DocumentBuilderFactory.newDefaultInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile());
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"obj, box.obj", "obj, box.mtl", "mjcf, box.xml", "physx, box_physx.usda"})
    void aUsersOwnFileIsNeverReplaced(String format, String name) throws IOException {
        Path asset = Files.copy(Bench.PROPS.resolve("box.usda"), folder.resolve("box.usda"));
        Path own = Files.writeString(folder.resolve(name), "mine");

        Outcome refused = Bench.run(asset, "--to", format, "--out", folder);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(name, "Scree did not write it");
        assertThat(own).hasContent("mine");
        assertThat(filesIn(folder)).containsExactlyInAnyOrder(asset, own);
    }

    @ParameterizedTest
    @CsvSource({"кружка, 杯子杯子杯子", "a b, a+b"})
    void assetsOfDifferentNamesGiveTwoModelsInOneFolder(String first, String second) throws IOException {
        Set<Path> models = new HashSet<>();
        for (String name : List.of(first, second, first)) {
            Path asset = Files.copy(
                    Bench.PROPS.resolve("box.usda"),
                    folder.resolve(name + ".usda"),
                    StandardCopyOption.REPLACE_EXISTING);
            models.add(Bench.export(asset, "mjcf", folder.resolve("out")).file());
        }

        assertThat(models).hasSize(2).allMatch(Files::exists);
    }

    @Test
    void objHoldsEachGrainsRenderMeshWhereItStarts() throws Exception {
        Path pack = Bench.pack(
                "crushed_gravel", folder, request -> request.shapes(2).copies(2));
        List<String> objects = Arrays.asList(
                Files.readString(Bench.export(pack, "obj", folder).file()).split("\no ", -1));

        int pointsBefore = 0;
        List<Body> grains = Bench.dynamicBodies(pack);
        assertThat(objects).hasSize(1 + grains.size() + 1);
        for (int index = 0; index < grains.size(); index++) {
            Body grain = grains.get(index);
            String object = objects.get(1 + index);
            double[] points =
                    words(object, "v ").mapToDouble(Double::parseDouble).toArray();
            int first = pointsBefore + 1;
            Solid solid = Solid.of(
                    points,
                    words(object, "f ")
                            .mapToInt(word -> Integer.parseInt(word) - first)
                            .toArray());
            pointsBefore += points.length / 3;

            assertThat(object).startsWith(grain.path().replaceFirst(".*/", "") + "\nusemtl color_" + index);
            assertThat(2700 * solid.mass()).isCloseTo(grain.mass().orElseThrow().massKg(), withinPercentage(0.01));
            assertThat(solid.center()
                            .minus(grain.pose().transform(grain.centerOfMassM()))
                            .length())
                    .isLessThan(1e-7);
        }
    }

    @Test
    void aSmallerExportTakesTheEarlierOnesBodiesAwayAndNothingElse() throws Exception {
        Path out = folder.resolve("out");
        Bench.export(Bench.pack("glass_beads", folder, UnaryOperator.identity()), "urdf", out);
        Files.writeString(out.resolve("glass_beads_urdf/mine.urdf"), "mine");
        Bench.export(
                Bench.pack("glass_beads", folder, request -> request.shapes(1).copies(1)), "urdf", out);

        assertThat(filesIn(out))
                .map(file -> file.getFileName().toString())
                .containsExactlyInAnyOrder(
                        "glass_beads.urdf.json",
                        "grain_00000.urdf",
                        "Ground.urdf",
                        "load.py",
                        "scene.json",
                        "mine.urdf");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mjcf |           | def PhysxPhysicsGearJoint \"Gear\" {;rel physics:body0 = </A>;rel physics:body1 = </B>;} | /Gear is a joint of type",
                "physx | --scale=2 | def PhysicsFixedJoint \"Weld\" {;rel physics:body0 = </A>;rel physics:body1 = </B>;} | cannot scale the joint /Weld",
                "mjfc |           | '' | mjcf",
                "obj  | --scale=0 | '' | --scale must be a number from 0.001",
                "obj  | --variant=moisture=wet | '' | moisture"
            })
    void whatAFormatCannotHoldIsRefusedByNameAndNothingIsLeft(
            String format, String option, String prims, String message) throws IOException {
        String body = "def Cube \"%s\" (apiSchemas = [\"PhysicsRigidBodyAPI\", \"PhysicsCollisionAPI\"]) {}\n";
        Path asset = Files.writeString(
                folder.resolve("asset.usda"),
                "#usda 1.0\n" + body.formatted("A") + body.formatted("B") + prims.replace(';', '\n'));
        Outcome outcome = Bench.run(asset, "--to", format, "--out", folder, option == null ? "--json" : option);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).hasLineCount(1);
        assertThat(folder.toFile().list()).containsExactly("asset.usda");
    }

    @Test
    void aPathThatIsNotOneAssetIsRefused() throws IOException {
        assertThat(Bench.run(Bench.PROPS, "--to", "obj").err()).contains("assets. Name one, such as");
        assertThat(Bench.run(folder, "--to", "obj").err()).contains("no asset is in this folder");
        assertThat(Bench.run(folder).err()).contains("--to", "mjcf: ", "newton: ");
        Path empty = Files.writeString(folder.resolve("empty.usda"), "#usda 1.0\ndef Cube \"Look\" {}");
        assertThat(Bench.run(empty, "--to", "mjcf").err()).contains("empty.usda: it has no rigid body");
    }

    @Test
    void aFloorIsAddedUnlessThereIsAGroundOrItIsDeclined() throws IOException {
        Path box = Bench.PROPS.resolve("box.usda");
        assertThat(Files.readString(Bench.export(box, "mjcf", folder).file()))
                .contains("a floor is added", "\"plane\"");
        assertThat(Files.readString(
                        Bench.export(box, "mjcf", folder, "--no-floor").file()))
                .doesNotContain("plane");
        assertThat(Files.readString(Bench.export(Bench.SCENES.resolve("yard.usda"), "mjcf", folder)
                        .file()))
                .containsOnlyOnce("\"plane\"")
                .containsOnlyOnce("<hfield");
    }

    @Test
    void whereNothingMovesTheFixedBodiesSetTheContactOffset() throws IOException {
        Path tile = Files.writeString(
                folder.resolve("tile.usda"),
                "#usda 1.0\ndef Cube \"Tile\" (apiSchemas = [\"PhysicsCollisionAPI\"]) {}");

        assertThat(Bench.export(tile, "physx", folder)
                        .json()
                        .get("settings")
                        .get("contactOffset")
                        .number())
                .isCloseTo(0.05 * 0.02, withinPercentage(1e-3));
    }

    @Test
    void thePileCheckSavesTheModelOfAnEngineThatHasAFormat() throws Exception {
        Path pack = Bench.pack("wheat", folder, request -> request.shapes(2).copies(1));
        LocalJobExecutor executor = Bench.executor(Bench.ENGINES);
        Job.Builder job = Job.builder("pile").asset(pack).modelStem(folder.resolve("models/pile"));

        Result inMujoco = executor.execute(job.engine("mujoco").build(), Progress.NONE);
        assertThat(inMujoco.modelFile()).contains(folder.resolve("models/pile.xml"));
        assertThat(Files.readString(inMujoco.modelFile().orElseThrow()))
                .contains("/World/Grains/grain_00001", "type=\"plane\"", "condim=\"6\"");
        assertThat(executor.execute(job.engine("physx").build(), Progress.NONE).modelFile())
                .isEmpty();

        Result blocked = executor.execute(
                job.engine("mujoco").modelStem(pack.resolve("pile")).build(), Progress.NONE);
        assertThat(blocked.status()).isEqualTo(inMujoco.status());
        assertThat(blocked.notes()).anyMatch(note -> note.startsWith("The model is not saved"));
    }

    private static Stream<String> words(String text, String start) {
        return text.lines()
                .filter(line -> line.startsWith(start))
                .flatMap(line -> Stream.of(line.substring(2).split(" ", -1)));
    }

    private static List<Path> filesIn(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.endsWith(".scree.written"))
                    .toList();
        }
    }

    @Test
    void aStepIsFixedAndSaysWhatItRisksAndALoadShortensIt() throws InterruptedException {
        Path pack = Bench.pack("crushed_gravel", folder, UnaryOperator.identity());
        for (String format : List.of("mjcf", "physx", "urdf", "newton")) {
            Export usual = Bench.export(pack, format, folder.resolve("out"));
            Export coarse = Bench.export(pack, format, folder.resolve("out"), "--step", 0.01);
            Export loaded = Bench.export(pack, format, folder.resolve("out"), "--load", 300);

            assertThat(step(coarse) / coarse.time()).as(format).isCloseTo(0.01, withinPercentage(1e-6));
            assertThat(coarse.notes()).contains("may sink into or pass through");
            assertThat(usual.notes()).doesNotContain("may sink into or pass through");
            assertThat(step(loaded)).as(format).isLessThan(step(usual) / 2);
            assertThat(loaded.length()).isEqualTo(usual.length());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crushed_gravel", "wheat", "beach_sand", "martian_regolith"})
    void whatGenerateAdvisesIsWhatTheExportsHaveAndTheCheckRuns(String preset) throws Exception {
        Path pack = Bench.pack(preset, folder, UnaryOperator.identity());
        JsonValue advice = JsonReader.parse(Files.readString(folder.resolve("manifest.json")), pack);
        Export physx = Bench.export(pack, "physx", folder.resolve("out"));
        Export urdf = Bench.export(pack, "urdf", folder.resolve("out"));
        SimulationOptions stock =
                SimulationOptions.builder().tuning(Tuning.STOCK).build();

        assertThat(advice.get("unitScale").number())
                .isEqualTo(physx.length())
                .isEqualTo(Bench.export(pack, "mjcf", folder.resolve("out")).length());
        assertThat(advice.get("urdfScale").number()).isEqualTo(urdf.length());
        assertThat(advice.get("timeStepS").number()).isCloseTo(step(physx), withinPercentage(1e-3));
        Scene scene = new ExportGround(Bench.read(pack), false).onPlane();
        Simulator simulator = new ScalingSimulator(List.of());
        try (Simulation inPhysx = simulator.open(new PhysxEngine(), scene, stock);
                Simulation inBullet = simulator.open(new BulletEngine(), scene, stock)) {
            assertThat((Double) inPhysx.settingsUsed().get("step"))
                    .isCloseTo(advice.get("timeStepS").number(), withinPercentage(1e-3));
            assertThat((Double) inPhysx.settingsUsed().get("contactOffset"))
                    .isCloseTo(advice.get("contactOffsetM").number(), withinPercentage(1e-3));
            assertThat(inPhysx.settingsUsed())
                    .containsEntry("ccd", advice.get("ccd").flag());
            assertThat((Double) inBullet.settingsUsed().get("margin"))
                    .isCloseTo(advice.get("collisionMarginM").number(), withinPercentage(1e-3));
        }
    }

    private static double step(Export export) {
        return export.json().get("settings").get("step").number();
    }
}
