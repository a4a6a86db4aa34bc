package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.files.Numbers;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.NewSphere;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.solver.SphereArray;
import dev.scree.sand.wind.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Adds a scene's grains to a solver, clear of each other and of the obstacles. */
public final class Placer {
    /** A fill gives up after so many failures in a row, and an emitter waits for its next turn after so many. */
    private static final int FILL_TRIES = 2000;

    private static final int EMITTER_TRIES = 30;
    /** The share of a poured bed that is solid, and that below which a fill sinks by over a quarter. */
    private static final double SETTLED_PACKING = 0.6;

    private static final double LOOSE_PACKING = 0.45;

    private final SandScene scene;
    private final Solver solver;
    private final Occupancy taken;

    private Placer(SandScene scene, Solver solver) {
        this.scene = scene;
        this.solver = solver;
        taken = new Occupancy(scene.largestRadius());
    }

    /** Adds the grains that are there at the start, and returns notes on overlaps and on fills that fell short or will sink. */
    public static List<String> start(SandScene scene, Solver solver) {
        Placer placer = new Placer(scene, solver);
        List<String> notes = new ArrayList<>();
        ParticleList listed = scene.particles();
        if (listed != null) {
            Clashes clashes = new Clashes(listed, scene.periodic());
            clashes.requireOutside(solver.obstacles(), scene.props());
            listed.unitNote().ifPresent(notes::add);
            clashes.deepOverlap().ifPresent(notes::add);
            solver.expect(listed.count());
            for (int index = 0; index < listed.count(); index++) {
                solver.add(placer.grain(0, listed.position(index), listed.radius(index), Vec3.ZERO, Vec3.ZERO));
            }
        }
        SplittableRandom seeds = new SplittableRandom(scene.seed());
        for (GrainSource source : scene.sources()) {
            RandomGenerator random = seeds.split();
            if (source instanceof GrainSource.Sandbox sandbox) {
                placer.scatter(sandbox, random);
            } else if (source instanceof GrainSource.Fill fill) {
                placer.fill(fill, random).ifPresent(notes::add);
            } else if (source instanceof GrainSource.Single single) {
                placer.add(placer.grain(
                        single.kind(), single.position(), single.radius(), single.velocity(), single.spin()));
            }
        }
        return notes;
    }

    /**
     * Adds up to {@code wanted} grains of an emitter, and returns how many had room.
     *
     * @param turn seeds the places
     */
    public static int emit(SandScene scene, Solver solver, GrainSource.Emitter emitter, int wanted, long turn) {
        Placer placer = new Placer(scene, solver);
        Vec3 reach = new Vec3(2, 2, 2).times(scene.largestRadius());
        Region near = new Region(
                emitter.region().min().minus(reach), emitter.region().max().plus(reach));
        SphereArray grains = solver.grains();
        double[] place = new double[3];
        for (int slot = 0; slot < grains.count(); slot++) {
            for (int axis = 0; axis < place.length; axis++) {
                place[axis] = grains.coordinate(slot, axis);
            }
            placer.takeImages(near, place, grains.radius(slot), 0);
        }
        RandomGenerator places = scene.random(~turn);
        for (int added = 0; added < wanted; added++) {
            // A size belongs to the grain's number and not to the try, or crowding would favour small grains.
            double radius = placer.sizes(emitter).draw(scene.random(grains.added()));
            Optional<Vec3> center = placer.findRoom(emitter.space(), radius, places, EMITTER_TRIES);
            if (center.isEmpty()) {
                return added;
            }
            placer.add(placer.grain(emitter.kind(), center.get(), radius, emitter.velocity(), Vec3.ZERO));
        }
        return wanted;
    }

    /** Takes the room of a grain, and of its periodic images along this axis and the later ones, within a region. */
    private void takeImages(Region near, double[] center, double radius, int axis) {
        if (axis == center.length) {
            taken.add(Vec3.from(center, 0), radius);
            return;
        }
        double own = center[axis];
        int reach = scene.periodic().repeats(axis) ? 1 : 0;
        for (int image = -reach; image <= reach; image++) {
            center[axis] = own + image * scene.periodic().periods().get(axis);
            if (center[axis] > near.min().get(axis) && center[axis] < near.max().get(axis)) {
                takeImages(near, center, radius, axis + 1);
            }
        }
        center[axis] = own;
    }

    private void scatter(GrainSource.Sandbox sandbox, RandomGenerator random) {
        Space space = new Space(sandbox.region(), Space.Form.BOX, scene.up());
        double radius = sizes(sandbox).largestRadius();
        for (int left = sandbox.tries(); left > 0; left--) {
            Vec3 center = space.draw(random, 0);
            if (fits(center, radius)) {
                add(grain(sandbox.kind(), center, radius, Vec3.ZERO, Vec3.ZERO));
            }
        }
    }

    private Optional<String> fill(GrainSource.Fill fill, RandomGenerator random) {
        int before = solver.grains().count();
        if (fill.count() == 0) {
            pack(fill, random);
        } else {
            strew(fill, random);
        }
        int placed = solver.grains().count() - before;
        if (placed == 0 || placed < fill.count()) {
            return Optional.of(fill.name() + " had room for only " + placed
                    + " grains. Make it larger, and keep it clear of obstacles.");
        }
        double packing = IntStream.range(before, before + placed)
                        .mapToDouble(slot ->
                                4.0 / 3 * Math.PI * Math.pow(solver.grains().radius(slot), 3))
                        .sum()
                / fill.space().volume();
        if (fill.count() > 0 || fill.fixed() || packing > LOOSE_PACKING) {
            return Optional.empty();
        }
        double height = fill.region().size().get(scene.up().axis());
        return Optional.of(fill.name() + " is " + Math.round(100 * (1 - packing))
                + " % air, since its sites are spaced for its largest grain. Its "
                + Numbers.brief(1e3 * height) + " mm will settle to about "
                + Numbers.significant(1e3 * height * packing / SETTLED_PACKING, 2)
                + " mm deep. Make it " + Numbers.significant(SETTLED_PACKING / packing, 2)
                + " times as tall for that depth, or lower size_ratio.");
    }

    /** Each grain is shaken within its site, or equal grains would balance on each other exactly. */
    private void pack(GrainSource.Fill fill, RandomGenerator random) {
        double largest = sizes(fill).largestRadius();
        new FccSites(fill.space(), largest).forEach(site -> {
            double radius = sizes(fill).draw(random);
            Vec3 shake = new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
            Vec3 center = site.plus(shake.times(largest - radius + largest / 1000));
            if (fits(center, radius)) {
                addTo(fill, center, radius);
            }
        });
    }

    /** The largest go first, while there is room for them. */
    private void strew(GrainSource.Fill fill, RandomGenerator random) {
        double[] radii = DoubleStream.generate(() -> sizes(fill).draw(random))
                .limit(fill.count())
                .sorted()
                .toArray();
        for (int index = radii.length - 1; index >= 0; index--) {
            Optional<Vec3> center = findRoom(fill.space(), radii[index], random, FILL_TRIES);
            if (center.isEmpty()) {
                return;
            }
            addTo(fill, center.get(), radii[index]);
        }
    }

    private Optional<Vec3> findRoom(Space space, double radius, RandomGenerator random, int tries) {
        for (int left = tries; left > 0; left--) {
            Vec3 center = space.draw(random, radius);
            if (space.holds(center) && fits(center, radius)) {
                return Optional.of(center);
            }
        }
        return Optional.empty();
    }

    /** A grain across a periodic face is refused, since the grid does not see the other side. */
    private boolean fits(Vec3 center, double radius) {
        PeriodicBox box = scene.periodic();
        for (int axis = 0; axis < 3; axis++) {
            double offset = center.get(axis) - box.origin().get(axis);
            if (box.repeats(axis) && (offset < radius || offset > box.periods().get(axis) - radius)) {
                return false;
            }
        }
        for (int obstacle = 0; obstacle < solver.obstacles().count(); obstacle++) {
            if (solver.obstacles().clearance(obstacle, center) < radius) {
                return false;
            }
        }
        return taken.isFree(center, radius);
    }

    private void addTo(GrainSource.Fill fill, Vec3 center, double radius) {
        double endless = Double.POSITIVE_INFINITY;
        add(
                fill.fixed()
                        ? new NewSphere(fill.kind(), center, radius, endless, endless, fill.velocity(), Vec3.ZERO)
                        : grain(fill.kind(), center, radius, fill.velocity(), Vec3.ZERO));
    }

    private void add(NewSphere grain) {
        solver.add(grain);
        taken.add(grain.position(), grain.radius());
    }

    private NewSphere grain(int kind, Vec3 center, double radius, Vec3 velocity, Vec3 spin) {
        GrainMaterial material = scene.materials().get(kind);
        return new NewSphere(kind, center, radius, material.mass(radius), material.inertia(radius), velocity, spin);
    }

    private RadiusClasses sizes(GrainSource source) {
        return scene.materials().get(source.kind()).sizes();
    }
}
