package dev.scree.sand.run;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.scene.Prop;
import dev.scree.sand.solver.Obstacles;
import dev.scree.sand.solver.Solver;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** The mean force on each obstacle from one reading to the next. */
final class LoadMeter {
    private final double[] impulses;
    private final double[] loads;
    private double readAt;

    LoadMeter(int obstacles) {
        impulses = new double[3 * obstacles];
        loads = new double[impulses.length];
    }

    /** A second reading at the same time gives the same loads. */
    List<SandObstacle> read(List<Prop> props, Solver solver) {
        Obstacles obstacles = solver.obstacles();
        for (int at = 0; at < loads.length && solver.seconds() > readAt; at++) {
            double impulse = obstacles.impulse(at / 3).get(at % 3);
            loads[at] = (impulse - impulses[at]) / (solver.seconds() - readAt);
            impulses[at] = impulse;
        }
        readAt = solver.seconds();
        return IntStream.range(0, props.size())
                .mapToObj(index ->
                        Snapshot.Placed.of(props.get(index), obstacles.position(index), Vec3.from(loads, 3 * index)))
                .toList();
    }

    void save(DataOutput out) throws IOException {
        out.writeDouble(readAt);
        for (int at = 0; at < loads.length; at++) {
            out.writeDouble(impulses[at]);
            out.writeDouble(loads[at]);
        }
    }

    void restore(DataInput in) throws IOException {
        readAt = in.readDouble();
        for (int at = 0; at < loads.length; at++) {
            impulses[at] = in.readDouble();
            loads[at] = in.readDouble();
        }
    }
}
