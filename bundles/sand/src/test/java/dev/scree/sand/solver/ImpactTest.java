package dev.scree.sand.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.sand.scene.ContactStiffness;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The single impacts of Chung and Ooi (2011), each within 1 % of its closed form. */
@Tag("device")
class ImpactTest {
    private static final ContactStiffness CERAMIC = new ContactStiffness.Hertz(380e9, 0.23, 0.98);
    private static final double RADIUS = 0.0025;
    private static final double SPEED = 3.9;
    private static final double FRICTION = 0.092;
    private static final double STEP = 1e-8;
    private static final int STEPS = 3000;

    @Test
    void twoGlassSpheresMeetHeadOn() {
        Rig rig = Rig.of(new ContactStiffness.Hertz(48e9, 0.2, 1), 2800, 0.35, 1e-7)
                .add(new Vec3(0, 0, 0.01), 0.01, new Vec3(0, 0, -10), Vec3.ZERO)
                .add(new Vec3(0, 0, -0.01), 0.01, new Vec3(0, 0, 10), Vec3.ZERO);
        assertElasticImpact(rig, 1e-7, () -> 0.02 - 2 * rig.position(0).z(), 274.11e-6, 10_697, 40.34e-6);
    }

    @Test
    void anAluminiumSphereMeetsARigidPlane() {
        ContactStiffness aluminium = new ContactStiffness.Hertz(70e9, 0.3, 1);
        Pairing pairing = new Pairing(
                aluminium.against(new ContactStiffness.Hertz(Double.POSITIVE_INFINITY, 0.3, 1)),
                0,
                Pairing.Rolling.FREE,
                null);
        Rig rig = Rig.of(pairing, ContactLaw.HERTZ_MINDLIN, 2699, 2e-6, Rig.floor())
                .add(new Vec3(0, 0, 0.1), 0.1, new Vec3(0, 0, -0.2), Vec3.ZERO);
        assertElasticImpact(rig, 2e-6, () -> 0.1 - rig.position(0).z(), 49.72e-6, 11_370, 731.7e-6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.4, 0.6, 0.8, 1})
    void aSphereReboundsWithItsRestitution(double restitution) {
        Rig rig = onFloor(new ContactStiffness.Hertz(380e9, 0.23, restitution), new Vec3(0, 0, -SPEED), Vec3.ZERO);
        assertThat(rig.velocity(0).z() / SPEED).isCloseTo(restitution, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {40, 60, 85})
    void anObliqueImpactSlidesThroughout(double degrees) {
        double along = SPEED * Math.sin(Math.toRadians(degrees));
        double down = SPEED * Math.cos(Math.toRadians(degrees));
        Rig rig = onFloor(CERAMIC, new Vec3(along, 0, -down), Vec3.ZERO);
        assertThat(rig.velocity(0).x() / along).isCloseTo(1 - FRICTION * 1.98 * down / along, withinPercentage(1));
        assertThat(rig.spin(0).y()).isCloseTo(2.5 * FRICTION * 1.98 * down / RADIUS, withinPercentage(1));
    }

    /** Only a spring with a memory can throw the surface back; plain friction would at most stop it. */
    @Test
    void aSteepImpactSticksAndReversesTheSurface() {
        double along = SPEED * Math.tan(Math.toRadians(15));
        Rig rig = onFloor(CERAMIC, new Vec3(along, 0, -SPEED), Vec3.ZERO);
        assertThat((rig.velocity(0).x() - RADIUS * rig.spin(0).y()) / along).isBetween(-1.0, -0.2);
    }

    @Test
    void aSpinningSphereGainsFrictionTimesTheNormalImpulse() {
        Rig rig = onFloor(CERAMIC, new Vec3(0, 0, -SPEED), new Vec3(0, 3000, 0));
        assertThat(rig.velocity(0).x()).isCloseTo(FRICTION * (rig.velocity(0).z() + SPEED), withinPercentage(1));
    }

    @Test
    void aSpinningSphereDragsALargerOneByFrictionTimesTheNormalImpulse() {
        Rig rig = Rig.of(CERAMIC, 4000, FRICTION, STEP)
                .add(new Vec3(0, 0, RADIUS), RADIUS, new Vec3(0, 0, -SPEED), new Vec3(0, 3000, 0))
                .add(new Vec3(0, 0, -5 * RADIUS), 5 * RADIUS, Vec3.ZERO, Vec3.ZERO);
        rig.solver().advance(STEPS);
        assertThat(rig.velocity(1).x())
                .isNegative()
                .isCloseTo(FRICTION * rig.velocity(1).z(), withinPercentage(1));
    }

    @Test
    void oppositeSpinsGiveNoSidewaysSpeed() {
        Rig rig = Rig.of(CERAMIC, 4000, 0.4, STEP)
                .add(new Vec3(0, 0, RADIUS), RADIUS, new Vec3(0, 0, -1), new Vec3(0, 500, 0))
                .add(new Vec3(0, 0, -RADIUS), RADIUS, Vec3.UNIT_Z, new Vec3(0, -500, 0));
        rig.solver().advance(STEPS);
        assertThat(rig.velocity(0).minus(new Vec3(0, 0, 0.98)).length()).isLessThan(1e-3);
        assertThat(rig.spin(0).y()).isCloseTo(500, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.056", "1, 0.007"})
    void theSandboxLawIsOverdamped(double speed, double restitution) {
        Rig rig = Rig.of(
                        new ContactStiffness.Power(0.5, 1.5, 0.5, 100, 1e4),
                        13e-6 / (4.0 / 3 * Math.PI * 1e-6),
                        0.4,
                        1e-6)
                .add(new Vec3(0, 0, 0.01), 0.01, new Vec3(0, 0, -speed / 2), Vec3.ZERO)
                .add(new Vec3(0, 0, -0.01), 0.01, new Vec3(0, 0, speed / 2), Vec3.ZERO);
        rig.solver().advance(100_000);
        assertThat(2 * rig.velocity(0).z() / speed).isCloseTo(restitution, within(6e-4));
    }

    /** The energy that parting takes is the pull's integral up to the gap at which the bridge breaks. */
    @Test
    void aBridgeFormsOnTouchAndTakesItsWorkToBreak() {
        double radius = 1e-3;
        double speed = 0.08;
        Pairing.Bridge bridge = Pairing.Bridge.of(0.072, 0, 0.02);
        ContactStiffness law = new ContactStiffness.Hertz(1e10, 0.3, 1);
        Rig rig = Rig.of(new Pairing(law.against(law), 0.5, Pairing.Rolling.FREE, bridge), law.law(), 2500, 1e-7)
                .add(new Vec3(0, 0, 1.2 * radius), radius, new Vec3(0, 0, -speed), Vec3.ZERO)
                .add(new Vec3(0, 0, -1.2 * radius), radius, new Vec3(0, 0, speed), Vec3.ZERO);
        rig.solver().advance(24_000);
        assertThat(rig.velocity(0).z()).isEqualTo(-speed);

        rig.solver().advance(60_000);
        double root = Math.sqrt(4 * 2.5 - 1.05 * 1.05);
        double broken = Math.cbrt(0.02) / Math.sqrt(0.02);
        double work = 2
                * Math.PI
                * radius
                * 0.072
                * radius
                * Math.sqrt(0.02)
                * 2
                / root
                * (Math.atan((5 * broken + 1.05) / root) - Math.atan(1.05 / root));
        assertThat(rig.mass(0) * (speed * speed - Math.pow(rig.velocity(0).z(), 2)))
                .isCloseTo(work, withinPercentage(1));
    }

    private static Rig onFloor(ContactStiffness law, Vec3 velocity, Vec3 spin) {
        Rig rig = Rig.of(law, 4000, FRICTION, STEP, Rig.floor()).add(new Vec3(0, 0, RADIUS), RADIUS, velocity, spin);
        rig.solver().advance(STEPS);
        return rig;
    }

    private static void assertElasticImpact(
            Rig rig, double step, DoubleSupplier overlap, double deepest, double strongest, double duration) {
        double depth = 0;
        double force = 0;
        do {
            double before = rig.velocity(0).z();
            rig.solver().advance(1);
            depth = Math.max(depth, overlap.getAsDouble());
            force = Math.max(force, rig.mass(0) * (rig.velocity(0).z() - before) / step);
        } while (overlap.getAsDouble() > 0 && rig.solver().seconds() < 2 * duration);
        assertThat(depth).isCloseTo(deepest, withinPercentage(1));
        assertThat(force).isCloseTo(strongest, withinPercentage(1));
        assertThat(rig.solver().seconds()).isCloseTo(duration, withinPercentage(1));
    }
}
