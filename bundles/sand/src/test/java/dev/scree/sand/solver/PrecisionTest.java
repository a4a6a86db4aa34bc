package dev.scree.sand.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.Scenes;
import dev.scree.sand.scene.ContactStiffness;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What floats or fixed-point positions would lose, if nothing kept it. */
@Tag("device")
class PrecisionTest {
    private static final ContactStiffness ROCK = new ContactStiffness.Hertz(5e10, 0.25, 0.5);
    private static final double RADIUS = 1e-3;
    private static final double MASS = 1.1e-5;
    private static final double STEP = 1e-7;

    @Test
    void aFastGrainFeelsAllOfGravityInShortSteps() {
        try (Solver solver = solver(new Vec3(0, 0, -9.81), PeriodicBox.OPEN)) {
            add(solver, Vec3.ZERO, RADIUS, new Vec3(0, 0, -20));
            solver.advance(10_000);
            assertThat(solver.grains().velocity(0).z() + 20).isCloseTo(-9.81e-3, withinPercentage(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-5, 1, 1e6})
    void aGrainFarFromTheOriginGoesItsWayAtAnySpeed(double speed) {
        try (Solver solver = solver(Vec3.ZERO, PeriodicBox.OPEN)) {
            add(solver, new Vec3(10, 0, 0), RADIUS, new Vec3(speed, 0, 0));
            solver.advance(10_000);
            assertThat(solver.grains().position(0).x() - 10).isCloseTo(speed * 1e-3, withinPercentage(0.5));
        }
    }

    @Test
    void aColumnOfRockRestsOnTheFloorWithItsWeight() {
        try (Solver solver = solver(new Vec3(0, 0, -9.81), PeriodicBox.OPEN, Rig.floor())) {
            IntStream.range(0, 3)
                    .forEach(index -> add(solver, new Vec3(0, 0, (2 * index + 1) * RADIUS), RADIUS, Vec3.ZERO));
            solver.advance(20_000);
            double before = solver.obstacles().impulse(0).z();
            solver.advance(20_000);
            assertThat((before - solver.obstacles().impulse(0).z()) / (20_000 * STEP))
                    .isCloseTo(3 * MASS * 9.81, withinPercentage(1));
        }
    }

    /** Powers of two apart, their low bits and their folded cells are the same. */
    @Test
    void grainsThatAreFarApartNeverMeet() {
        try (Solver solver = solver(Vec3.ZERO, PeriodicBox.OPEN)) {
            for (int site = 0; site < 400; site++) {
                add(
                        solver,
                        new Vec3(site % 20, Math.floorDiv(site, 20), 0).times(4).plus(new Vec3(0, 0, site * 1e-6)),
                        RADIUS,
                        Vec3.ZERO);
            }
            solver.advance(10);
            assertThat(GrainCensus.of(solver.grains()).topSpeed()).isZero();
        }
    }

    /** Every pair that overlaps must be held, whatever the sizes and across every periodic face. */
    @ParameterizedTest
    @ValueSource(doubles = {0.008, 0.03, 0})
    void grainsOfAllSizesFindEachOther(double period) {
        PeriodicBox box = new PeriodicBox(new Vec3(-1, 0, 0), new Vec3(period, 2 * period, 0));
        try (Solver solver = solver(Vec3.ZERO, box)) {
            SplittableRandom random = new SplittableRandom(3);
            for (int grain = 0; grain < 3000; grain++) {
                Vec3 place = Vec3.from(random.doubles(3, 0, 0.03).toArray(), 0);
                solver.add(new NewSphere(
                        0,
                        place,
                        RADIUS * Math.pow(0.002, Math.pow(random.nextDouble(), 2)),
                        1e9,
                        1e9,
                        Vec3.ZERO,
                        Vec3.ZERO));
            }
            solver.advance(1);
            SphereArray grains = solver.grains();
            int overlapping = 0;
            for (int one = 0; one < grains.count(); one++) {
                for (int other = 0; other < one; other++) {
                    Vec3 way = grains.position(one).minus(grains.position(other));
                    double distance = new Vec3(box.nearest(0, way.x()), box.nearest(1, way.y()), way.z()).length();
                    overlapping += distance < grains.radius(one) + grains.radius(other) ? 1 : 0;
                }
            }
            assertThat(solver.contactCount()).isEqualTo(overlapping).isGreaterThan(500);
        }
    }

    private static Solver solver(Vec3 gravity, PeriodicBox box, Obstacle... obstacles) {
        ContactTable table = new ContactTable(
                ROCK.law(), 1, (one, other) -> new Pairing(ROCK.against(ROCK), 0.5, Pairing.Rolling.FREE, null));
        return new Solver(new ForceModel(table, List.of(obstacles), gravity, null, STEP), box, 2, Scenes.DEVICE);
    }

    private static void add(Solver solver, Vec3 position, double radius, Vec3 velocity) {
        solver.add(new NewSphere(0, position, radius, MASS, 0.4 * MASS * radius * radius, velocity, Vec3.ZERO));
    }
}
