package dev.scree.usd;

import static dev.scree.api.asset.Finding.Severity.ERROR;
import static dev.scree.api.asset.Finding.Severity.WARNING;
import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.HULL;
import static dev.scree.usd.Usda.MASS;
import static dev.scree.usd.Usda.MESH;
import static dev.scree.usd.Usda.SI;
import static dev.scree.usd.Usda.SQUARE;
import static dev.scree.usd.Usda.TETRAHEDRON;
import static dev.scree.usd.Usda.def;
import static dev.scree.usd.Usda.ops;
import static dev.scree.usd.Usda.scale;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case changes one thing in an asset that keeps every rule. */
class FindingsTest {
    private static final String HEAD = SI + "; defaultPrim = 'World'";
    private static final String BINDING = "'MaterialBindingAPI'";
    private static final String SHAPE = def(
            "Mesh Shape",
            TETRAHEDRON + HULL + "uniform token purpose = 'guide'; token visibility = 'invisible'",
            BINDING,
            COLLIDER,
            MESH);
    private static final String BALL = def("Sphere Ball", scale("2, 2, 2"), BINDING, COLLIDER);
    private static final String RESET = "uniform token[] xformOpOrder = ['!resetXformStack!'];";
    private static final String HINGE = def(
            "PhysicsRevoluteJoint Hinge", "rel physics:body0 = </World/Body>; rel physics:body1 = </World/Body/Lid>");
    private static final String LID = def("Cube Lid", RESET + "float physics:mass = 1", BINDING, BODY, COLLIDER, MASS);
    private static final String SOUND = def(
            "Xform World",
            "rel material:binding:physics = </World/Stone>;"
                    + def("Material Stone", "float physics:restitution = 0.5", "'PhysicsMaterialAPI'")
                    + def(
                            "Xform Body",
                            "float physics:mass = 2; float3 physics:diagonalInertia = (1, 2, 3); quatf physics:principalAxes = (1, 0, 0, 0);"
                                    + SHAPE + BALL + LID + HINGE,
                            BODY,
                            MASS));

    @TempDir
    private Path folder;

    private record Change(String rule, Finding.Severity severity, String prim, String from, String to) {}

    static Stream<Change> changes() {
        String body = "/World/Body";
        String stretched = scale("1, 2, 1") + "def Xform 'Body'";
        return Stream.of(
                new Change("RB.001", WARNING, "/World", BODY, "'Other'"),
                new Change("RB.001", WARNING, "", "defaultPrim = 'World'", ""),
                new Change("RB.001", WARNING, "/World/Stone", "defaultPrim = 'World'", "defaultPrim = '/World/Stone'"),
                new Change("RB.003", ERROR, body, "Xform 'Body'", "Scope 'Body'"),
                new Change(
                        "RB.005",
                        ERROR,
                        "/Copy/Body",
                        "def Xform 'World'",
                        "def 'Copy' (instanceable = true; references = </World>) {};def Xform 'World'"),
                new Change("RB.006", WARNING, body + "/Lid", RESET, ""),
                new Change("RB.007", WARNING, body, "float physics:mass = 2;", ""),
                new Change("RB.008", ERROR, body, "(1, 2, 3)", "(1, 2, 3.1)"),
                new Change("RB.008", ERROR, body, "(1, 2, 3)", "(0, 2, 2)"),
                new Change("RB.008", WARNING, body, "(1, 2, 3)", "(0, 0, 0)"),
                new Change("RB.008", ERROR, body, "(1, 0, 0, 0)", "(1, 1, 0, 0)"),
                new Change(
                        "RB.009",
                        ERROR,
                        body,
                        "float physics:mass = 2;",
                        "float physics:mass = 2;"
                                + ops("float3 xformOp:scale = (1, 2, 1)", "float xformOp:rotateZ = 30")),
                new Change("RB.010", WARNING, body + "/Shape", "'guide'", "'default'"),
                new Change("RB.011", ERROR, body, "mass = 2", "mass = -2"),
                new Change("RB.011", WARNING, body, "mass = 2", "mass = 0"),
                new Change("RB.011", ERROR, body, "mass = 2;", "mass = 2; point3f physics:centerOfMass = (nan, 0, 0);"),
                new Change("RB.012", ERROR, body + "/Lid", HINGE, ""),
                new Change("RB.013", WARNING, body, SHAPE + BALL, ""),
                new Change("RB.013", ERROR, body, SHAPE + BALL + LID + HINGE, ""),
                new Change(
                        "RB.UNMOVED",
                        WARNING,
                        "/World/Shelf",
                        "def Material",
                        def("Cube Shelf", "double size = 9") + "def Material"),
                new Change(
                        "MASS.UNUSED",
                        WARNING,
                        body + "/Label",
                        BALL,
                        BALL + def("Xform Label", "float physics:mass = 3", MASS)),
                new Change(
                        "MASS.DENSITY",
                        WARNING,
                        body + "/Shape",
                        "float physics:mass = 2;",
                        "float physics:density = 7.85;"),
                new Change("MASS.SIZE", WARNING, body, "float physics:mass = 2;", ""),
                new Change(
                        "RB.COL.001",
                        WARNING,
                        body + "/Group",
                        BALL,
                        def("Xform Group", def("Cube Part", ""), COLLIDER)),
                new Change("RB.COL.002", WARNING, body + "/Ball", BALL, def("Sphere Ball", "", COLLIDER, MESH)),
                new Change("RB.COL.003", ERROR, body + "/Ball", "(2, 2, 2)", "(2, 2, 1)"),
                new Change("RB.COL.003", WARNING, body + "/Rod", BALL, def("Cylinder Rod", scale("1, 1, 9"), COLLIDER)),
                new Change("RB.COL.004", ERROR, body + "/Ball", "def Xform 'Body'", stretched),
                new Change("COL.APPROX", ERROR, body + "/Shape", "convexHull", "none"),
                new Change("COL.APPROX", ERROR, body + "/Shape", "convexHull", "meshSimplification"),
                new Change("PMT.001", WARNING, body + "/Shape", "'PhysicsMaterialAPI'", "'Other'"),
                new Change("PMT.API", WARNING, body + "/Shape", BINDING, "'Other'"),
                new Change("PMT.RANGE", ERROR, body + "/Shape", "restitution = 0.5", "restitution = 1.5"),
                new Change("UN.006", WARNING, "", "'Z'", "'Y'"),
                new Change("UN.007", WARNING, "", "metersPerUnit = 1", "metersPerUnit = 0.01"),
                new Change(
                        "VG.007",
                        WARNING,
                        body + "/Shape",
                        "[3, 3, 3, 3]; int[] faceVertexIndices = [",
                        "[3, 3, 3, 3, 3]; int[] faceVertexIndices = [0, 1, 2, "),
                new Change("VG.014", WARNING, body + "/Skin", BALL, def("Mesh Skin", SQUARE.replace("2, 3]", "2, 9]"))),
                new Change(
                        "VG.019",
                        WARNING,
                        body + "/Skin",
                        BALL,
                        def("Mesh Skin", SQUARE.replace("(1, 1, 0), (0, 1, 0)", "(2, 0, 0), (3, 0, 0)"))),
                new Change("VG.029", WARNING, body + "/Shape", "[0, 2, 1,", "[0, 1, 2,"),
                new Change(
                        "VG.029", WARNING, body + "/Shape", HULL, HULL + "uniform token orientation = 'leftHanded';"),
                new Change(
                        "VG.029",
                        WARNING,
                        body + "/Skin",
                        BALL,
                        def("Mesh Skin", SQUARE + "normal3f[] normals = [(0, 0, -1)] (interpolation = 'uniform')")),
                new Change("JT.002", ERROR, body + "/Hinge", "</World/Body/Lid>", "</World/Gone>"),
                new Change("JT.003", ERROR, body + "/Hinge", "</World/Body/Lid>", "[</World/Body/Lid>, </World>]"),
                new Change(
                        "JT.LIMITS",
                        ERROR,
                        body + "/Hinge",
                        "rel physics:body0",
                        "float physics:lowerLimit = 40; float physics:upperLimit = -110; rel physics:body0"),
                new Change(
                        "JT.LIMITS",
                        WARNING,
                        body + "/Hinge",
                        "rel physics:body0",
                        "float physics:lowerLimit = -1.57; float physics:upperLimit = 1.57; rel physics:body0"),
                new Change(
                        "JT.DRIVE",
                        WARNING,
                        body + "/Hinge",
                        "rel physics:body0",
                        "float drive:angular:physics:stiffness = 1; rel physics:body0"),
                new Change(
                        "JT.BODY",
                        WARNING,
                        "/World/Door",
                        "def Material",
                        def("Cube Door", "float physics:mass = 1", COLLIDER, MASS)
                                + def(
                                        "PhysicsRevoluteJoint Pin",
                                        "rel physics:body0 = </World/Body>; rel physics:body1 = </World/Door>")
                                + "def Material"));
    }

    @Test
    void theSoundAssetKeepsEveryRuleAndEveryRuleHasACaseThatBreaksIt() {
        Asset asset = new Usda(folder).read(HEAD, SOUND);
        assertThat(asset.findings()).isEmpty();
        assertThat(asset.rules())
                .containsExactlyElementsOf(
                        changes().map(Change::rule).distinct().toList());
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aBrokenRuleNamesThePrimTheCauseAndTheFix(Change change) {
        Asset asset =
                new Usda(folder).read(HEAD.replace(change.from, change.to), SOUND.replace(change.from, change.to));
        Finding finding = asset.findings().stream()
                .filter(found -> found.rule().equals(change.rule))
                .findFirst()
                .orElseThrow();
        assertThat(finding.severity()).isEqualTo(change.severity);
        assertThat(finding.prim()).isEqualTo(change.prim);
        assertThat(List.of(finding.cause(), finding.fix())).allMatch(sentence -> sentence.endsWith("."));
    }

    @Test
    void aBareBodyInCentimetresWithYUpHasNoError() {
        assertThat(new Usda(folder)
                        .read("", def("Cube Box", "float physics:mass = 1", BODY, COLLIDER, MASS))
                        .findings())
                .isNotEmpty()
                .allMatch(finding -> finding.severity() == WARNING);
    }

    @Test
    void aMergedMeshGroupAndATriangleMeshThatDoesNotFallAreAccepted() {
        String merged = def(
                "Xform Group",
                HULL + def("Mesh Part", TETRAHEDRON, BINDING),
                BINDING,
                COLLIDER,
                MESH,
                "'PhysxMeshMergeCollisionAPI'");
        String belt = def("Mesh Belt", SQUARE + "bool physics:kinematicEnabled = 1", BINDING, BODY, COLLIDER)
                + def("Mesh Floor", SQUARE, BINDING, COLLIDER);
        assertThat(new Usda(folder)
                        .read(HEAD, SOUND.replace(BALL, merged).replace("def Material", belt + "def Material"))
                        .findings())
                .isEmpty();
    }

    @Test
    void aRuleThatManyPrimsBreakHasThemAll() {
        String many = IntStream.range(0, 130)
                .mapToObj(i -> def("Cube B" + i, "", COLLIDER))
                .collect(Collectors.joining());
        assertThat(new Usda(folder).read(many).findings())
                .filteredOn(finding -> finding.rule().equals("PMT.001"))
                .hasSize(130);
    }

    @Test
    void aPropThatLacksItsBodyIsAnErrorAndAWorldIsNot() {
        assertThat(findings("RB.001", def("Cube Crate", "double size = 0.5", COLLIDER)))
                .map(Finding::severity)
                .containsExactly(ERROR);
        assertThat(findings("RB.001", def("Cube Hall", "double size = 20", COLLIDER)))
                .map(Finding::severity)
                .containsExactly(WARNING);
    }

    @Test
    void aFindingGivesTheMassThatWasAssumedAddedOrIgnored() {
        String palm = def("Cube Palm", "double size = 0.1", COLLIDER);
        assertThat(findings("RB.007", def("Xform Hand", palm, BODY)))
                .map(Finding::cause)
                .singleElement()
                .asString()
                .contains("weigh 1 kg", "default 1000 kg/m3");
        assertThat(findings("RB.011", def("Xform Ghost", "float physics:mass = 0", BODY, MASS)))
                .map(Finding::cause)
                .singleElement()
                .asString()
                .contains("weigh 1 kg", "no volume");
        String cover = def("Cube Cover", "double size = 0.2; bool physics:collisionEnabled = 0", COLLIDER);
        assertThat(findings("MASS.UNUSED", def("Xform Hand", palm + cover, BODY)))
                .map(Finding::cause)
                .singleElement()
                .asString()
                .contains("adds 8 kg", "9 kg");
        assertThat(findings(
                        "MASS.UNUSED",
                        def("Xform Hand", def("Xform Steel", "float physics:density = 7800;" + palm, MASS), BODY)))
                .map(Finding::cause)
                .singleElement()
                .asString()
                .contains("7800 kg/m3 is ignored", "weighs 1 kg");
    }

    @Test
    void aBodyWhoseColliderIsOffIsToldToTurnItOn() {
        assertThat(findings("RB.013", def("Cube Boat", "bool physics:collisionEnabled = 0", BODY, COLLIDER)))
                .map(Finding::fix)
                .singleElement()
                .asString()
                .startsWith("Set physics:collisionEnabled to true");
    }

    private List<Finding> findings(String rule, String prims) {
        return new Usda(folder)
                .read(prims).findings().stream()
                        .filter(finding -> finding.rule().equals(rule))
                        .toList();
    }
}
