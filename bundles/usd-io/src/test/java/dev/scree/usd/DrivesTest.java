package dev.scree.usd;

import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.assertNear;
import static dev.scree.usd.Usda.def;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Trajectory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrivesTest {
    private static final double DEGREE = Math.PI / 180;
    private static final String CENTIMETRES_AND_GRAMS = "metersPerUnit = 0.01; kilogramsPerUnit = 0.001; upAxis = 'Y'";
    private static final String BODIES = def("Cube A", "", BODY, COLLIDER) + def("Cube B", "", BODY, COLLIDER);

    @TempDir
    Path folder;

    private static String joint(String typeAndName, String body, String content, String... apis) {
        return def(typeAndName, "rel physics:body1 = </" + body + ">;" + content, apis);
    }

    private static String drive(String axis, String values) {
        return Stream.of(values.split(", ", -1))
                .map(value -> "float drive:" + axis + ":physics:" + value + ";")
                .collect(Collectors.joining());
    }

    private List<Coordinate> coordinates(String metadata, String joints) {
        return new Usda(folder).read(metadata, BODIES + joints).scene().coordinates();
    }

    private static void assertClose(double[] actual, double... expected) {
        IntStream.range(0, expected.length)
                .forEach(
                        at -> assertThat(actual[at]).as("value " + at).isCloseTo(expected[at], withinPercentage(1e-3)));
    }

    private static double[] valuesOf(Coordinate coordinate) {
        Drive drive = coordinate.drive().orElseThrow();
        return new double[] {
            drive.stiffness(),
            drive.damping(),
            drive.mostEffort(),
            drive.position().at(0),
            drive.velocity().at(0)
        };
    }

    /** A unit of torque is 1 g cm2/s2, or 1e-7 N m, and a unit of force 1e-5 N. */
    @Test
    void gainsAreForEachDegreeAndInTheStagesUnits() {
        String values = "stiffness = 2, damping = 3, maxForce = 5, targetPosition = 7, targetVelocity = 11";
        String joints = joint("PhysicsRevoluteJoint J", "A", drive("angular", values), "'PhysicsDriveAPI:angular'")
                + joint("PhysicsPrismaticJoint K", "B", drive("linear", values), "'PhysicsDriveAPI:linear'");
        List<Coordinate> inMetres = coordinates(Usda.SI, joints);
        List<Coordinate> small = coordinates(CENTIMETRES_AND_GRAMS, joints);

        assertClose(valuesOf(inMetres.get(0)), 2 / DEGREE, 3 / DEGREE, 5, 7 * DEGREE, 11 * DEGREE);
        assertClose(valuesOf(inMetres.get(1)), 2, 3, 5, 7, 11);
        assertClose(valuesOf(small.get(0)), 2e-7 / DEGREE, 3e-7 / DEGREE, 5e-7, 7 * DEGREE, 11 * DEGREE);
        assertClose(valuesOf(small.get(1)), 2e-3, 3e-3, 5e-5, 0.07, 0.11);
    }

    @Test
    void anAccelerationDriveHasNoUnitOfMassOrLength() {
        String type = "uniform token drive:%s:physics:type = 'acceleration';";
        List<Coordinate> read = coordinates(
                CENTIMETRES_AND_GRAMS,
                joint(
                                "PhysicsRevoluteJoint J",
                                "A",
                                drive("angular", "stiffness = 2") + type.formatted("angular"),
                                "'PhysicsDriveAPI:angular'")
                        + joint(
                                "PhysicsPrismaticJoint K",
                                "B",
                                drive("linear", "stiffness = 2") + type.formatted("linear"),
                                "'PhysicsDriveAPI:linear'"));

        assertClose(valuesOf(read.get(0)), 2 / DEGREE);
        assertClose(valuesOf(read.get(1)), 2);
        assertThat(read).allMatch(each -> each.drive().orElseThrow().accelerates());
    }

    @ParameterizedTest
    @CsvSource({
        "physxJointAxis:angular:viscousFrictionCoefficient, physxJointAxis:angular:dynamicFrictionEffort, physxJoint:armature, 114.5916",
        "newton:damping, newton:friction, newton:armature, 114.5916",
        "mjc:damping, mjc:frictionloss, mjc:armature, 2"
    })
    void lossesAreReadFromEachEnginesSchema(String damping, String friction, String armature, double perRad) {
        Asset asset = new Usda(folder)
                .read(BODIES
                        + joint(
                                "PhysicsRevoluteJoint J",
                                "A",
                                "float %s = 2; float %s = 3; float %s = 5; float physxJoint:maxJointVelocity = 90"
                                        .formatted(damping, friction, armature)));
        Coordinate read = asset.scene().coordinates().get(0);

        assertClose(
                new double[] {read.damping(), read.friction(), read.armature(), read.mostSpeed()},
                perRad,
                3,
                5,
                Math.PI / 2);
        assertThat(asset.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'PhysxMimicJointAPI:rotX'|rel physxMimicJoint:rotX:referenceJoint = </J>; float physxMimicJoint:rotX:gearing = -2; float physxMimicJoint:rotX:offset = -3",
                "'NewtonMimicAPI'|rel newton:mimicJoint = </J>; float newton:mimicCoef1 = 2; float newton:mimicCoef0 = 3"
            })
    void aSlideThatMimicsAHingeGoesTwoCentimetresForEachDegree(String api, String content) {
        Mimic mimic = coordinates(
                        CENTIMETRES_AND_GRAMS,
                        joint("PhysicsRevoluteJoint J", "A", "") + joint("PhysicsPrismaticJoint K", "B", content, api))
                .get(1)
                .mimic()
                .orElseThrow();

        assertThat(mimic.leader()).isEqualTo("/J");
        assertClose(new double[] {mimic.ratio(), mimic.offset()}, 0.02 / DEGREE, 0.03);
    }

    @Test
    void aPositionActuatorOfMujocoIsADrive() {
        Coordinate read = coordinates(
                        Usda.SI,
                        joint("PhysicsRevoluteJoint J", "A", "")
                                + def(
                                        "MjcActuator M",
                                        "rel mjc:target = </J>; uniform token mjc:biasType = 'affine'; uniform double[] mjc:biasPrm = [0, -10, -1]; uniform double[] mjc:gear = [2]; uniform double mjc:forceRange:max = 4"))
                .get(0);

        assertClose(valuesOf(read), 40, 4, 8);
    }

    /** The reference halves the pace of a layer of 10 codes a second, and delays it by 24 of the stage's 24. */
    @Test
    void samplesKeepTheirTimeThroughRatesAndOffsets() {
        Usda files = new Usda(folder);
        files.write(
                "part.usda",
                "timeCodesPerSecond = 10; defaultPrim = 'P'",
                def(
                        "Xform P",
                        def(
                                        "Cube Scoop",
                                        "bool physics:kinematicEnabled = 1; double3 xformOp:translate = (1, 0, 0); float xformOp:rotateZ.timeSamples = {0: 0, 10: 360}; uniform token[] xformOpOrder = ['xformOp:rotateZ', 'xformOp:translate']",
                                        BODY,
                                        COLLIDER)
                                + def("Cube Arm", "", BODY, COLLIDER)
                                + def(
                                        "PhysicsRevoluteJoint J",
                                        "rel physics:body1 = </P/Arm>; float drive:angular:physics:stiffness = 1; float drive:angular:physics:targetPosition.timeSamples = {0: 0, 10: 90}",
                                        "'PhysicsDriveAPI:angular'")));
        Asset asset = new UsdAssetReader()
                .read(
                        files.write("def 'W' (references = @part.usda@ (offset = 24; scale = 2)) {;}"),
                        ReadOptions.standard());
        Trajectory path = asset.scene().bodies().get(0).trajectory().orElseThrow();

        assertNear(path.at(1).position(), 1, 0, 0);
        assertNear(path.at(1.5).position(), 0, 1, 0);
        assertThat(asset.scene()
                        .coordinates()
                        .get(0)
                        .drive()
                        .orElseThrow()
                        .position()
                        .at(2))
                .isCloseTo(45 * DEGREE, within(1e-9));
        assertThat(asset.warnings()).isEmpty();
    }

    @Test
    void lockedAxesAndABeltsVelocityTurnWithTheUpAxis() {
        List<Body> bodies = new Usda(folder)
                .read(
                        CENTIMETRES_AND_GRAMS,
                        def(
                                        "Cube A",
                                        "int physxRigidBody:lockedPosAxis = 2; int physxRigidBody:lockedRotAxis = 5",
                                        BODY,
                                        COLLIDER)
                                + def(
                                        "Cube B",
                                        "bool physics:kinematicEnabled = 1; vector3f physics:velocity = (0, 0, 50)",
                                        BODY,
                                        COLLIDER))
                .scene()
                .bodies();

        assertThat(bodies.get(0).lockedAxes()).containsExactlyInAnyOrder(Axis.TRANS_Z, Axis.ROT_X, Axis.ROT_Y);
        assertNear(bodies.get(1).surfaceVelocityMps(), 0, -0.5, 0);
        assertNear(bodies.get(1).linearVelocityMps(), 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "stiffness = -1, true",
        "'stiffness = 1, maxForce = 0', true",
        "'stiffness = 1, targetPosition = 100', false"
    })
    void aDriveThatCannotWorkIsFound(String values, boolean isError) {
        Asset asset = new Usda(folder)
                .read(BODIES
                        + joint(
                                "PhysicsRevoluteJoint J",
                                "A",
                                "float physics:upperLimit = 90;" + drive("angular", values),
                                "'PhysicsDriveAPI:angular'"));

        assertThat(asset.findings())
                .filteredOn(finding -> finding.rule().equals("JT.DRIVE"))
                .singleElement()
                .matches(finding -> (finding.severity() == Finding.Severity.ERROR) == isError);
    }
}
