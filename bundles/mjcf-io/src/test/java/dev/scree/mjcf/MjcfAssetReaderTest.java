package dev.scree.mjcf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.mujoco.MujocoBinding;
import dev.scree.support.joints.Kinematics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MjcfAssetReaderTest {
    private static final MjcfAssetReader READER = new MjcfAssetReader(List.of());
    private static final String BALL = "<geom size='0.1'/>";

    @TempDir
    Path folder;

    @BeforeAll
    static void needsMujoco() {
        assumeTrue(MujocoBinding.missingReason().isEmpty());
    }

    @AfterAll
    static void endTheCompiler() {
        READER.close();
    }

    private Asset read(String bodies, String rest) throws IOException {
        Path file = Files.createTempFile(folder, "model", ".xml");
        Files.writeString(file, "<mujoco>\n<worldbody>\n" + bodies + "\n</worldbody>\n" + rest + "</mujoco>");
        return READER.read(
                file, ReadOptions.builder().visuals(true).findings(true).build());
    }

    @Test
    void servosMotorsSpringsAndEqualitiesBecomeWhatActsOnACoordinate() throws IOException {
        List<Coordinate> joints = read(
                        "<body><joint name='a' range='-90 90' ref='45' damping='1' frictionloss='2' armature='3'/>"
                                + BALL + "<body><joint name='b' type='slide' stiffness='5' springref='0.5'/>" + BALL
                                + "</body></body>",
                        "<actuator><position joint='a' kp='10' kv='1' gear='2' forcerange='-3 3' ctrlrange='1 2'/><motor joint='b' gear='7' ctrlrange='-2 2'/></actuator>"
                                + "<equality><joint joint1='b' joint2='a' polycoef='1 4 0 0 0'/></equality>")
                .scene()
                .coordinates();
        Drive servo = joints.get(0).drive().orElseThrow();

        assertThat(List.of(
                        servo.stiffness(),
                        servo.damping(),
                        servo.mostEffort(),
                        servo.position().at(0)))
                .containsExactly(40.0, 4.0, 6.0, 0.5);
        assertThat(List.of(
                        joints.get(0).upper(),
                        joints.get(0).damping(),
                        joints.get(0).friction(),
                        joints.get(0).armature()))
                .containsExactly(Math.PI / 2, 1.0, 2.0, 3.0);
        assertThat(joints.get(1).isSprung()).isTrue();
        assertThat(joints.get(1).motorEffort()).isEqualTo(14);
        assertThat(joints.get(1).mimic()).contains(new Mimic("a", 4, 1 - Math.PI));
    }

    @Test
    void aJointStartsAtItsRef() throws IOException {
        Scene scene = read("<body pos='0 0 1'><joint ref='30' axis='0 1 0' pos='1 0 0'/>" + BALL + "</body>", "")
                .scene();

        assertThat(Kinematics.along(
                        scene.coordinates().get(0),
                        Kinematics.offset(scene.bodies(), scene.joints().get(0))))
                .isCloseTo(Math.PI / 6, within(1e-12));
    }

    @Test
    void bodiesPassThroughEachOtherByMujocosRules() throws IOException {
        Scene scene = read(
                        "<body name='a'><freejoint/>" + BALL + "<body name='child'><joint/>" + BALL
                                + "</body></body><body name='masked'><freejoint/><geom size='0.1' contype='2' conaffinity='2'/></body>"
                                + "<body name='excluded'><freejoint/>" + BALL + "</body>",
                        "<contact><exclude body1='excluded' body2='a'/></contact>")
                .scene();

        assertThat(scene.filteredPairs())
                .containsExactlyInAnyOrder(
                        new BodyPair(0, 1),
                        new BodyPair(0, 2),
                        new BodyPair(1, 2),
                        new BodyPair(2, 3),
                        new BodyPair(0, 3));
    }

    @Test
    void whatIsLostIsNamed() throws IOException {
        EngineModel model = read(
                        "<body gravcomp='1' name='arm'><joint name='a'/>" + BALL + "</body>",
                        "<option viscosity='1'/><tendon><fixed name='cord' stiffness='1'><joint joint='a' coef='1'/></fixed></tendon><actuator><motor name='winch' tendon='cord'/></actuator>")
                .scene()
                .engineModel()
                .orElseThrow();

        assertThat(String.join("\n", model.losses()))
                .contains("gravity compensation (arm)", "(cord)", "(winch)", "drag");
    }

    @Test
    void findingsKnowTheirLineInAnInclude() throws IOException {
        Path part = Files.writeString(
                folder.resolve("part.xml"),
                "<mujoco>\n\n<body><freejoint/>\n<inertial pos='0 0 0' mass='1' diaginertia='1 1 5'/>" + BALL
                        + "</body></mujoco>");
        Asset asset = read("<include file='part.xml'/>", "");

        assertThat(asset.findings()).extracting(Finding::rule).containsExactly("RB.008", "MJ.COMPILES");
        assertThat(asset.places())
                .containsEntry("body1", "part.xml, line 3")
                .containsEntry("body1/geom1", "part.xml, line 4");
        assertThat(READER.dependencies(asset.file())).containsExactly(part);
    }

    @Test
    void mujocosOwnPlugInsLoad() throws IOException {
        assertThat(read(
                                "<body><joint name='a'/>" + BALL + "</body>",
                                "<extension><plugin plugin='mujoco.pid'/></extension><actuator><plugin plugin='mujoco.pid' joint='a'><config key='kp' value='1'/></plugin></actuator>")
                        .scene()
                        .engineModel()
                        .orElseThrow()
                        .losses())
                .anyMatch(loss -> loss.contains("plug-ins"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<body>|well-formed",
                "<bodi/>|bodi",
                "<geom size='a'/>|line 3",
                "<include file='gone.xml'/>|gone.xml is not found",
                "<geom type='mesh' mesh='gone'/>|gone"
            })
    void whatMujocoCannotLoadIsRefusedWithItsCause(String bodies, String words) {
        assertThatThrownBy(() -> read(bodies, ""))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(".xml", words);
    }
}
