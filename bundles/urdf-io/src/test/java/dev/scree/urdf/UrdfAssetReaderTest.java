package dev.scree.urdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Mimic;
import dev.scree.mesh.AssimpMeshReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrdfAssetReaderTest {
    private static final AssimpMeshReader MESHES = new AssimpMeshReader();
    private static final UrdfAssetReader READER = new UrdfAssetReader(MESHES, List.of());
    private static final String INERTIAL =
            "<inertial><mass value='2'/><inertia ixx='0.01' iyy='0.01' izz='0.01'/></inertial>";
    private static final String BOX = "<collision><geometry><box size='0.1 0.2 0.3'/></geometry></collision>";
    private static final String CORNER = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

    @TempDir
    Path folder;

    @AfterAll
    static void endTheParser() {
        MESHES.close();
    }

    private static String link(String name, String content) {
        return "<link name='" + name + "'>" + content + "</link>\n";
    }

    private static String joint(String parent, String child, String type, String content) {
        return "<joint name='to_" + child + "' type='" + type + "'><parent link='" + parent + "'/><child link='" + child
                + "'/>" + content + "</joint>\n";
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Asset read(String content, Settings imports) throws IOException {
        return READER.read(
                write("pkg/urdf/a.urdf", "<robot name='a'>\n" + content + "</robot>"),
                ReadOptions.builder()
                        .visuals(true)
                        .findings(true)
                        .imports(imports)
                        .build());
    }

    private Asset read(String content) throws IOException {
        return read(content, Settings.NONE);
    }

    private static double massOf(Asset asset) {
        return asset.scene().bodies().stream()
                .flatMap(body -> body.mass().stream())
                .mapToDouble(MassProperties::massKg)
                .sum();
    }

    @Test
    void framesAddNoMassWhereverTheyStand() throws IOException {
        Asset asset = read(link("foot", "")
                + link("base", INERTIAL)
                + link("gimbal", "")
                + link("arm", INERTIAL)
                + link("tool", BOX)
                + joint("foot", "base", "fixed", "<origin xyz='0 0 1'/>")
                + joint("base", "gimbal", "continuous", "<axis xyz='0 0 2'/>")
                + joint("gimbal", "arm", "continuous", "<origin xyz='1 0 0' rpy='0 0 1.5707963267948966'/>")
                + joint("arm", "tool", "fixed", "<origin xyz='1 0 0'/>"));
        Body arm = asset.scene().bodies().get(1);

        assertThat(asset.scene().bodies()).extracting(Body::path).containsExactly("base", "arm");
        assertThat(massOf(asset)).isEqualTo(4);
        assertThat(asset.scene().coordinates()).extracting(Coordinate::name).containsExactly("to_gimbal", "to_arm");
        assertThat(arm.colliders().get(0).path()).isEqualTo("arm/tool/collision");
        assertThat(arm.pose()
                        .times(arm.colliders().get(0).pose())
                        .position()
                        .minus(new Vec3(1, 1, 1))
                        .length())
                .isLessThan(1e-12);
        assertThat(asset.places()).containsEntry("arm", "a.urdf, line 5");
    }

    @Test
    void aJointKeepsItsLimitsLossesAndLeader() throws IOException {
        Coordinate follower = read(link("a", INERTIAL)
                        + link("b", INERTIAL)
                        + link("c", INERTIAL)
                        + joint("a", "b", "continuous", "<limit lower='0' upper='0'/>")
                        + joint(
                                "a",
                                "c",
                                "prismatic",
                                "<limit lower='-1' upper='2' effort='3' velocity='4'/><dynamics damping='5' friction='6'/><mimic joint='to_b' multiplier='7' offset='8'/>"))
                .scene()
                .coordinates()
                .get(1);

        assertThat(List.of(
                        follower.lower(),
                        follower.upper(),
                        follower.motorEffort(),
                        follower.mostSpeed(),
                        follower.damping(),
                        follower.friction()))
                .containsExactly(-1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(follower.mimic()).contains(new Mimic("to_b", 7, 8));
    }

    @Test
    void aBaseIsFixedByItsNameItsLackOfMassOrTheOption() throws IOException {
        String arm = link("b", INERTIAL) + joint("%1$s", "b", "continuous", "");
        for (Asset asset : List.of(
                read(link("world", "") + arm.formatted("world")),
                read(link("a", "") + arm.formatted("a")),
                read(link("a", INERTIAL) + arm.formatted("a"), Settings.NONE.with("fixed-base", true)))) {
            assertThat(asset.scene().joints().get(0).bodyA()).isEqualTo(Joint.WORLD);
        }
        assertThat(read(link("a", INERTIAL) + arm.formatted("a")).scene().joints())
                .singleElement()
                .matches(joint -> joint.bodyA() == 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "package://pkg/meshes/m.obj",
                "package://renamed/meshes/m.obj",
                "package://sibling/m.obj",
                "$(find sibling)/m.obj",
                "../meshes/m.obj",
                "package://given/m.obj"
            })
    void aMeshIsFoundAndScaled(String name) throws IOException {
        write("pkg/package.xml", "<package><name>renamed</name></package>");
        write(
                name.contains("meshes")
                        ? "pkg/meshes/m.obj"
                        : name.contains("given") ? "far/away/m.obj" : "sibling/m.obj",
                CORNER);
        Asset asset = read(
                link(
                        "a",
                        "<collision><geometry><mesh filename='" + name
                                + "' scale='0.1 -0.2 0.3'/></geometry></collision>"),
                Settings.NONE.with("package.given", folder.resolve("far/away")));

        assertThat(massOf(asset)).isCloseTo(1, withinPercentage(1e-6));
        assertThat(asset.layers()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"ROS_PACKAGE_PATH,elsewhere/deep/other", "AMENT_PREFIX_PATH,elsewhere/share/other"})
    void aPackageIsFoundThroughTheEnvironment(String variable, String place) throws IOException {
        Path mesh = write(place + "/m.obj", CORNER);
        Path robot = folder.resolve("a/b/c/d/e/a.urdf");

        assertThat(new PackagePaths(robot, Map.of(), Map.of(variable, "/absent:" + folder.resolve("elsewhere")))
                        .find("package://other/m.obj"))
                .contains(mesh);
        assertThat(new PackagePaths(robot, Map.of(), Map.of()).find("package://other/m.obj"))
                .isEmpty();
    }

    static Stream<Arguments> faults() {
        String two = link("a", INERTIAL + BOX) + link("b", INERTIAL);
        return Stream.of(
                Arguments.of("RB.007", false, link("a", BOX)),
                Arguments.of("RB.011", true, link("a", INERTIAL.replace("'2'", "'-2'") + BOX)),
                Arguments.of("RB.008", true, link("a", INERTIAL.replace("izz='0.01'", "izz='0.03'") + BOX)),
                Arguments.of("RB.008", true, link("a", INERTIAL.replace("izz=", "ixy='0.5' izz=") + BOX)),
                Arguments.of("RB.008", true, link("a", INERTIAL.replace("0.01", "0") + BOX)),
                Arguments.of("RB.013", true, link("a", INERTIAL)),
                Arguments.of("RB.001", true, link("world", BOX)),
                Arguments.of("JT.LIMITS", true, two + joint("a", "b", "revolute", "<limit lower='1' upper='-1'/>")),
                Arguments.of("JT.LIMITS", true, two + joint("a", "b", "revolute", "")),
                Arguments.of("JT.LIMITS", false, two + joint("a", "b", "revolute", "<limit lower='-90' upper='90'/>")),
                Arguments.of("JT.002", true, two + joint("a", "b", "continuous", "<mimic joint='none'/>")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void eachRuleFindsItsFault(String rule, boolean grave, String content) throws IOException {
        Asset asset = read(content);

        assertThat(asset.rules()).contains(rule);
        assertThat(asset.findings())
                .singleElement()
                .matches(finding ->
                        finding.rule().equals(rule) && (finding.severity() == Finding.Severity.ERROR) == grave);
    }

    static Stream<Arguments> refusals() {
        String two = link("a", "") + link("b", "");
        return Stream.of(
                Arguments.of("has 0 links", ""),
                Arguments.of("xacro ", "<xacro:property name='a' value='1'/>" + link("a", "")),
                Arguments.of("line 3, <link name=\"a\">: the link at a.urdf, line 2", link("a", "") + link("a", "")),
                Arguments.of("no joint ties it", two),
                Arguments.of("its child \"c\" is no link", two + joint("a", "c", "fixed", "")),
                Arguments.of("in a circle", two + joint("a", "b", "fixed", "") + joint("b", "a", "fixed", "")),
                Arguments.of("in a circle", two + joint("a", "b", "continuous", "<mimic joint='to_b'/>")),
                Arguments.of("type \"hinge\"", two + joint("a", "b", "hinge", "")),
                Arguments.of("axis is zero", two + joint("a", "b", "continuous", "<axis xyz='0 0 0'/>")),
                Arguments.of("damping", two + joint("a", "b", "continuous", "<dynamics damping='-1'/>")),
                Arguments.of("decimal points", link("a", BOX.replace('.', ','))),
                Arguments.of(
                        "--package gone=DIR",
                        link(
                                "a",
                                "<collision><geometry><mesh filename='package://gone/m.stl'/></geometry></collision>")),
                Arguments.of("well-formed", "<link name='a'>"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatIsNoRobotIsRefusedWithItsPlace(String words, String content) {
        assertThatThrownBy(() -> read(content))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.urdf", words);
    }

    @Test
    void xacroIsRefusedWithTheCommandThatExpandsIt() throws IOException {
        Path file = write("arm.urdf.xacro", "<robot/>");

        assertThatThrownBy(() -> READER.read(file, ReadOptions.standard()))
                .hasMessageContaining("xacro " + file + " -o " + folder.resolve("arm.urdf"));
    }

    @Test
    void aMissingVisualIsOnlyLeftOut() throws IOException {
        assertThat(read(link("a", INERTIAL + BOX + "<visual><geometry><mesh filename='gone.dae'/></geometry></visual>"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("gone.dae is not found");
    }
}
