package dev.scree.sand.run;

import static dev.scree.sand.solver.CheckpointArrays.readQuat;
import static dev.scree.sand.solver.CheckpointArrays.readVector;
import static dev.scree.sand.solver.CheckpointArrays.write;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.scene.Prop;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.scene.Zone;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A frame without its grains.
 *
 * @param count with those that sinks have removed
 */
public record FrameFigures(
        long steps,
        double seconds,
        int count,
        double kineticEnergyJ,
        Vec3 centerOfMassM,
        List<SandObstacle> obstacles,
        List<SandGauge> gauges) {
    static FrameFigures of(SandFrame frame) {
        return new FrameFigures(
                frame.steps(),
                frame.seconds(),
                frame.count(),
                frame.kineticEnergyJ(),
                frame.centerOfMassM(),
                frame.obstacles(),
                frame.gauges());
    }

    /** The grains that are there. */
    public int present() {
        return count
                - gauges.stream()
                        .filter(SandGauge::sink)
                        .mapToInt(SandGauge::count)
                        .sum();
    }

    void save(DataOutput out) throws IOException {
        out.writeLong(steps);
        out.writeDouble(seconds);
        out.writeInt(count);
        out.writeDouble(kineticEnergyJ);
        write(out, centerOfMassM);
        for (SandObstacle obstacle : obstacles) {
            write(out, obstacle.pose().position());
            write(out, obstacle.loadN());
            if (obstacle.tool().isPresent()) {
                write(out, obstacle.pose().rotation());
                write(out, obstacle.tool().get().torqueNm());
                out.writeDouble(obstacle.tool().get().depthM());
            }
        }
        for (SandGauge gauge : gauges) {
            out.writeInt(gauge.count());
            out.writeDouble(gauge.massKg());
            write(out, gauge.passedKg());
        }
    }

    static FrameFigures restore(DataInput in, SandScene scene) throws IOException {
        long steps = in.readLong();
        double seconds = in.readDouble();
        int count = in.readInt();
        double energy = in.readDouble();
        Vec3 center = readVector(in);
        List<SandObstacle> obstacles = new ArrayList<>();
        for (Prop prop : scene.props()) {
            Vec3 position = readVector(in);
            Vec3 load = readVector(in);
            obstacles.add(
                    prop.shell() == null
                            ? Snapshot.Placed.of(
                                    prop, new Pose(position, prop.pose().rotation()), load, Vec3.ZERO, 0)
                            : Snapshot.Placed.of(
                                    prop, new Pose(position, readQuat(in)), load, readVector(in), in.readDouble()));
        }
        List<SandGauge> gauges = new ArrayList<>();
        for (Zone zone : scene.zones()) {
            gauges.add(Zones.gauge(zone, in.readInt(), in.readDouble(), readVector(in)));
        }
        return new FrameFigures(steps, seconds, count, energy, center, obstacles, gauges);
    }
}
