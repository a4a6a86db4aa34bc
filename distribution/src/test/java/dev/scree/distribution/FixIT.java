package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixIT {
    /** An open box of 0.3 m, with walls of 0.02 m. */
    private static final String TOTE =
            """
            v -.15 -.15 0|v .15 -.15 0|v .15 .15 0|v -.15 .15 0
            v -.15 -.15 .15|v .15 -.15 .15|v .15 .15 .15|v -.15 .15 .15
            v -.13 -.13 .02|v .13 -.13 .02|v .13 .13 .02|v -.13 .13 .02
            v -.13 -.13 .15|v .13 -.13 .15|v .13 .13 .15|v -.13 .13 .15
            f 4 3 2 1|f 1 2 6 5|f 2 3 7 6|f 3 4 8 7
            f 4 1 5 8|f 9 10 11 12|f 13 14 10 9|f 14 15 11 10
            f 15 16 12 11|f 16 13 9 12|f 5 6 14 13|f 6 7 15 14
            f 7 8 16 15|f 8 5 13 16
            """
                    .replace('|', '\n');

    private static final String BOX = "<geometry><box size='0.3 0.2 0.1'/></geometry>";
    private static final String MESH = "<geometry><mesh filename='tote.obj'/></geometry>";
    private static final String INERTIAL =
            "<inertial><origin xyz='0 0 0.04'/><mass value='6'/><inertia ixx='0.04' iyy='0.05' izz='0.08'/></inertial>";
    private static final String USD_BOX =
            """
        #usda 1.0
        (defaultPrim = "A"; metersPerUnit = 0.01; upAxis = "Y")
        def Xform "A" (prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsMassAPI"]) {
            %s
            def Mesh "Shape" (prepend apiSchemas = ["PhysicsCollisionAPI", "PhysicsMeshCollisionAPI"]) {
                uniform token physics:approximation = "%s"
                uniform token orientation = "%s"
                point3f[] points = [(0,0,0), (30,0,0), (30,10,0), (0,10,0), (0,0,20), (30,0,20), (30,10,20), (0,10,20)]
                int[] faceVertexCounts = [4, 4, 4, 4, 4, 4]
                int[] faceVertexIndices = [3,2,1,0, 4,5,6,7, 0,1,5,4, 1,2,6,5, 2,3,7,6, 3,0,4,7]
            }
        }
        """;

    @TempDir
    Path folder;

    /** Fixes a file, which must stay as it is, and then passes and needs no more. */
    private JsonValue fix(String file, String... more) throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve(file));
        Scree.Outcome outcome = new InProcess(folder)
                .run(Stream.concat(Stream.of("fix", file, "--out=out", "--json"), Stream.of(more))
                        .toArray(String[]::new));

        assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
        assertThat(Results.of(outcome).notPassed()).isEmpty();
        assertThat(outcome.status()).isZero();
        assertThat(folder.resolve(file)).hasBinaryContent(before);
        assertThat(new InProcess(folder)
                        .run("check", outcome.json().get("file").text(), "--suite=lint", "--json")
                        .out())
                .doesNotContain("can mend this");
        return outcome.json();
    }

    private static JsonValue change(JsonValue fixed, String attribute) {
        return fixed.get("changes").items().stream()
                .filter(change -> change.get("attribute").text().equals(attribute))
                .findFirst()
                .orElseThrow(() -> new AssertionError(fixed.get("changes").plain()));
    }

    private String write(String name, String text) throws IOException {
        Files.writeString(folder.resolve("tote.obj"), TOTE);
        Files.writeString(folder.resolve("inverted.obj"), TOTE.replaceAll("f (\\d+) (\\d+) (\\d+)", "f $3 $2 $1"));
        Files.writeString(folder.resolve(name), text);
        return name;
    }

    @ParameterizedTest
    @ValueSource(strings = {"no_collider", "through_floor"})
    void aFailedCheckOffersTheFixThatMendsIt(String name) throws IOException {
        String file = Results.example("faulty/" + name + ".usda");

        assertThat(new InProcess(folder)
                        .run("check", file, "--engine=bullet")
                        .out()
                        .replaceAll("\\s+", " "))
                .contains("\"scree fix\" can mend this");
        assertThat(change(fix(file), "apiSchemas").get("to").text()).isEqualTo("PhysicsCollisionAPI");
    }

    @Tag("shared")
    @ParameterizedTest
    @CsvSource({
        "inertia_unit,physics:diagonalInertia",
        "inertia_tiny,physics:diagonalInertia",
        "nan_com,physics:centerOfMass",
        "disabled_collider,physics:collisionEnabled",
        "tote_as_hull,physics:approximation",
        "table_top_no_collider,apiSchemas"
    })
    void theKnownFaultsWithOneRightAnswerAreMended(String name, String attribute) throws IOException {
        JsonValue fixed = fix(Path.of(System.getProperty("scree.shared"), "faults/assets", name + ".usda")
                .toString());

        assertThat(change(fixed, attribute).get("why").text()).isNotEmpty();
        assertThat(fixed.get("left").items()).isEmpty();
    }

    @Test
    void aLayerKeepsTheUnitsOfItsAsset() throws IOException {
        JsonValue fixed = fix(
                write(
                        "a.usda",
                        USD_BOX.formatted(
                                "float physics:mass = -1\nfloat3 physics:diagonalInertia = (1, 1, 9)",
                                "none",
                                "leftHanded")),
                "--engine=bullet");

        assertThat(change(fixed, "physics:mass").get("from").number()).isEqualTo(-1);
        assertThat(change(fixed, "physics:mass").get("to").number()).isCloseTo(6, within(1e-6));
        assertThat(change(fixed, "physics:diagonalInertia").get("to").items().stream()
                        .map(moment -> Math.round(moment.number())))
                .containsExactlyInAnyOrder(250L, 500L, 650L);
        assertThat(change(fixed, "physics:approximation").get("to").text()).isEqualTo("convexHull");
        assertThat(change(fixed, "orientation").get("to").text()).isEqualTo("rightHanded");
        assertThat(change(fixed, "material:binding:physics").get("to").text()).isEqualTo("/A/StandardMaterial");
    }

    static Stream<Arguments> links() {
        return Stream.of(
                Arguments.of("mass", "6", "<collision>" + BOX + "</collision>"),
                Arguments.of("inertia", "0.025", INERTIAL.replace("0.08", "8") + "<collision>" + BOX + "</collision>"),
                Arguments.of("collision", "as drawn", INERTIAL + "<visual>" + BOX + "</visual>"),
                Arguments.of(
                        "collision",
                        "none",
                        INERTIAL + "<visual>" + MESH + "</visual><collision>" + MESH + "</collision>"),
                Arguments.of(
                        "faces", "outwards", INERTIAL + "<visual>" + MESH.replace("tote", "inverted") + "</visual>"));
    }

    @ParameterizedTest
    @MethodSource("links")
    void aUrdfGetsAMendedCopy(String attribute, String to, String link) throws IOException {
        JsonValue fixed = fix(
                write("a.urdf", "<!-- kept --><robot name='a'><link name='a'>" + link + "</link></robot>"),
                "--engine=bullet");
        JsonValue value = change(fixed, attribute).get("to");

        if (value.isText()) {
            assertThat(value.text()).isEqualTo(to);
        } else {
            assertThat(attribute.equals("mass") ? List.of(value) : value.items())
                    .anySatisfy(number -> assertThat(number.number()).isCloseTo(Double.parseDouble(to), within(1e-6)));
        }
        assertThat(Path.of(fixed.get("file").text())).content().contains("<!-- kept -->");
    }

    @Tag("peer")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "inertia|<inertial pos='0 0 0' mass='1' diaginertia='1 1 9'/><geom type='box' size='.1 .2 .05'/>",
                "mass|<inertial pos='0 0 0' mass='-1' diaginertia='1 1 1'/><geom type='box' size='.1 .2 .05'/>",
                "collision|<geom type='box' size='.1 .2 .05' contype='0' conaffinity='0'/>",
                "collision|<geom type='mesh' mesh='tote' friction='0.6'/>"
            })
    void anMjcfGetsAMendedCopyThatHoldsItsIncludes(String attribute, String body) throws IOException {
        write("assets.xml", "<mujoco><compiler meshdir='.'/><asset><mesh file='tote.obj'/></asset></mujoco>");
        JsonValue fixed = fix(
                write(
                        "a.xml",
                        "<mujoco><include file='assets.xml'/><worldbody><body><freejoint/>" + body
                                + "</body></worldbody></mujoco>"),
                "--engine=mujoco");

        assertThat(change(fixed, attribute).get("prim").text()).startsWith("body1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"props/mug.usda", "robots/cabinet.usda", "formats/rover/urdf/rover.urdf"})
    void aSoundAssetIsLeftAsItIs(String name) {
        JsonValue fixed = new InProcess(folder)
                .run("fix", Results.example(name), "--out=out", "--engine=bullet", "--json")
                .json();

        assertThat(fixed.get("changes").items()).isEmpty();
        assertThat(fixed.get("file").text()).isEqualTo(Results.example(name));
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void whatOnlyTheAuthorCanDecideIsListed() {
        Scree.Outcome outcome = new InProcess(folder)
                .run("fix", Results.example("faulty/wrong_units.usda"), "--engine=bullet", "--json");

        assertThat(outcome.status()).isOne();
        assertThat(outcome.json().get("left").items())
                .anyMatch(left -> left.get("check").text().equals("size"));
    }

    @Test
    void aFileOfTheUsersIsNotReplaced() throws IOException {
        Files.writeString(folder.resolve("no_collider_fixed.usda"), "mine");

        assertThat(new InProcess(folder)
                        .run("fix", Results.example("faulty/no_collider.usda"), "--out=.")
                        .status())
                .isEqualTo(2);
        assertThat(folder.resolve("no_collider_fixed.usda")).hasContent("mine");
    }
}
