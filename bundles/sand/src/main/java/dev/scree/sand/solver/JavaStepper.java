package dev.scree.sand.solver;

import dev.scree.particles.PeriodicBox;
import dev.scree.particles.Team;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The reference: doubles, in the array itself. A step is one sweep over the blocks. As soon as a block has all its loads,
 * its grains end this step and begin the next, while they are still in the cache.
 */
final class JavaStepper implements Stepper {
    private final SphereArray grains;
    private final Team team;
    private final Neighbors neighbors;
    private final Drag drag = new Drag();
    private final double[] shifts = new double[3 * 27];
    private final @Nullable ContactKernel[] kernels;
    private final Team.Task collide = this::collide;
    private ForceModel physics;
    private double largestRadius;
    private double slack;
    private volatile boolean strayed;

    /** What the current sweep covers, and whether another step follows it. */
    private double sweepSeconds;

    private boolean continuing;

    JavaStepper(SphereArray grains, Obstacles obstacles, PeriodicBox box, Team team, ForceModel physics) {
        this.grains = grains;
        this.team = team;
        this.physics = physics;
        neighbors = new Neighbors(grains, obstacles, box, team);
        kernels = new ContactKernel[team.size()];
        Arrays.setAll(shifts, index -> box.shift(index / 3, index % 3));
    }

    @Override
    public String name() {
        return "Java";
    }

    @Override
    public int slotsFor(int count) {
        return count + count / 3;
    }

    @Override
    public void setPhysics(ForceModel changed) {
        physics = changed;
        Arrays.fill(kernels, null);
    }

    @Override
    public void write(HeldContacts contacts, double @Nullable [] anchors) {
        neighbors.startFrom(contacts, anchors);
        drag.forget();
    }

    @Override
    public void read() {}

    @Override
    public HeldContacts contacts() {
        return neighbors.contacts();
    }

    @Override
    public double[] anchors() {
        return neighbors.anchors();
    }

    @Override
    public void setDrags(double[] samples) {
        drag.take(samples, grains.count());
    }

    @Override
    public double[] drags() {
        return drag.samples();
    }

    @Override
    public GrainCensus census() {
        GrainCensus census = GrainCensus.of(grains);
        largestRadius = census.largestRadius();
        return census;
    }

    @Override
    public long relist(double skin) {
        slack = skin / 2;
        neighbors.rebuild(
                physics.contacts().widestGap(skin, largestRadius),
                physics.contacts().springParts());
        drag.reorder(neighbors.order());
        return neighbors.blocks().stream()
                .mapToLong(block -> block.contacts.count)
                .sum();
    }

    @Override
    public boolean open(double seconds, long sweeps) {
        if (!neighbors.isListed()) {
            // New grains are in no block and have no anchor, and the pairs will be listed anyway.
            Verlet.open(grains.state, 0, grains.count(), grains.state, 0, seconds);
            return true;
        }
        strayed = false;
        team.run(neighbors.blocks().size(), (index, member) -> {
            Block block = neighbors.blocks().get(index);
            if (Verlet.open(grains.state, block.from, block.to, neighbors.anchors(), slack, seconds)) {
                strayed = true;
            }
        });
        return strayed;
    }

    @Override
    public boolean sweep(double seconds, long sweeps, boolean anotherFollows, double[] wrenches) {
        sweepSeconds = seconds;
        continuing = anotherFollows;
        strayed = false;
        team.run(neighbors.blocks().size(), collide);
        Arrays.fill(wrenches, 0);
        for (Block block : neighbors.blocks()) {
            Arrays.setAll(wrenches, at -> wrenches[at] + block.ghosts.wrenches[at]);
        }
        return strayed;
    }

    private void collide(int index, int member) {
        ContactKernel kernel = kernels[member];
        if (kernel == null) {
            kernel = new ContactKernel(grains, physics.contacts());
            kernels[member] = kernel;
        }
        Block block = neighbors.blocks().get(index);
        block.collide(kernel, shifts, sweepSeconds);
        for (int entry = 0; entry < block.dependents.size(); entry++) {
            Block dependent = neighbors.blocks().get(block.dependents.get(entry));
            if (dependent.fed.incrementAndGet() == dependent.feeders) {
                dependent.fed.set(0);
                finish(dependent);
            }
        }
    }

    private void finish(Block block) {
        block.collect();
        if (physics.medium() != null) {
            drag.addTo(grains, block);
        }
        if (!continuing) {
            Verlet.close(grains.state, block.from, block.to, physics.gravity(), sweepSeconds);
        } else if (Verlet.closeAndOpen(
                grains.state, block.from, block.to, physics.gravity(), neighbors.anchors(), slack, sweepSeconds)) {
            strayed = true;
        }
    }

    @Override
    public void close() {}
}
