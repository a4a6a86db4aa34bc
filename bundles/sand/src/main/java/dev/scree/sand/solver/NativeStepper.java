package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;
import dev.scree.dem.Shim;
import dev.scree.geometry.Coordinates;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PeriodicBox;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The step in C++. The grains stay in its own memory, or on the card, until they are read. */
final class NativeStepper implements Stepper {
    private static final int NAME_BYTES = 128;

    private final SphereArray grains;
    private final Obstacles obstacles;
    private final PeriodicBox box;
    private long bed;
    private int parts = Springs.SLIP_PARTS;

    /** Whether the next listing is at anchors that were written. */
    private boolean anchored;

    NativeStepper(SphereArray grains, Obstacles obstacles, PeriodicBox box, long bed) {
        this.grains = grains;
        this.obstacles = obstacles;
        this.box = box;
        this.bed = bed;
    }

    @Override
    public String name() {
        byte[] name = new byte[NAME_BYTES];
        return new String(name, 0, call(own -> Shim.describe(own, name, NAME_BYTES)), StandardCharsets.UTF_8);
    }

    @Override
    public int slotsFor(int count) {
        return count;
    }

    @Override
    public void setPhysics(ForceModel physics) {
        ContactTable table = physics.contacts();
        parts = table.springParts();
        double[] pairings = IntStream.range(0, table.kinds() * table.kinds())
                .mapToObj(cell -> table.between(cell / table.kinds(), cell % table.kinds()))
                .flatMapToDouble(NativeStepper::numbersOf)
                .toArray();
        double[] surfaces = physics.obstacles().stream()
                .flatMapToDouble(NativeStepper::numbersOf)
                .toArray();
        double[] corners = physics.obstacles().stream()
                .flatMapToDouble(obstacle ->
                        obstacle.surface() instanceof MeshSurface mesh ? mesh.corners() : DoubleStream.empty())
                .toArray();
        run(own -> {
            Shim.setSpace(own, flat(box.origin()), flat(box.periods()), flat(physics.gravity()), physics.stepSeconds());
            Shim.setLaw(
                    own,
                    table.law() == ContactLaw.POWER,
                    table.rolls(),
                    table.rupture(),
                    table.kinds(),
                    Coordinates.toFloats(pairings));
            Shim.setSurfaces(own, physics.obstacles().size(), surfaces, Coordinates.toFloats(corners));
        });
    }

    private static DoubleStream numbersOf(Pairing pairing) {
        Pairing.Spring spring = pairing.spring();
        Pairing.Bridge bridge = Objects.requireNonNullElse(pairing.bridge(), new Pairing.Bridge(0, 1, 0));
        return DoubleStream.of(
                spring.stiffness(),
                spring.damping(),
                spring.shearStiffness(),
                spring.shearDamping(),
                spring.dampingExponent(),
                spring.stiffnessExponent(),
                pairing.friction(),
                pairing.rolling().coefficient(),
                pairing.rolling().lengthM(),
                bridge.tension(),
                Math.sqrt(bridge.volume()),
                bridge.rupture());
    }

    private static DoubleStream numbersOf(Obstacle obstacle) {
        ObstacleSurface surface = obstacle.surface();
        return DoubleStream.of(
                surface.form().code,
                obstacle.kind(),
                surface.size().x(),
                surface.size().y(),
                surface.size().z(),
                surface.curvature(),
                surface instanceof MeshSurface mesh ? mesh.mesh().triangleCount() : 0);
    }

    private static double[] flat(Vec3 vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    @Override
    public void write(HeldContacts contacts, double @Nullable [] anchors) {
        anchored = anchors != null;
        run(own -> {
            Shim.writeGrains(own, grains.count(), grains.state, grains.ids, anchors);
            Shim.writeContacts(own, contacts.count, contacts.ends, contacts.springs, contacts.parts);
        });
    }

    @Override
    public void read() {
        run(own -> Shim.readGrains(own, grains.state, grains.ids));
    }

    @Override
    public HeldContacts contacts() {
        HeldContacts held = new HeldContacts(contactCount(), parts);
        run(own -> Shim.readContacts(own, held.ends, held.springs, parts));
        return held;
    }

    @Override
    public int contactCount() {
        return call(own -> Shim.readContacts(own, null, null, parts));
    }

    @Override
    public double[] anchors() {
        double[] anchors = new double[NeighborSearch.WIDTH * grains.count()];
        run(own -> Shim.readAnchors(own, anchors));
        return anchors;
    }

    @Override
    public void setDrags(double[] samples) {
        run(own -> Shim.writeDrags(own, samples));
    }

    @Override
    public double[] drags() {
        double[] drags = new double[Medium.WIDTH * grains.count()];
        run(own -> Shim.readDrags(own, drags));
        return drags;
    }

    @Override
    public GrainCensus census() {
        double[] figures = new double[4];
        run(own -> Shim.census(own, !anchored, figures));
        anchored = false;
        return new GrainCensus(figures[0], figures[1], figures[2], figures[3]);
    }

    @Override
    public long relist(double skin) {
        return call(own -> Shim.relist(own, skin, obstacles.anchors));
    }

    @Override
    public boolean open(double seconds, long sweeps) {
        return call(own -> Shim.begin(own, seconds, sweeps));
    }

    @Override
    public boolean sweep(double seconds, long sweeps, boolean continuing, double[] wrenches) {
        return call(own -> Shim.sweep(own, seconds, sweeps, continuing, obstacles.stances, wrenches));
    }

    @Override
    public void close() {
        Shim.closeBed(bed);
        bed = 0;
    }

    private void run(LongConsumer work) {
        call(own -> {
            work.accept(own);
            return own;
        });
    }

    private <T> T call(LongFunction<T> work) {
        if (bed == 0) {
            throw new IllegalStateException("the solver is closed");
        }
        try {
            return work.apply(bed);
        } catch (RuntimeException failure) {
            throw Devices.refusal(failure);
        }
    }
}
