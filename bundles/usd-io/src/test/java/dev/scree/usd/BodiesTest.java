package dev.scree.usd;

import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.HULL;
import static dev.scree.usd.Usda.MASS;
import static dev.scree.usd.Usda.MESH;
import static dev.scree.usd.Usda.SQUARE;
import static dev.scree.usd.Usda.TETRAHEDRON;
import static dev.scree.usd.Usda.assertNear;
import static dev.scree.usd.Usda.def;
import static dev.scree.usd.Usda.ops;
import static dev.scree.usd.Usda.scale;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest {
    private static final String UNIT_CUBE = "double size = 1;";

    @TempDir
    private Path folder;

    private Asset read(String prims) {
        return new Usda(folder).read(prims);
    }

    private Body only(String prims) {
        List<Body> bodies = read(prims).scene().bodies();
        assertThat(bodies).hasSize(1);
        return bodies.get(0);
    }

    private static Shape shape(Body body) {
        return body.colliders().get(0).shape();
    }

    @Test
    void aStageInCentimetresAndGramsWithYUpBecomesSiWithZUp() {
        Asset asset = new Usda(folder)
                .read(
                        "kilogramsPerUnit = 0.001",
                        def(
                                "Cube Box",
                                "double size = 10; float physics:density = 2; vector3f physics:velocity = (0, 50, 0); vector3f physics:angularVelocity = (180, 0, 0);"
                                        + ops("double3 xformOp:translate = (0, 100, 20)"),
                                BODY,
                                COLLIDER,
                                MASS));
        Body box = asset.scene().bodies().get(0);
        assertNear(box.pose().position(), 0, -0.2, 1);
        assertNear(((Shape.Box) shape(box)).halfExtentsM(), 0.05, 0.05, 0.05);
        assertThat(box.mass().orElseThrow().massKg()).isCloseTo(2, within(1e-9));
        assertNear(box.linearVelocityMps(), 0, 0, 0.5);
        assertNear(box.angularVelocityRadps(), Math.PI, 0, 0);
        assertThat(asset.scene().gravityMps2()).isEqualTo(new Vec3(0, 0, -9.81));
        assertNear(asset.fileToScene().rotate(Vec3.UNIT_Y), 0, 0, 1);
    }

    @Test
    void gravityComesFromThePhysicsScene() {
        Asset asset = new Usda(folder)
                .read(
                        "",
                        def(
                                "PhysicsScene Moon",
                                "vector3f physics:gravityDirection = (0, 0, 2); float physics:gravityMagnitude = 162"));
        assertNear(asset.scene().gravityMps2(), 0, -1.62, 0);
    }

    @Test
    void velocityIsInTheBodysOwnAxes() {
        assertNear(
                only(def(
                                "Cube Box",
                                "vector3f physics:velocity = (1, 0, 0);" + ops("float xformOp:rotateZ = 90"),
                                BODY,
                                COLLIDER))
                        .linearVelocityMps(),
                0,
                1,
                0);
    }

    @Test
    void aStretchedBoxHasTheInertiaOfItsClosedForm() {
        MassProperties mass = only(def(
                        "Cube Box", UNIT_CUBE + "float physics:mass = 12;" + scale("1, -2, 3"), BODY, COLLIDER, MASS))
                .mass()
                .orElseThrow();
        assertNear(mass.inertiaKgM2(), 13, 10, 5);
    }

    @Test
    void aCollidersMassBeatsItsDensityThenTheBodysThenTheMaterials() {
        String stone = def("Material Stone", "float physics:density = 4000", "'PhysicsMaterialAPI'");
        String parts = def("Cube A", UNIT_CUBE + "float physics:mass = 1; float physics:density = 9", COLLIDER, MASS)
                + def("Cube B", UNIT_CUBE + "float physics:density = 20", COLLIDER, MASS)
                + def("Cube C", UNIT_CUBE + "bool physics:collisionEnabled = 0", COLLIDER)
                + "rel material:binding:physics = </Stone>;";
        assertThat(only(stone + def("Xform Body", parts + "float physics:density = 300", BODY, MASS))
                        .mass()
                        .orElseThrow()
                        .massKg())
                .isCloseTo(321, within(1e-9));
        assertThat(only(stone + def("Xform Body", parts + "float physics:density = 300", BODY))
                        .mass()
                        .orElseThrow()
                        .massKg())
                .isCloseTo(4021, within(1e-9));
    }

    @Test
    void theTinyInertiaOfAGrainIsKept() {
        Body grain = only(def(
                "Sphere Grain",
                "float physics:mass = 1e-4; float3 physics:diagonalInertia = (1e-10, 2e-10, 2e-10)",
                BODY,
                COLLIDER,
                MASS));
        assertThat(grain.mass().orElseThrow().inertiaKgM2().y()).isCloseTo(2e-10, withinPercentage(1e-4));
    }

    @Test
    void aHullKeepsOnlyItsVerticesAndTakesAMirrorAndAScale() {
        String withInnerPoint = TETRAHEDRON.replace("(0, 0, 1)]", "(0, 0, 1), (0.1, 0.1, 0.1)]");
        Body body = only(def("Mesh Rock", withInnerPoint + HULL + scale("-2, 1, 1"), BODY, COLLIDER, MESH));
        Shape.Hull hull = (Shape.Hull) shape(body);
        assertThat(hull.pointCount()).isEqualTo(4);
        assertNear(body.pose().times(body.colliders().get(0).pose()).transform(hull.point(1)), -2, 0, 0);
        assertNear(body.pose().transform(body.centerOfMassM()), -0.5, 0.25, 0.25);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "float3 xformOp:scale = (-1, 1, 1); uniform token[] xformOpOrder = ['xformOp:scale']",
                "uniform token orientation = 'leftHanded'"
            })
    void aClosedMeshFacesOutwards(String change) {
        TriangleMesh mesh = ((Shape.Mesh) shape(only(def("Mesh Rock", TETRAHEDRON + change, COLLIDER)))).triangles();
        int[] corners = mesh.triangles();
        double volume = IntStream.range(0, 4)
                .mapToDouble(face -> mesh.point(corners[3 * face])
                                .dot(mesh.point(corners[3 * face + 1]).cross(mesh.point(corners[3 * face + 2])))
                        / 6)
                .sum();
        assertThat(volume).isCloseTo(1.0 / 6, within(1e-6));
    }

    @Test
    void aSkewedCubeBecomesAHull() {
        Body body = only(
                def("Xform Wide", scale("3, 1, 1") + def("Cube Box", ops("float xformOp:rotateZ = 45"), COLLIDER)));
        Shape.Hull hull = (Shape.Hull) shape(body);
        assertThat(IntStream.range(0, 8)
                        .mapToDouble(i -> body.pose().transform(hull.point(i)).x())
                        .max()
                        .orElseThrow())
                .isCloseTo(3 * Math.sqrt(2), within(1e-9));
    }

    @Test
    void aConePointsAlongItsAxisAndAPlaneFacesAlongIts() {
        assertNear(
                only(def("Cone Tip", "uniform token axis = 'X';" + scale("-1, 1, 1"), COLLIDER))
                        .pose()
                        .rotation()
                        .rotate(Vec3.UNIT_Z),
                -1,
                0,
                0);
        Body floor = new Usda(folder)
                .read("", def("Plane Floor", "uniform token axis = 'Y'", COLLIDER))
                .scene()
                .bodies()
                .get(0);
        assertThat(floor.motion()).isEqualTo(Body.Motion.STATIC);
        assertNear(floor.pose().rotation().rotate(Vec3.UNIT_Z), 0, 0, 1);
    }

    @Test
    void boundingApproximationsBecomeABoxAndASphere() {
        Body box =
                only(def("Mesh Rock", TETRAHEDRON + HULL.replace("convexHull", "boundingCube"), BODY, COLLIDER, MESH));
        assertNear(((Shape.Box) shape(box)).halfExtentsM(), 0.5, 0.5, 0.5);
        assertNear(box.colliders().get(0).pose().position(), 0.5, 0.5, 0.5);
        Body ball = only(
                def("Mesh Rock", TETRAHEDRON + HULL.replace("convexHull", "boundingSphere"), BODY, COLLIDER, MESH));
        assertThat(((Shape.Sphere) shape(ball)).radiusM()).isCloseTo(Math.sqrt(0.75), within(1e-9));
    }

    @Test
    void aCollidersSurfaceComesFromItsMaterialInStageUnits() {
        String material = def(
                "Material M",
                "float physics:staticFriction = 0.75; float physics:dynamicFriction = 0.5; float physics:restitution = 0.25; float scree:rollingResistance = 2; uniform token physxMaterial:frictionCombineMode = 'max'",
                "'PhysicsMaterialAPI'");
        List<Body> bodies = new Usda(folder)
                .read(
                        "",
                        material
                                + def(
                                        "Cube Bound",
                                        "rel material:binding = </M>; float physxCollision:contactOffset = 2; float physxCollision:restOffset = -inf",
                                        COLLIDER,
                                        "'PhysxCollisionAPI'")
                                + def("Cube Bare", "", COLLIDER))
                .scene()
                .bodies();
        Collider bound = bodies.get(0).colliders().get(0);
        assertThat(bound.material())
                .isEqualTo(Material.builder()
                        .staticFriction(0.75)
                        .dynamicFriction(0.5)
                        .restitution(0.25)
                        .rollingResistanceM(0.02)
                        .frictionCombine(CombineMode.MAX)
                        .build());
        assertThat(bound.contactOffsetM()).hasValue(0.02);
        assertThat(bound.restOffsetM()).isEmpty();
        assertThat(bodies.get(1).colliders().get(0).material()).isEqualTo(Material.standard());
    }

    @Test
    void collidersThatCannotBeBuiltAreNamedWithTheReason() {
        Asset asset = read(def(
                        "Xform Body",
                        def("Cube Sound", "", COLLIDER)
                                + def("Mesh Flat", SQUARE + HULL, COLLIDER, MESH)
                                + def("Mesh Empty", "", COLLIDER)
                                + def("Sphere Dot", "double radius = 0", COLLIDER)
                                + def("Plane Endless", "", COLLIDER)
                                + def("Points Cloud", "", COLLIDER),
                        BODY)
                + def("Mesh Floor", SQUARE + HULL, COLLIDER, MESH));
        assertThat(asset.brokenColliders())
                .containsOnlyKeys("/Body/Flat", "/Body/Empty", "/Body/Dot", "/Body/Endless", "/Body/Cloud")
                .containsEntry("/Body/Empty", "it has no points");
        assertThat(asset.scene().bodies())
                .map(body -> body.colliders().get(0).path())
                .containsExactly("/Body/Sound", "/Floor");
    }

    @Test
    void aDynamicBodyThatIsOnlyFlatIsRefusedButAKinematicOneIsNot() {
        assertThatThrownBy(() -> read(def("Mesh Leaf", SQUARE, BODY, COLLIDER)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("flat, so the dynamic body /Leaf has no volume");
        assertThat(only(def("Mesh Leaf", SQUARE + "bool physics:kinematicEnabled = 1", BODY, COLLIDER))
                        .motion())
                .isEqualTo(Body.Motion.KINEMATIC);
    }

    @Test
    void aPointInstancerGivesABodyForEachActiveInstance() {
        String instancer =
                "def PointInstancer 'Rocks' (inactiveIds = [1]) {;" + ops("double3 xformOp:translate = (0, 0, 10)")
                        + "rel prototypes = [</Rocks/Kinds/Grass>, </Rocks/Kinds/Rock>]; int[] protoIndices = [1, 1, 0, 1]; point3f[] positions = [(0, 0, 0), (1, 0, 0), (2, 0, 0), (3, 0, 0)];"
                        + "quath[] orientations = [(1, 0, 0, 0), (1, 0, 0, 0), (1, 0, 0, 0), (0, 0, 0, 1)]; float3[] scales = [(1, 1, 1), (1, 1, 1), (1, 1, 1), (2, 2, 2)]; vector3f[] velocities = [(0, 0, 0), (0, 0, 0), (0, 0, 0), (5, 0, 0)];"
                        + "over 'Kinds' {;" + def("Cube Grass", "")
                        + def(
                                "Xform Rock",
                                ops("double3 xformOp:translate = (0, 1, 0)") + def("Cube Shape", UNIT_CUBE, COLLIDER),
                                BODY)
                        + "};}";
        List<Body> bodies = read(instancer).scene().bodies();
        assertThat(bodies)
                .map(body -> body.colliders().get(0).path())
                .containsExactly("/Rocks[0]/Shape", "/Rocks[3]/Shape");
        assertNear(bodies.get(1).pose().position(), 3, -2, 10);
        assertNear(bodies.get(1).linearVelocityMps(), 5, 0, 0);
        assertThat(bodies.get(1).mass().orElseThrow().massKg()).isCloseTo(8000, within(1e-6));
        assertThatThrownBy(() -> read(instancer.replace("[1, 1, 0, 1]", "[1, 1, 0, 2]")))
                .hasMessageContaining("index 2, but there are only 2 prototypes");
        assertThat(Inspected.run(new Usda(folder).write(instancer), "--json").out())
                .contains("\"bodies\": []")
                .containsPattern("(?s)instancerBodies.*/Rocks\\[3]");
    }

    @Test
    void instancesShareOneVisualMeshAndShowNeitherGuidesNorHiddenPrims() {
        String paint = def(
                "Material Paint",
                "token outputs:surface.connect = </Paint/S.outputs:surface>; color3f inputs:tint = (1, 0, 0);"
                        + def("Shader S", "color3f inputs:diffuseColor.connect = </Paint.inputs:tint>"));
        String rock = "class Xform 'Rock' {;"
                + def("Mesh Seen", TETRAHEDRON + "color3f[] primvars:displayColor = [(0, 1, 0)]")
                + def("Sphere Guide", "uniform token purpose = 'guide'", COLLIDER)
                + def("Cube Hidden", "token visibility = 'invisible'") + "};";
        String instance = "def '%s' (instanceable = true; references = </Rock>; apiSchemas = [" + BODY + "]) {;%s;};";
        List<Visual> visuals = read(paint
                        + rock
                        + instance.formatted("A", "")
                        + instance.formatted("B", scale("2, 2, 2") + "rel material:binding = </Paint>"))
                .scene()
                .bodies()
                .stream()
                .flatMap(body -> body.visuals().stream())
                .toList();
        assertThat(visuals).map(Visual::path).containsExactly("/A/Seen", "/B/Seen");
        assertThat(visuals.get(1).mesh()).isSameAs(visuals.get(0).mesh());
        assertThat(visuals).map(Visual::scale).containsExactly(1.0, 2.0);
        assertThat(visuals).map(Visual::color).containsExactly(new Color(0, 1, 0), new Color(1, 0, 0));
    }

    @Test
    void visualsAndFindingsAreReadOnlyWhenAskedFor() {
        Asset asset = new UsdAssetReader()
                .read(new Usda(folder).write(def("Cube Box", "", BODY, COLLIDER)), ReadOptions.standard());
        assertThat(asset.scene().bodies().get(0).visuals()).isEmpty();
        assertThat(asset.rules()).isEmpty();
        assertThat(only(def("Cube Box", "", BODY, COLLIDER)).visuals()).hasSize(1);
    }

    @Test
    void aGrainPackSaysSoInItsLayerOrItsDefaultPrim() {
        String mark = "{dictionary scree = {string kind = 'grainPack'}}";
        assertThat(new Usda(folder).read("customLayerData = " + mark, "").grainPack())
                .isTrue();
        assertThat(new Usda(folder)
                        .read("defaultPrim = 'W'", "def 'W' (customData = " + mark + ") {}")
                        .grainPack())
                .isTrue();
        assertThat(read("def 'W' (customData = " + mark + ") {}").grainPack()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "def Xform 'P' (clips = {dictionary default = {}}) {} | Value clips are not read: /P.",
                "def 'P' {;float mjc:stiffness = 5;} | springs",
                "def 'P' {;float physics:breakForce = 5;} | Break forces",
                "def MjcActuator 'P' {} | Actuators",
                "def 'P' (apiSchemas = ['PhysxDeformableBodyAPI']) {} | Deformable bodies",
                "def 'P' {;bool physxRigidBody:disableGravity = 1;} | Gravity acts on all bodies",
                "def Xform 'P' (apiSchemas = [" + COLLIDER + "," + MASS
                        + "]) {;float physics:mass = 1; def Cube 'C' {};} | on a group of colliders",
                "def PhysicsScene 'A' {};def PhysicsScene 'B' {} | the others are ignored: /B.",
                "def Xform 'P' (apiSchemas = [" + BODY + "]) {} | inertia of a ball",
                "def Mesh 'P' (apiSchemas = [" + BODY + "," + COLLIDER + "," + MESH + "]) {;" + TETRAHEDRON
                        + "token physics:approximation = 'sdf';} | sdf is replaced",
                "def Cube 'P' (apiSchemas = [" + BODY + "," + COLLIDER
                        + "]) {;float xformOp:rotateX.timeSamples = {0: 0, 1: 9}; token[] xformOpOrder = ['xformOp:rotateX'];} | Animated bodies"
            })
    void whatCouldChangeThePhysicsButIsNotSupportedIsNamed(String prims, String warning) {
        assertThat(read(prims).warnings()).singleElement().asString().contains(warning);
    }

    @Test
    void settingsWithoutEffectAndMissingTexturesAreNoCauseForAWarning() {
        assertThat(read(def(
                                "Cube Box",
                                "float physics:breakForce = inf; float drive:angular:physics:damping = 0; asset inputs:file = @gone.png@",
                                BODY,
                                COLLIDER))
                        .warnings())
                .isEmpty();
    }
}
