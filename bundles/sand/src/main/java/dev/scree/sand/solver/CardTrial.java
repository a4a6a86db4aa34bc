package dev.scree.sand.solver;

import dev.scree.api.InputException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.scene.Shape;
import dev.scree.files.Numbers;
import dev.scree.geometry.Tessellation;
import dev.scree.particles.PeriodicBox;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A short run on a card and on the CPU, with every kind of force and obstacle. */
public final class CardTrial {
    private static final int SIDE = 8;
    private static final double PITCH = 0.01;
    private static final int STEPS = 60;

    /** Of the speeds at the start, and of the obstacles' impulses. Sums in another order differ a hundred times less. */
    private static final double TOLERANCE = 1e-3;

    private CardTrial() {}

    /** Throws an {@link InputException} unless there is a card, and it agrees with the CPU. */
    public static void require() {
        try (Solver card = run(SandDevice.CUDA);
                Solver cpu = run(SandDevice.CPU)) {
            double difference = difference(card, cpu);
            if (!(difference <= TOLERANCE)) {
                throw new InputException("The card (" + card.deviceName() + ") and the CPU differ by "
                        + Numbers.brief(100 * difference) + " % in a short trial run, where "
                        + Numbers.brief(100 * TOLERANCE)
                        + " % is allowed. Use --device cpu, and check the card and its driver.");
            }
        }
    }

    /** The greater of the grains' mean difference in m/s, and the largest relative one of an obstacle's impulse. */
    static double difference(Solver one, Solver other) {
        Vec3[] velocities = new Vec3[one.grains().count()];
        for (int slot = 0; slot < velocities.length; slot++) {
            velocities[one.grains().id(slot)] = one.grains().velocity(slot);
        }
        SphereArray grains = other.grains();
        double largest = IntStream.range(0, velocities.length)
                .mapToDouble(slot ->
                        grains.velocity(slot).minus(velocities[grains.id(slot)]).length())
                .average()
                .orElseThrow();
        for (int obstacle = 0; obstacle < one.obstacles().count(); obstacle++) {
            for (Function<Obstacles, Vec3> part : parts(obstacle)) {
                Vec3 expected = part.apply(other.obstacles());
                largest = Math.max(
                        largest, part.apply(one.obstacles()).minus(expected).length() / expected.length());
            }
        }
        return largest;
    }

    private static List<Function<Obstacles, Vec3>> parts(int obstacle) {
        return List.of(all -> all.impulse(obstacle), all -> all.angularImpulse(obstacle));
    }

    static Solver run(SandDevice device) {
        return run(device, true);
    }

    static Solver run(SandDevice device, boolean wide) {
        Solver solver =
                new Solver(physics(), new PeriodicBox(Vec3.ZERO, new Vec3(SIDE * PITCH, 0, 0)), 1, device, wide);
        SplittableRandom random = new SplittableRandom(1);
        for (int site = 0; site < SIDE * SIDE * SIDE; site++) {
            int row = site / SIDE;
            int layer = row / SIDE;
            double radius = PITCH * (site % 5 == 0 ? 0.2 : random.nextDouble(0.45, 0.5));
            double mass = 1e4 * radius * radius * radius;
            solver.add(new NewSphere(
                    site % 2,
                    new Vec3(site % SIDE + 0.5, row % SIDE + 0.5, layer + 0.5).times(PITCH),
                    radius,
                    mass,
                    0.4 * mass * radius * radius,
                    Vec3.from(random.doubles(3, -1, 1).toArray(), 0),
                    Vec3.from(random.doubles(3, -50, 50).toArray(), 0)));
        }
        solver.advance(STEPS);
        return solver;
    }

    private static ForceModel physics() {
        double side = SIDE * PITCH;
        ContactTable table = new ContactTable(
                ContactLaw.HERTZ_MINDLIN,
                2,
                (one, other) -> new Pairing(
                        Pairing.Spring.hertz(5e5, 1e5, 0.5),
                        0.3 + 0.1 * (one + other),
                        new Pairing.Rolling(0.2, 0),
                        Pairing.Bridge.of(0.072, 0, 0.02)));
        List<Obstacle.Leg> turning = List.of(new Obstacle.Leg(0, 1, new Vec3(0, 0, -0.3), new Vec3(0, 0, 10)));
        ObstacleSurface lid =
                new MeshSurface(Tessellation.mesh(new Shape.Box(new Vec3(side / 3, side / 3, PITCH))), true);
        return new ForceModel(
                table,
                List.of(
                        Obstacle.fixed(new ObstacleSurface.HalfSpace(), 0, Pose.IDENTITY),
                        new Obstacle(lid, 1, Pose.at(side / 2, side / 2, side + PITCH), turning, null, true),
                        new Obstacle(
                                new ObstacleSurface.Frustum(PITCH, PITCH, side / 2, false),
                                0,
                                Pose.at(side / 2 - PITCH / 2, -PITCH, side / 2),
                                turning,
                                null,
                                true)),
                new Vec3(0, 0, -9.81),
                null,
                6e-5);
    }
}
