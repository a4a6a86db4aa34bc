package dev.scree.sand.solver;

import dev.scree.api.engine.EngineException;
import dev.scree.particles.PeriodicBox;
import dev.scree.particles.Team;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves spheres by velocity Verlet. The bits that it gives depend neither on the number of threads nor on how steps are
 * grouped into calls.
 *
 * <p>A step is one sweep over the blocks. As soon as a block has all its loads, its grains end this step and begin the
 * next, while they are still in the cache.
 */
public final class Solver implements AutoCloseable {
    private final SphereArray grains = new SphereArray();
    private final Drag drag = new Drag();
    private final double[] shifts = new double[3 * 27];
    private final Team team;
    private final Obstacles obstacles;
    private final Neighbors neighbors;
    private final @Nullable ContactKernel[] kernels;
    private final Team.Task collide = this::collide;
    private ForceModel physics;
    private double seconds;
    private long sweep;

    private boolean primed;
    /** Whether grains or physics have changed since the pairs were listed. */
    private boolean outdated = true;

    private volatile boolean strayed;
    /** What the current sweep covers, and whether another step follows it. */
    private double sweepSeconds;

    private boolean continuing;

    public Solver(ForceModel physics, PeriodicBox box, int threads) {
        this.physics = physics;
        team = new Team(threads);
        obstacles = new Obstacles(physics.obstacles());
        neighbors = new Neighbors(grains, obstacles, box, team);
        kernels = new ContactKernel[threads];
        Arrays.setAll(shifts, index -> box.shift(index / 3, index % 3));
    }

    public SphereArray grains() {
        return grains;
    }

    public Obstacles obstacles() {
        return obstacles;
    }

    public double seconds() {
        return seconds;
    }

    /** Makes room for this many grains in all, which spares a large scene the copies of growing. */
    public void expect(int count) {
        grains.reserve(count + count / 3);
    }

    public void add(NewSphere grain) {
        grains.add(grain, physics.gravity());
        outdated = true;
    }

    public void setPhysics(ForceModel changed) {
        obstacles.replace(changed.obstacles());
        physics = changed;
        Arrays.fill(kernels, null);
        outdated = true;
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
        if (!primed) {
            // The first kick needs the loads at the start.
            for (int slot = 0; slot < grains.count(); slot++) {
                grains.clearLoad(slot);
            }
            sweep(0, false);
            primed = true;
        }
        openStep();
        for (long left = steps; left > 0; left--) {
            strayed |= obstacles.move(seconds, physics.stepSeconds(), neighbors.slack());
            seconds += physics.stepSeconds();
            sweep(physics.stepSeconds(), left > 1);
        }
    }

    private void openStep() {
        if (outdated) {
            // New grains are in no block and have no anchor, and the pairs will be listed anyway.
            Verlet.open(grains.state, 0, grains.count(), grains.state, 0, physics.stepSeconds());
        } else {
            team.run(
                    neighbors.blocks().size(),
                    (index, member) -> open(neighbors.blocks().get(index)));
        }
    }

    private void sweep(double stepSeconds, boolean anotherFollows) {
        boolean relist = outdated || strayed;
        boolean resample = outdated || Drag.isDue(sweep);
        if (relist) {
            BlowUp.check(grains, neighbors, stepSeconds, seconds);
            neighbors.rebuild(physics.contacts(), physics.stepSeconds());
            outdated = false;
            strayed = false;
        }
        List<Block> blocks = neighbors.blocks();
        Medium medium = physics.medium();
        if (medium != null && resample) {
            drag.sample(medium, grains, blocks, team, seconds);
        } else if (medium != null && relist) {
            drag.reorder(neighbors.order(), grains.count());
        }
        sweep++;
        sweepSeconds = stepSeconds;
        continuing = anotherFollows;
        team.run(blocks.size(), collide);
        for (int index = 0; index < blocks.size(); index++) {
            obstacles.absorb(blocks.get(index).ghosts.obstacleForces, stepSeconds);
        }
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
                grains.state,
                block.from,
                block.to,
                physics.gravity(),
                neighbors.anchors(),
                neighbors.slack(),
                sweepSeconds)) {
            strayed = true;
        }
    }

    private void open(Block block) {
        if (Verlet.open(
                grains.state, block.from, block.to, neighbors.anchors(), neighbors.slack(), physics.stepSeconds())) {
            strayed = true;
        }
    }

    /** Writes all that the next steps depend on but the physics. Call it straight after {@link #advance}. */
    public void save(DataOutput out) throws IOException {
        if (outdated) {
            throw new IllegalStateException("a solver is saved only straight after a step");
        }
        out.writeDouble(seconds);
        out.writeLong(sweep);
        grains.save(out);
        obstacles.save(out);
        drag.save(out);
        neighbors.save(out);
    }

    /** Continues, in a solver that has made no step, where one with the same physics was saved. */
    public void restore(DataInput in) throws IOException {
        seconds = in.readDouble();
        sweep = in.readLong();
        grains.restore(in);
        obstacles.restore(in);
        drag.restore(in);
        neighbors.restore(in);
        primed = true;
        outdated = false;
    }

    @Override
    public void close() {
        team.close();
    }
}
