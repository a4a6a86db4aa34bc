package dev.scree.sand.run;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandSimulation;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.scene.Zone;
import dev.scree.sand.solver.CheckpointArrays;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.solver.SphereArray;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Follows the grains through a scene's gauges and into its sinks. Between two turns, a grain counts as moving straight. */
final class Zones {
    private final List<Zone> zones;
    private final PeriodicBox box;

    /** The mass that has passed each gauge along each axis. */
    private final double[] passed;

    private final double[] sunkMasses;
    private final int[] sunkCounts;

    /** By id: each grain's centre at the last turn and its radius, then its kind. They outlast its removal. */
    private double[] seen = new double[0];

    private static final int SEEN = 5;
    private int known;

    Zones(SandScene scene) {
        zones = scene.zones();
        box = scene.periodic();
        passed = new double[3 * zones.size()];
        sunkMasses = new double[zones.size()];
        sunkCounts = new int[zones.size()];
    }

    boolean exist() {
        return !zones.isEmpty();
    }

    double radius(int id) {
        return seen[SEEN * id + 3];
    }

    int kind(int id) {
        return (int) seen[SEEN * id + 4];
    }

    void takeTurn(Solver solver) {
        SphereArray grains = solver.grains();
        if (seen.length < SEEN * grains.added()) {
            seen = Arrays.copyOf(seen, SEEN * grains.added() + seen.length / 4);
        }
        BitSet sunk = new BitSet();
        for (int slot = 0; slot < grains.count(); slot++) {
            if (grains.isFree(slot)) {
                Vec3 place = wrapped(grains, slot);
                Vec3 move = moveOf(grains, slot);
                addCrossings(place.minus(move), move, grains.mass(slot), passed);
                sunk.set(slot, sinks(place.minus(move), move, grains.mass(slot)));
                int at = SEEN * grains.id(slot);
                for (int axis = 0; axis < 3; axis++) {
                    seen[at + axis] = place.get(axis);
                }
                seen[at + 3] = grains.radius(slot);
                seen[at + 4] = grains.kind(slot);
            }
        }
        known = grains.added();
        if (!sunk.isEmpty()) {
            solver.remove(sunk);
        }
    }

    private boolean sinks(Vec3 from, Vec3 move, double mass) {
        for (int index = 0; index < zones.size(); index++) {
            if (zones.get(index).sink() && zones.get(index).meets(from, move)) {
                sunkCounts[index]++;
                sunkMasses[index] += mass;
                return true;
            }
        }
        return false;
    }

    private void addCrossings(Vec3 from, Vec3 move, double mass, double[] sums) {
        for (int at = 0; at < sums.length; at++) {
            if (!zones.get(at / 3).sink()) {
                sums[at] += mass * zones.get(at / 3).crossing(from, move, at % 3, box);
            }
        }
    }

    /** Up to the present, and with no effect on later turns. */
    List<SandGauge> read(SphereArray grains) {
        int[] counts = sunkCounts.clone();
        double[] masses = sunkMasses.clone();
        double[] crossed = passed.clone();
        for (int slot = 0; exist() && slot < grains.count(); slot++) {
            if (grains.isFree(slot)) {
                Vec3 place = wrapped(grains, slot);
                Vec3 move = moveOf(grains, slot);
                addCrossings(place.minus(move), move, grains.mass(slot), crossed);
                for (int index = 0; index < zones.size(); index++) {
                    if (!zones.get(index).sink() && zones.get(index).meets(place, Vec3.ZERO)) {
                        counts[index]++;
                        masses[index] += grains.mass(slot);
                    }
                }
            }
        }
        return IntStream.range(0, zones.size())
                .mapToObj(index -> gauge(zones.get(index), counts[index], masses[index], Vec3.from(crossed, 3 * index)))
                .toList();
    }

    static SandGauge gauge(Zone zone, int count, double mass, Vec3 passed) {
        return new SandGauge(
                zone.name(),
                zone.sink(),
                new SandSimulation.Bounds(zone.region().min(), zone.region().max()),
                count,
                mass,
                passed);
    }

    private Vec3 wrapped(SphereArray grains, int slot) {
        return new Vec3(
                box.wrap(0, grains.coordinate(slot, 0)),
                box.wrap(1, grains.coordinate(slot, 1)),
                box.wrap(2, grains.coordinate(slot, 2)));
    }

    private Vec3 moveOf(SphereArray grains, int slot) {
        if (grains.id(slot) >= known) {
            return Vec3.ZERO;
        }
        Vec3 way = grains.position(slot).minus(Vec3.from(seen, SEEN * grains.id(slot)));
        return new Vec3(box.nearest(0, way.x()), box.nearest(1, way.y()), box.nearest(2, way.z()));
    }

    /** A scene with no zones saves nothing. */
    void save(DataOutput out) throws IOException {
        if (exist()) {
            out.writeInt(known);
            CheckpointArrays.write(out, seen, SEEN * known);
            CheckpointArrays.write(out, passed, passed.length);
            for (int index = 0; index < zones.size(); index++) {
                out.writeInt(sunkCounts[index]);
                out.writeDouble(sunkMasses[index]);
            }
        }
    }

    void restore(DataInput in, SphereArray grains) throws IOException {
        if (exist()) {
            known = in.readInt();
            seen = new double[SEEN * known];
            CheckpointArrays.read(in, seen, seen.length);
            CheckpointArrays.read(in, passed, passed.length);
            for (int index = 0; index < zones.size(); index++) {
                sunkCounts[index] = in.readInt();
                sunkMasses[index] = in.readDouble();
                grains.skipIds(sunkCounts[index]);
            }
        }
    }
}
