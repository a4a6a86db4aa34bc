package dev.scree.sand.solver;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandDevice;
import dev.scree.particles.NeighborSearch;
import dev.scree.particles.PeriodicBox;
import dev.scree.particles.Team;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves spheres and obstacles by velocity Verlet, on one device. The bits that it gives depend neither on the number of
 * threads nor on how steps are grouped into calls.
 */
public final class Solver implements AutoCloseable {
    /** The skin's bounds, in mean radii. */
    private static final double THINNEST_SKIN = 0.05;

    private static final double THICKEST_SKIN = 1;

    /** Where a grain has fewer pairs than this, as in a storm, a thicker skin costs little. */
    private static final double SPARSE_PAIRS = 3;

    private static final double SPARSE_SKIN = 3;

    /**
     * A thicker skin has more pairs, and a thinner one is listed more often. Their sum is least near the root of this times
     * the radius times the longest move in a step.
     */
    private static final double LISTING_COST = 60;

    /** A medium's force changes far more slowly than a contact's. */
    private static final int SWEEPS_BETWEEN_SAMPLES = 32;

    private static final int SAMPLES_IN_A_TASK = 2048;

    private final SphereArray grains = new SphereArray();
    private final Team team;
    private final Obstacles obstacles;
    private final Stepper stepper;
    private ForceModel physics;
    private double seconds;
    private long sweeps;
    private boolean primed;
    private double skin;
    private long pairs;
    private boolean strayed;
    private double[] samples = new double[0];

    /** Whether the stepper has moved on since the array was read. */
    private boolean behind;

    /** Present from a change of the grains or the physics until the stepper has taken it. */
    private @Nullable HeldContacts waiting = HeldContacts.NONE;

    /** Throws an {@link InputException} that says why, if the device cannot be used. */
    public Solver(ForceModel physics, PeriodicBox box, int threads, SandDevice device) {
        this(physics, box, threads, device, true);
    }

    /** Unless {@code wide}, a CPU runs plain code. */
    Solver(ForceModel physics, PeriodicBox box, int threads, SandDevice device, boolean wide) {
        this.physics = physics;
        team = new Team(threads);
        obstacles = new Obstacles(physics.obstacles());
        stepper = device == SandDevice.JAVA
                ? new JavaStepper(grains, obstacles, box, team, physics)
                : new NativeStepper(grains, obstacles, box, Devices.openBed(device, threads, wide));
        stepper.setPhysics(physics);
    }

    /** The card's name, the CPU's instructions, or Java. */
    public String deviceName() {
        return stepper.name();
    }

    /** To read, until the next step. */
    public SphereArray grains() {
        if (behind) {
            stepper.read();
            behind = false;
        }
        return grains;
    }

    /** To change, until the next step. */
    public SphereArray editGrains() {
        waiting = contacts();
        return grains();
    }

    public Obstacles obstacles() {
        return obstacles;
    }

    public double seconds() {
        return seconds;
    }

    /** Makes room for this many grains in all, which spares a large scene the copies of growing. */
    public void expect(int count) {
        grains.reserve(stepper.slotsFor(count));
    }

    public void add(NewSphere grain) {
        editGrains().add(grain, physics.gravity());
    }

    /** Takes the grains of some slots away. */
    public void remove(BitSet slots) {
        waiting = contacts().renumbered(grains().remove(slots));
    }

    public void setPhysics(ForceModel changed) {
        editGrains();
        obstacles.replace(changed.obstacles());
        physics = changed;
        stepper.setPhysics(changed);
    }

    /**
     * Makes some steps.
     *
     * @throws EngineException if the motion blows up; the grains are then of no use
     */
    public void advance(long steps) {
        if (steps <= 0) {
            return;
        }
        double step = physics.stepSeconds();
        if (!primed) {
            IntStream.range(0, grains.count()).forEach(grains::clearLoad);
        }
        boolean changed = handOver();
        if (!primed) {
            // The first kick needs the loads at the start.
            sweep(0, false, true);
            primed = true;
            changed = false;
        }
        strayed = stepper.open(step, sweeps);
        for (long left = steps; left > 0; left--) {
            strayed |= obstacles.move(seconds, step, physics.gravity(), skin / 2);
            seconds += step;
            sweep(step, left > 1, changed && left == steps);
        }
    }

    /** The touches and bridges, among the grains and with obstacles. */
    public int contactCount() {
        return waiting != null ? waiting.count : stepper.contactCount();
    }

    private HeldContacts contacts() {
        return waiting != null ? waiting : stepper.contacts();
    }

    private boolean handOver() {
        HeldContacts contacts = waiting;
        if (contacts != null) {
            stepper.write(contacts, null);
            waiting = null;
        }
        return contacts != null;
    }

    private void sweep(double step, boolean continuing, boolean changed) {
        if (changed || strayed) {
            relist(step);
        }
        Medium medium = physics.medium();
        if (medium != null && (changed || sweeps % SWEEPS_BETWEEN_SAMPLES == 0)) {
            sample(medium);
        }
        behind = true;
        strayed = stepper.sweep(step, ++sweeps, continuing, obstacles.wrenches);
        obstacles.absorb(step);
    }

    private void relist(double step) {
        GrainCensus census = stepper.census();
        if (!(census.haste() * step <= 1)) {
            stepper.read();
            BlowUp.check(grains, stepper.contacts().slots(), step, seconds);
        }
        double move = Math.max(census.topSpeed(), obstacles.topSpeed()) * physics.stepSeconds();
        double best = Math.sqrt(LISTING_COST * census.meanRadius() * move);
        double thickest = pairs < SPARSE_PAIRS * grains.count() ? SPARSE_SKIN : THICKEST_SKIN;
        skin = Math.max(THINNEST_SKIN * census.meanRadius(), Math.min(thickest * census.meanRadius(), best));
        obstacles.anchor();
        pairs = stepper.relist(skin);
    }

    private void sample(Medium medium) {
        stepper.read();
        int count = grains.count();
        if (samples.length < Medium.WIDTH * count) {
            samples = new double[Medium.WIDTH * count + samples.length / 4];
        }
        medium.survey(grains);
        team.run((count + SAMPLES_IN_A_TASK - 1) / SAMPLES_IN_A_TASK, (task, member) -> {
            for (int slot = task * SAMPLES_IN_A_TASK; slot < Math.min(count, (task + 1) * SAMPLES_IN_A_TASK); slot++) {
                medium.sample(grains, slot, seconds, samples);
            }
        });
        stepper.setDrags(samples);
    }

    /**
     * Writes all that the next steps depend on but the physics: the anchors, and not the lists, which follow from them.
     * Call it straight after {@link #advance}.
     */
    public void save(DataOutput out) throws IOException {
        if (waiting != null) {
            throw new IllegalStateException("a solver is saved only straight after a step");
        }
        out.writeDouble(seconds);
        out.writeLong(sweeps);
        grains().save(out);
        obstacles.save(out);
        double[] drags = physics.medium() == null ? new double[0] : stepper.drags();
        out.writeInt(drags.length);
        CheckpointArrays.write(out, drags, drags.length);
        HeldContacts contacts = stepper.contacts();
        out.writeDouble(skin);
        out.writeDouble(
                physics.contacts().widestGap(skin, GrainCensus.of(grains).largestRadius()));
        out.writeInt(contacts.parts);
        CheckpointArrays.write(out, stepper.anchors(), NeighborSearch.WIDTH * grains.count());
        contacts.save(out);
    }

    /** Continues, in a solver that has made no step, where one with the same physics was saved on any device. */
    public void restore(DataInput in) throws IOException {
        seconds = in.readDouble();
        sweeps = in.readLong();
        grains.restore(in);
        obstacles.restore(in);
        samples = new double[in.readInt()];
        CheckpointArrays.read(in, samples, samples.length);
        skin = in.readDouble();
        // The widest gap follows from the skin.
        in.readDouble();
        int parts = in.readInt();
        double[] anchors = new double[NeighborSearch.WIDTH * grains.count()];
        CheckpointArrays.read(in, anchors, anchors.length);
        stepper.write(HeldContacts.restore(in, parts), anchors);
        if (physics.medium() != null) {
            stepper.setDrags(samples);
        }
        stepper.census();
        pairs = stepper.relist(skin);
        waiting = null;
        behind = true;
        primed = true;
    }

    @Override
    public void close() {
        stepper.close();
        team.close();
    }
}
