package dev.scree.sand.run;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.scene.Prop;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A frame without its grains. */
public record FrameFigures(
        long steps,
        double seconds,
        int count,
        double kineticEnergyJ,
        Vec3 centerOfMassM,
        List<SandObstacle> obstacles) {
    static FrameFigures of(SandFrame frame) {
        return new FrameFigures(
                frame.steps(),
                frame.seconds(),
                frame.count(),
                frame.kineticEnergyJ(),
                frame.centerOfMassM(),
                frame.obstacles());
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
        }
    }

    static FrameFigures restore(DataInput in, List<Prop> props) throws IOException {
        long steps = in.readLong();
        double seconds = in.readDouble();
        int count = in.readInt();
        double energy = in.readDouble();
        Vec3 center = read(in);
        List<SandObstacle> obstacles = new ArrayList<>();
        for (Prop prop : props) {
            obstacles.add(Snapshot.Placed.of(prop, read(in), read(in)));
        }
        return new FrameFigures(steps, seconds, count, energy, center, obstacles);
    }

    private static void write(DataOutput out, Vec3 vector) throws IOException {
        for (int axis = 0; axis < 3; axis++) {
            out.writeDouble(vector.get(axis));
        }
    }

    private static Vec3 read(DataInput in) throws IOException {
        return new Vec3(in.readDouble(), in.readDouble(), in.readDouble());
    }
}
