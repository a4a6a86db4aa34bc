package dev.scree.usd;

import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.HULL;
import static dev.scree.usd.Usda.MESH;
import static dev.scree.usd.Usda.TETRAHEDRON;
import static dev.scree.usd.Usda.assertNear;
import static dev.scree.usd.Usda.def;
import static dev.scree.usd.Usda.ops;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.asset.Asset;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.BodyOutline;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the schemas of PhysX, Newton and MuJoCo say about motion is applied, or else named. */
class EngineSchemasTest {
    @TempDir
    private Path folder;

    private Asset read(String prims) {
        return new Usda(folder).read(prims);
    }

    private Body only(String prims) {
        return read(prims).scene().bodies().get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "\"\" | 0 | 1 | true",
                "customData = {dictionary physics = {bool localSpaceVelocities = 1}} | 0 | 1 | false",
                "customData = {dictionary physics = {bool localSpaceVelocities = 0}} | 1 | 0 | true"
            })
    void aTurnedBodysVelocityIsInTheAxesThatItIsMarkedWith(String mark, double x, double y, boolean warned) {
        Asset asset = read("def Cube 'Box' (prepend apiSchemas = [" + BODY + ", " + COLLIDER + "];" + mark
                + ") {;vector3f physics:velocity = (1, 0, 0);" + ops("float xformOp:rotateZ = 90") + "}");
        assertNear(asset.scene().bodies().get(0).linearVelocityMps(), x, y, 0);
        assertThat(asset.warnings().stream().anyMatch(warning -> warning.contains("Isaac Sim")))
                .isEqualTo(warned);
    }

    @Test
    void aMergedCollectionLessItsExcludesIsOneCollider() {
        String parts = def("Mesh Left", TETRAHEDRON)
                + def("Mesh Right", TETRAHEDRON + ops("double3 xformOp:translate = (3, 0, 0)"))
                + def("Mesh Decor", TETRAHEDRON + ops("double3 xformOp:translate = (9, 0, 0)"));
        Body body = only(def(
                "Xform Body",
                def("Xform Parts", parts)
                        + def(
                                "Xform Merged",
                                HULL
                                        + "rel collection:collisionmeshes:includes = </Body/Parts>; rel collection:collisionmeshes:excludes = </Body/Parts/Decor>",
                                COLLIDER,
                                MESH,
                                "'PhysxMeshMergeCollisionAPI'"),
                BODY));
        assertThat(body.colliders()).hasSize(1);
        assertNear(BodyOutline.ofColliders(body).bounds(body.pose()).size(), 4, 1, 1);
    }

    @Test
    void aShellWeighsAsItsWall() {
        Body ball = only(def(
                "Sphere Ball",
                "double radius = 0.1; uniform token newton:massModel = 'shell'; float newton:shellThickness = 0.002",
                BODY,
                COLLIDER,
                "'NewtonMassAPI'"));
        assertThat(ball.mass().orElseThrow().massKg())
                .isCloseTo(1000 * 4 * Math.PI / 3 * (Math.pow(0.1, 3) - Math.pow(0.098, 3)), withinPercentage(0.01));
    }

    @Test
    void newtonsSchemasBringTheMassTheInertiaAndTheColliderAndCanSwitchGravityOff() {
        Scene scene = read(def("PhysicsScene Scene", "bool newton:gravityEnabled = 0", "'NewtonSceneAPI'")
                        + def(
                                "Cube Box",
                                "float physics:mass = 5; double[] newton:inertia = [2, 2, 2, 0, 0, 0]",
                                BODY,
                                "'NewtonMassAPI'",
                                "'NewtonCollisionAPI'"))
                .scene();
        Body box = scene.bodies().get(0);
        assertThat(box.mass().orElseThrow().massKg()).isEqualTo(5);
        assertNear(box.mass().orElseThrow().inertiaKgM2(), 2, 2, 2);
        assertThat(box.colliders()).hasSize(1);
        assertNear(scene.gravityMps2(), 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "float, physxRigidBody:maxLinearVelocity, 0.1, true",
        "float, newton:contactAdhesion, 2, true",
        "int, mjc:condim, 6, true",
        "int, mjc:condim, 3, false",
        "int, mjc:group, 2, false",
        "float, physxRigidBody:maxLinearVelocity, inf, false"
    })
    void anAttributeThatIsNotAppliedIsNamedIfItCanChangeTheMotion(
            String type, String name, String value, boolean named) {
        assertThat(read(def("Cube Box", type + " " + name + " = " + value, BODY, COLLIDER)).warnings().stream()
                        .anyMatch(warning -> warning.contains(name)))
                .isEqualTo(named);
    }
}
