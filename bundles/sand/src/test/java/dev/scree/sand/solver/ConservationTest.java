package dev.scree.sand.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandDevice;
import dev.scree.sand.Scenes;
import dev.scree.sand.scene.ContactStiffness;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("device")
class ConservationTest {
    private static final int SIDE = 17;

    /** The cloud spans three blocks, so loads pass through ghosts. */
    @Test
    void aCollapsingCloudKeepsItsMomentumAndAngularMomentum() {
        ContactStiffness law = new ContactStiffness.Hertz(1e7, 0.3, 0.5);
        Rig rig = Rig.of(
                new Pairing(law.against(law), 0.5, new Pairing.Rolling(0.2, 0), Pairing.Bridge.of(0.072, 0, 0.02)),
                law.law(),
                2500,
                3e-5);
        SplittableRandom random = new SplittableRandom(1);
        for (int site = 0; site < SIDE * SIDE * SIDE; site++) {
            int row = site / SIDE;
            int layer = row / SIDE;
            Vec3 position = new Vec3(site % SIDE, row % SIDE, layer).times(0.0101);
            rig.add(
                    position,
                    random.nextDouble(0.004, 0.005),
                    position.times(-12).plus(Vec3.from(random.doubles(3).toArray(), 0)),
                    new Vec3(50, 0, 20));
        }
        SphereArray grains = rig.solver().grains();
        Vec3 momentum = momentum(grains);
        Vec3 angular = angularMomentum(grains);
        double energy = energy(grains);

        rig.solver().advance(400);
        grains = rig.solver().grains();

        assertThat(energy(grains)).isLessThan(0.9 * energy);
        // Floats round each force to 1e-7 of itself.
        double rounding = Scenes.DEVICE == SandDevice.JAVA ? 1e-12 : 1e-7;
        assertThat(momentum(grains).minus(momentum).length()).isLessThan(rounding * momentum.length());
        assertThat(angularMomentum(grains).minus(angular).length())
                .isLessThan(Math.max(1e-10, rounding) * angular.length());
    }

    private static double energy(SphereArray grains) {
        return IntStream.range(0, grains.count())
                .mapToDouble(slot -> grains.mass(slot) * grains.velocity(slot).dot(grains.velocity(slot)) / 2)
                .sum();
    }

    private static Vec3 momentum(SphereArray grains) {
        return sum(grains, slot -> grains.velocity(slot).times(grains.mass(slot)));
    }

    private static Vec3 angularMomentum(SphereArray grains) {
        return sum(grains, slot -> grains.position(slot)
                .cross(grains.velocity(slot))
                .times(grains.mass(slot))
                .plus(grains.spin(slot).times(grains.inertia(slot))));
    }

    private static Vec3 sum(SphereArray grains, IntFunction<Vec3> term) {
        return IntStream.range(0, grains.count()).mapToObj(term).reduce(Vec3.ZERO, Vec3::plus);
    }
}
