package dev.scree.soft.command;

import dev.scree.api.Progress;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.SoftSimulator;
import dev.scree.api.soft.StopReason;
import dev.scree.soft.body.Layouts;
import dev.scree.soft.output.Frame;
import dev.scree.soft.spec.PackingSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Takes a spec through its stages, until one fails, and records frames on the way. */
final class SpecRun {
    /** Each stage keeps at most this many nodes times frames. */
    private static final int MOST_RECORDED = 2_000_000;
    /** Progress is reported at least once in this many nodes times steps. */
    private static final int NODE_STEPS_PER_REPORT = 50_000_000;

    private static final int PROGRESS_PARTS = 1000;

    private final PackingSpec spec;
    private final SoftSimulator simulator;
    private final Progress progress;
    private final int mostFrames;
    private final List<Frame> frames = new ArrayList<>();
    private final List<Stage> stages = new ArrayList<>();
    private SoftSimulation simulation;
    private long accepted;
    private long stride = 1;

    /** The name is the stage's key in the spec. */
    record Stage(String name, Outcome outcome) {}

    SpecRun(PackingSpec spec, SoftSimulator simulator, Progress progress) {
        this.spec = spec;
        this.simulator = simulator;
        this.progress = progress;
        mostFrames =
                Math.max(1, Math.min(spec.frames(), MOST_RECORDED / spec.start().nodeCount()));
        simulation = simulator.open(spec.start());
    }

    void run() throws InterruptedException {
        frames.add(Frame.of(simulation));
        if (spec.resizing() != null) {
            resize(spec.resizing());
        }
        if (spec.dynamics() != null && reason().succeeded()) {
            stages.add(new Stage("dynamics", move(spec.dynamics())));
        }
    }

    /** The first is the packing as placed, and the last is the last good state. */
    List<Frame> frames() {
        return frames;
    }

    List<Stage> stages() {
        return stages;
    }

    /** That of the stage that failed, or else of the first. */
    StopReason reason() {
        return stages.stream()
                .map(stage -> stage.outcome().reason())
                .reduce((earlier, later) -> later.succeeded() ? earlier : later)
                .orElse(StopReason.TARGET_REACHED);
    }

    private void resize(PackingSpec.Resizing resizing) throws InterruptedException {
        OptionalDouble target = resizing.targetPhi();
        Runnable onStep = () -> keep(target.orElse(1));
        stages.add(
                target.isPresent()
                        ? new Stage("compress", simulation.compress(target.getAsDouble(), resizing.stepping(), onStep))
                        : new Stage("jam", simulation.jam(resizing.stepping(), onStep)));
        Frame end = Frame.of(simulation);
        if (frames.size() > 1 && last().packing().box().equals(end.packing().box())) {
            frames.remove(frames.size() - 1);
        }
        frames.add(end);
    }

    /** The number of steps is not known beforehand, so every other frame goes whenever there are too many. */
    private void keep(double target) {
        if (++accepted % stride == 0) {
            frames.add(Frame.of(simulation));
            if (frames.size() > mostFrames) {
                List<Frame> even = IntStream.range(0, frames.size())
                        .filter(index -> index % 2 == 0)
                        .mapToObj(frames::get)
                        .toList();
                frames.clear();
                frames.addAll(even);
                stride *= 2;
            }
        }
        double phi = last().measures().phi();
        progress.update(
                "Resizing the box", Math.round(PROGRESS_PARTS * Math.min(phi / target, target / phi)), PROGRESS_PARTS);
    }

    private Outcome move(PackingSpec.Dynamics dynamics) throws InterruptedException {
        if (dynamics.speedMps() > 0) {
            simulation = simulator.open(kicked(simulation.packing(), dynamics));
        }
        int count = Math.min(mostFrames, dynamics.steps());
        int longest = Math.max(1, NODE_STEPS_PER_REPORT / spec.start().nodeCount());
        long done = 0;
        for (int frame = 1; frame <= count; frame++) {
            long until = (long) dynamics.steps() * frame / count;
            while (done < until) {
                Outcome outcome = simulation.advance((int) Math.min(longest, until - done), dynamics.dt());
                if (!outcome.reason().succeeded()) {
                    frames.add(Frame.of(simulation));
                    return new Outcome(outcome.reason(), null, done, 0);
                }
                done += outcome.steps();
                progress.update("Stepping", done, dynamics.steps());
            }
            frames.add(Frame.of(simulation));
        }
        return new Outcome(StopReason.TARGET_REACHED, null, done, 0);
    }

    private static Packing kicked(Packing packing, PackingSpec.Dynamics dynamics) {
        SplittableRandom random = new SplittableRandom(dynamics.seed());
        double[] velocities = packing.velocitiesMps();
        int index = 0;
        for (SoftBody body : packing.bodies()) {
            Vec3 kick = Layouts.direction(packing.box().dimensions(), random).times(dynamics.speedMps());
            for (int end = index + 3 * body.shape().nodes().size(); index < end; index++) {
                velocities[index] += kick.get(index % 3);
            }
        }
        return packing.toBuilder().velocitiesMps(velocities).build();
    }

    Frame last() {
        return frames.get(frames.size() - 1);
    }
}
