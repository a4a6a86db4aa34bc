package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** URDF, MJCF and mesh files through the commands. */
@Tag("peer")
class OtherFormatsIT {
    private static final String ROVER = Results.example("formats/rover/urdf/rover.urdf");
    private static final String CHASSIS = Results.example("formats/rover/meshes/chassis.obj");
    private static final String FINGER = Results.example("formats/finger.xml");

    @TempDir
    Path folder;

    private Scree.Outcome run(String... words) {
        return new InProcess(folder).run(words);
    }

    private String export(String file, String format, String... more) {
        Scree.Outcome outcome = run(
                Stream.concat(Stream.of("export", file, "--to", format, "--out", "exported", "--json"), Stream.of(more))
                        .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return folder.resolve("exported")
                .resolve(outcome.json().get("file").text())
                .toString();
    }

    private String peer(String program, String... arguments) {
        Scree.Outcome outcome = Scree.in(folder)
                .withProgram(Path.of(System.getProperty("scree.peers"), "bin", program)
                        .toString())
                .run(arguments);
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
        return outcome.out();
    }

    private JsonValue python(String script, String... arguments) {
        return JsonReader.parse(
                peer(
                        "python",
                        Stream.concat(
                                        Stream.of("-c", "import json, sys, mujoco, numpy as np\n" + script),
                                        Stream.of(arguments))
                                .toArray(String[]::new)),
                Path.of("python"));
    }

    @Test
    void theExamplesPassEverySuiteInEveryEngine() {
        Results results = Results.of(run("check", Results.example("formats"), "--json"));

        assertThat(results.notPassed()).isEmpty();
        assertThat(Set.copyOf(results.texts("asset"))).containsExactlyInAnyOrder(ROVER, FINGER);
        assertThat(results.where("asset", FINGER).where("suite", "drop").all())
                .allSatisfy(result -> assertThat(result.get("notes").plain().toString())
                        .contains(
                                result.get("engine").text().equals("mujoco")
                                        ? "the file's own model"
                                        : "Lost from the MJCF: tendons, but for the range of a straight one (flexor)"));
    }

    @Test
    void aModelCanBeGrippedAsItIs() {
        assertThat(Results.of(run("check", FINGER, "--suite=grasp", "--json")).notPassed())
                .isEmpty();
    }

    @Test
    void aMeshTakesItsOptionsInEveryCommand() throws IOException {
        Files.writeString(
                folder.resolve("plan.json"),
                "{\"assets\": [\"" + CHASSIS
                        + "\"], \"suites\": [\"lint\"], \"import\": {\"unit\": \"mm\", \"mass\": 6}}");

        assertThat(Results.of(run("check", CHASSIS, "--unit=mm", "--mass=6", "--json"))
                        .notPassed())
                .isEmpty();
        assertThat(run("check", CHASSIS, "--suite=lint").out()).contains("With --unit mm it would be 0.4 m");
        assertThat(run("inspect", CHASSIS, "--unit=mm", "--density=500", "--json")
                        .json()
                        .get("bodies")
                        .items()
                        .get(0)
                        .get("massKg")
                        .number())
                .isCloseTo(3.69, withinPercentage(0.001));
        assertThat(run("simulate", CHASSIS, "--unit=mm", "--seconds=0.1").status())
                .isZero();
        assertThat(run("render", CHASSIS, "--unit=mm").status()).isZero();
        assertThat(run("sweep", "plan.json").status()).isZero();
        assertThat(run("inspect", ROVER, "--unit=mm").err()).contains("--unit has no effect on a .urdf file");
        assertThat(run("inspect", CHASSIS, "--unit=furlong").status()).isEqualTo(2);
    }

    @Test
    void aSearchTakesRobotsButNotTheirPartsOtherXmlOrScreesOutput() throws IOException {
        Files.copy(Path.of(CHASSIS), folder.resolve("used.obj"));
        Files.copy(Path.of(CHASSIS), folder.resolve("loose.obj"));
        Files.copy(Path.of(FINGER), folder.resolve("finger.xml"));
        for (Map.Entry<String, String> file : Map.of(
                        "scene.xml",
                        "<mujoco><include file='finger.xml'/></mujoco>",
                        "package.xml",
                        "<package/>",
                        "broken.xml",
                        "<<",
                        "a.urdf.xacro",
                        "<robot/>",
                        "robot.xml",
                        "<robot><link name='a'><collision><geometry><mesh filename='used.obj' scale='1e-3 1e-3 1e-3'/></geometry></collision></link></robot>")
                .entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Stream.of("mjcf", "urdf", "obj", "usd").forEach(format -> export(ROVER, format));
        assertThat(run("fix", "robot.xml", "--engine=bullet").status()).isZero();
        Scree.Outcome check = run("check", ".", "--suite=lint", "--json");

        assertThat(Results.of(check).texts("asset"))
                .map(asset -> Path.of(asset).getFileName().toString())
                .containsExactly("robot.xml", "scene.xml");
        assertThat(check.json().get("notes").plain().toString()).contains("as it holds other assets: 1.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mjcf", "physx", "newton"})
    void screeReadsItsOwnExports(String format) {
        assertThat(Results.of(run("check", export(ROVER, format), "--suite=lint", "--json"))
                        .notPassed())
                .isEmpty();
    }

    @Test
    void mujocoRunsTheUsersModelBitForBit() {
        JsonValue theirs = python(
                """
            m = mujoco.MjModel.from_xml_path(sys.argv[1]); d = mujoco.MjData(m)
            mujoco.mj_step(m, d, nstep=1000); mujoco.mj_kinematics(m, d)
            print(json.dumps({"tip": list(d.body("distal").xipos), "curl": d.joint("middle_joint").qpos[0]}))
            """,
                FINGER);
        JsonValue ours = run("simulate", FINGER, "--engine=mujoco", "--seconds=1", "--json")
                .json();

        assertThat(theirs.get("curl").number()).as("the tendon curls it").isLessThan(-0.2);
        assertThat(ours.get("joints").items().get(1).get("position").number())
                .isEqualTo(theirs.get("curl").number());
        assertThat(ours.get("bodies").items().get(3).get("endM").vector())
                .isEqualTo(theirs.get("tip").vector());
    }

    @Test
    void aDriveIsTriedInTheUsersOwnModel() throws IOException {
        // Only MuJoCo's own control range keeps this servo from its target.
        Files.writeString(
                folder.resolve("a.xml"),
                Files.readString(Path.of(FINGER)).replace("forcerange=", "ctrlrange=\"-0.1 0.1\" forcerange="));

        assertThat(Results.of(run("check", "a.xml", "--suite=joints", "--json")).notPassed())
                .singleElement()
                .asString()
                .contains("joints mujoco reach");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "formats/rover/urdf/rover.urdf",
                "formats/finger.xml",
                "robots/gripper.usda",
                "robots/bottle.usda",
                "props/mug.usda",
                "ramp.usda"
            })
    void anAssetAsUsdPassesUsdcheckerAndLintAndMovesAlike(String name) {
        String usd = export(Results.example(name), "usd");
        Function<String, List<Vec3>> ends = file ->
                run("simulate", file, "--engine=bullet", "--seconds=0.3", "--json")
                        .json()
                        .get("bodies")
                        .items()
                        .stream()
                        .map(body -> body.get("endM").vector())
                        .toList();

        assertThat(peer("usdchecker", usd)).contains("Success");
        assertThat(Results.of(run("check", usd, "--suite=lint", "--json")).notPassed())
                .isEmpty();
        assertThat(ends.apply(usd)).zipSatisfy(ends.apply(Results.example(name)), (converted, original) -> assertThat(
                        converted.minus(original).length())
                .isLessThan(1e-4));
    }

    /** MuJoCo's own reader of URDF is the peer. The arm swings limp for half a second. */
    @Test
    void urdfToUsdToMjcfKeepsMassFreedomsAndLimitsAndMovesLikeTheOriginal() throws IOException {
        Path robots = Path.of(System.getProperty("scree.peers"), "envs/robots/share/example-robot-data/robots");
        String original = robots.resolve("ur_description/urdf/ur5_robot.urdf").toString();
        Files.writeString(
                folder.resolve("bare.urdf"),
                Files.readString(Path.of(original)).replaceAll("(?s)<(visual|collision)>.*?</\\1>", ""));
        JsonValue both = python(
                """
            def facts(file):
                m = mujoco.MjModel.from_xml_path(file); d = mujoco.MjData(m)
                m.opt.timestep, m.opt.integrator = 1e-4, mujoco.mjtIntegrator.mjINT_RK4
                mujoco.mj_step(m, d, nstep=5000)
                return {"names": [m.joint(j).name for j in range(m.njnt)], "mass": m.body_subtreemass[m.jnt_bodyid[0]], "limits": list(m.jnt_range.flat), "end": list(d.qpos), "motors": m.nu}
            print(json.dumps([facts(file) for file in sys.argv[1:]]))
            """,
                "bare.urdf",
                export(export(original, "usd"), "mjcf", "--no-floor"));
        JsonValue theirs = both.items().get(0);
        JsonValue ours = both.items().get(1);

        assertThat(ours.get("names").items())
                .hasSize(6)
                .zipSatisfy(theirs.get("names").items(), (name, wanted) -> assertThat(name.text())
                        .endsWith("/" + wanted.text()));
        assertThat(ours.get("mass").number()).isCloseTo(theirs.get("mass").number(), within(1e-5));
        assertThat(ours.get("motors").number()).isEqualTo(6);
        assertThat(theirs.get("end").items()).anyMatch(angle -> Math.abs(angle.number()) > 1);
        for (String key : List.of("limits", "end")) {
            assertThat(ours.get(key).items())
                    .zipSatisfy(theirs.get(key).items(), (value, wanted) -> assertThat(value.number())
                            .isCloseTo(wanted.number(), within(1e-5)));
        }
    }

    @Test
    void scansBecomeGrainsAndOneWithoutASideIsRefusedByName() throws IOException {
        Path scans = Files.createDirectory(folder.resolve("scans"));
        String whole = Files.readString(Path.of(CHASSIS));
        Files.writeString(scans.resolve("whole.obj"), whole);
        Files.writeString(scans.resolve("holed.OBJ"), whole.replace("f 3 8 9 4\n", ""));
        Files.writeString(
                folder.resolve("rocks.json"), "{\"extends\": \"crushed_gravel\", \"shape\": {\"mesh\": \"scans\"}}");
        Scree.Outcome made = run("generate", "rocks.json", "--shapes=4", "--moisture", "--out=pack", "--json");

        assertThat(made.status()).as(made.err() + made.out()).isZero();
        assertThat(run("check", "pack", "--engine=mujoco").status()).isZero();
        List<String> rows = Files.readAllLines(folder.resolve("pack/prototypes.csv"));
        List<String> columns = List.of(rows.get(0).split(",", -1));
        List<String> holed = List.of(rows.get(1).split(",", -1));
        assertThat(rows).hasSize(5);
        assertThat(List.of(holed.get(columns.indexOf("scan")), holed.get(columns.indexOf("closed_holes"))))
                .containsExactly("holed.OBJ", "1");
        assertThat(Double.parseDouble(holed.get(columns.indexOf("elongation")))).isCloseTo(0.6, withinPercentage(2));

        Files.writeString(scans.resolve("sheet.obj"), whole.replaceAll("(?m)^f (?!1 6|1 2).*\n", ""));
        assertThat(run("generate", "rocks.json", "--out=other").err()).contains("sheet.obj", "cannot be a grain");
    }
}
