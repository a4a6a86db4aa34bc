package dev.scree.sand.run;

import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.sand.scene.Prop;
import dev.scree.sand.solver.Obstacles;
import dev.scree.sand.solver.Solver;
import dev.scree.sand.wind.Up;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The mean force and torque on each obstacle from one reading to the next. */
final class LoadMeter {
    private static final int PARTS = 6;

    private final List<Prop> props;
    private final double[] impulses;
    private final double[] loads;
    private double readAt;

    LoadMeter(List<Prop> props) {
        this.props = props;
        impulses = new double[PARTS * props.size()];
        loads = new double[impulses.length];
    }

    /** A second reading at the same time gives the same loads. */
    List<SandObstacle> read(Solver solver, Up up) {
        Obstacles obstacles = solver.obstacles();
        for (int at = 0; at < loads.length && solver.seconds() > readAt; at++) {
            double impulse =
                    (at % PARTS < 3 ? obstacles.impulse(at / PARTS) : obstacles.angularImpulse(at / PARTS)).get(at % 3);
            loads[at] = (impulse - impulses[at]) / (solver.seconds() - readAt);
            impulses[at] = impulse;
        }
        readAt = solver.seconds();
        OptionalDouble level = props.stream().anyMatch(prop -> prop.shell() != null)
                ? SandLevel.of(solver.grains(), up)
                : OptionalDouble.empty();
        return IntStream.range(0, props.size())
                .mapToObj(index -> Snapshot.Placed.of(
                        props.get(index),
                        obstacles.pose(index),
                        Vec3.from(loads, PARTS * index),
                        Vec3.from(loads, PARTS * index + 3),
                        props.get(index).shell() == null || level.isEmpty()
                                ? 0
                                : level.getAsDouble()
                                        - props.get(index)
                                                .regionAt(obstacles.pose(index))
                                                .min()
                                                .get(up.axis())))
                .toList();
    }

    void save(DataOutput out) throws IOException {
        out.writeDouble(readAt);
        for (int at : saved()) {
            out.writeDouble(impulses[at]);
            out.writeDouble(loads[at]);
        }
    }

    void restore(DataInput in) throws IOException {
        readAt = in.readDouble();
        for (int at : saved()) {
            impulses[at] = in.readDouble();
            loads[at] = in.readDouble();
        }
    }

    /** Only a tool's torque is reported. */
    private int[] saved() {
        return IntStream.range(0, loads.length)
                .filter(at -> at % PARTS < 3 || props.get(at / PARTS).shell() != null)
                .toArray();
    }
}
