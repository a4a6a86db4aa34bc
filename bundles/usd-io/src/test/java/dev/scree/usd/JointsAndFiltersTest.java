package dev.scree.usd;

import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.assertNear;
import static dev.scree.usd.Usda.def;
import static dev.scree.usd.Usda.ops;
import static dev.scree.usd.Usda.scale;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Joint;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointsAndFiltersTest {
    private static final String A_AND_B = "rel physics:body0 = </A>; rel physics:body1 = </B>;";
    private static final String CUBES = cube("A", "") + cube("B", "") + cube("C", "");

    @TempDir
    private Path folder;

    private static String cube(String name, String content) {
        return def("Cube " + name, content, BODY, COLLIDER, "'PhysicsFilteredPairsAPI'");
    }

    private Asset read(String prims) {
        return new Usda(folder).read(prims);
    }

    private Joint joint(String type, String content, String... apis) {
        return read(CUBES + def(type + " J", A_AND_B + content, apis))
                .scene()
                .joints()
                .get(0);
    }

    @Test
    void aHingeHasItsAxisAsXAndItsLimitsInRadians() {
        Joint hinge = joint(
                "PhysicsRevoluteJoint",
                "uniform token physics:axis = 'Z'; float physics:lowerLimit = -90; quatf physics:localRot1 = (0, 1, 0, 0); bool physics:collisionEnabled = 1");
        assertThat(hinge.type()).isEqualTo(Joint.Type.REVOLUTE);
        assertNear(hinge.frameA().rotation().rotate(Vec3.UNIT_X), 0, 0, 1);
        assertNear(hinge.frameB().rotation().rotate(Vec3.UNIT_X), 0, 0, -1);
        assertThat(hinge.lowerLimit()).isCloseTo(-Math.PI / 2, within(1e-12));
        assertThat(hinge.upperLimit()).isInfinite();
        assertThat(hinge.collides()).isTrue();
    }

    @Test
    void framesTakeTheScaleOfTheirTargetAndTheUnitsOfTheStage() {
        String body = def(
                "Xform A",
                scale("2, 2, 2") + def("Cube Part", ops("double3 xformOp:translate = (10, 0, 0)"), COLLIDER),
                BODY);
        Joint slide = new Usda(folder)
                .read(
                        "",
                        body
                                + def(
                                        "PhysicsPrismaticJoint J",
                                        "rel physics:body1 = </A/Part>; point3f physics:localPos0 = (0, 100, 0); point3f physics:localPos1 = (5, 0, 0); float physics:upperLimit = 50"))
                .scene()
                .joints()
                .get(0);
        assertThat(List.of(slide.bodyA(), slide.bodyB())).containsExactly(Joint.WORLD, 0);
        assertNear(slide.frameA().position(), 0, 0, 1);
        assertNear(slide.frameB().position(), 0.3, 0, 0);
        assertThat(slide.upperLimit()).isCloseTo(0.5, within(1e-12));
    }

    @Test
    void aConeLimitTowardsTheNextAxisIsASwingAboutTheOneAfter() {
        Joint ball = joint("PhysicsSphericalJoint", "float physics:coneAngle0Limit = 45");
        assertThat(ball.swingLimitZRad()).isCloseTo(Math.PI / 4, within(1e-12));
        assertThat(ball.swingLimitYRad()).isInfinite();
    }

    @ParameterizedTest
    @CsvSource({
        "transX transY transZ rotX rotY rotZ, FIXED",
        "transX transY transZ rotX rotZ, REVOLUTE",
        "transX transZ rotX rotY rotZ, PRISMATIC",
        "transX transY transZ, SPHERICAL",
        "transX transY transZ rotX, D6"
    })
    void aGenericJointIsKnownByItsLockedAxes(String locked, Joint.Type type) {
        List<String> axes = List.of(locked.split(" "));
        String limits = axes.stream()
                .map(axis -> "float limit:" + axis + ":physics:low = 1; float limit:" + axis + ":physics:high = -1;")
                .collect(Collectors.joining());
        Joint joint = joint(
                "PhysicsJoint",
                limits,
                axes.stream().map(axis -> "'PhysicsLimitAPI:" + axis + "'").toArray(String[]::new));
        assertThat(joint.type()).isEqualTo(type);
        assertThat(joint.frameA().rotation().rotate(Vec3.UNIT_X).y())
                .isCloseTo(axes.size() == 5 ? 1 : 0, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PhysxPhysicsRackAndPinionJoint", "PhysxPhysicsGearJoint"})
    void otherJointsKeepTheirTypeName(String type) {
        Joint joint = joint(type, "");
        assertThat(joint.type()).isEqualTo(Joint.Type.OTHER);
        assertThat(joint.typeName()).isEqualTo(type);
    }

    @Test
    void aJointThatHoldsNothingIsLeftOutWithAWarning() {
        Asset asset = read(CUBES + def("PhysicsFixedJoint J", ""));
        assertThat(asset.scene().joints()).isEmpty();
        assertThat(asset.warnings()).singleElement().asString().endsWith("are left out: /J.");
    }

    @Test
    void theBaseOfAMovedArticulationIsFixedWhereItStands() {
        Joint weld = read(cube("A", ops("double3 xformOp:translate = (1, 2, 3)"))
                        + def("PhysicsFixedJoint J", "rel physics:body1 = </A>", "'PhysicsArticulationRootAPI'"))
                .scene()
                .joints()
                .get(0);
        assertNear(weld.frameA().position(), 1, 2, 3);
        assertNear(weld.frameB().position(), 0, 0, 0);
    }

    @Test
    void filteredPairsNameBodiesAndStaticColliders() {
        assertThat(read(cube("A", "rel physics:filteredPairs = [</C>, </Floor>]")
                                + cube("B", "")
                                + cube("C", "")
                                + def("Plane Floor", "", COLLIDER))
                        .scene()
                        .filteredPairs())
                .containsExactly(new BodyPair(0, 2), new BodyPair(0, 3));
    }

    @Test
    void aFilterOnSomeCollidersOfABodyIsNamedAndOneOnAllOfThemCounts() {
        String compound = def("Xform B", def("Cube One", "", COLLIDER) + def("Cube Two", "", COLLIDER), BODY);
        Asset partly = read(cube("A", "rel physics:filteredPairs = </B/One>") + compound);
        assertThat(partly.scene().filteredPairs()).isEmpty();
        assertThat(partly.warnings()).singleElement().asString().endsWith("/A with /B.");
        assertThat(read(cube("A", "rel physics:filteredPairs = [</B/One>, </B/Two>]") + compound)
                        .scene()
                        .filteredPairs())
                .containsExactly(new BodyPair(0, 1));
    }

    @Test
    void collisionGroupsFilterMergeAndInvert() {
        String group = "rel collection:colliders:includes = </%s>; %s";
        String first = def(
                "PhysicsCollisionGroup G",
                group.formatted("A", "rel physics:filteredGroups = </H>; bool physics:invertFilteredGroups = 0"));
        String second = def("PhysicsCollisionGroup H", group.formatted("B", "string physics:mergeGroup = 'm'"));
        String third = def("PhysicsCollisionGroup I", group.formatted("C", "string physics:mergeGroup = 'm'"));
        assertThat(read(CUBES + first + second).scene().filteredPairs()).containsExactly(new BodyPair(0, 1));
        assertThat(read(CUBES + first + second + third).scene().filteredPairs())
                .containsExactly(new BodyPair(0, 1), new BodyPair(0, 2));
        assertThat(read(CUBES + first.replace("= 0", "= 1") + second).scene().filteredPairs())
                .containsExactly(new BodyPair(0, 2));
    }

    @Test
    void anArticulationWithoutSelfCollisionFiltersAllItsLinks() {
        String chain = CUBES
                + cube("Loose", "")
                + def(
                        "PhysicsFixedJoint J",
                        A_AND_B + "bool physxArticulation:enabledSelfCollisions = 0",
                        "'PhysicsArticulationRootAPI'")
                + def("PhysicsRevoluteJoint K", A_AND_B.replace("/A", "/C"));
        assertThat(read(chain).scene().filteredPairs())
                .containsExactlyInAnyOrder(new BodyPair(0, 1), new BodyPair(0, 2), new BodyPair(1, 2));
        assertThat(read(chain.replace("Collisions = 0", "Collisions = 1"))
                        .scene()
                        .filteredPairs())
                .isEmpty();
    }

    @Test
    void tooManyFilteredPairsAreRefusedUnlessAllAreStatic() {
        String many = def(
                "Xform All",
                IntStream.range(0, 1001).mapToObj(i -> cube("B" + i, "")).collect(Collectors.joining()));
        String group = def(
                "PhysicsCollisionGroup G",
                "rel collection:colliders:includes = </All>; rel physics:filteredGroups = </G>");
        assertThatThrownBy(() -> read(many + group)).hasMessageContaining("more pairs than the limit of 1000000");
        assertThat(read(many.replace(BODY, "'Other'") + group).scene().filteredPairs())
                .isEmpty();
    }
}
