package dev.scree.sand.output;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.Shape;
import dev.scree.replay.Particles;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayShape;
import dev.scree.replay.ReplayVariant;
import dev.scree.replay.ShapeType;
import dev.scree.replay.Track;
import dev.scree.sand.run.FrameFigures;
import dev.scree.sand.run.Recording;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.solver.Obstacle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Writes the replay JSON, with Z up. A grain that is yet to be added, or has been removed, is at NaN, and is not drawn. */
@Component
public final class ReplayWriter implements RecordingWriter {
    public static final String FILE = "replay.json";

    /** Grains times frames: about 320 MB of JSON, which a browser still loads. */
    private static final long MOST_POSITIONS = 20_000_000;

    public ReplayWriter() {}

    @Override
    public Set<String> formats() {
        return Set.of("replay");
    }

    @Override
    public void requireRoom(long grains, long frames) {
        if (grains * frames > MOST_POSITIONS) {
            throw new InputException(
                    grains + " grains in " + frames + " frames are more than the " + MOST_POSITIONS
                            + " positions that a replay or a video holds. Lower --fps, shorten the run, or record vtk, usd or png.");
        }
    }

    @Override
    public List<String> outputs(String format) {
        return List.of(FILE);
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        Path file = folder.resolve(FILE);

        SandScene scene = recording.scene();
        // A replay's frames are evenly spaced.
        List<FrameFigures> frames = recording.figures().stream()
                .filter(frame -> frame.steps() % scene.timing().stepsPerFrame() == 0)
                .toList();
        Pose upright = ObstacleModels.upright(scene);
        List<SandObstacle> obstacles = frames.get(0).obstacles();
        List<Integer> moving = new ArrayList<>();
        List<ReplayShape> shapes = new ArrayList<>();
        for (int index = 0; index < obstacles.size(); index++) {
            SandObstacle obstacle = obstacles.get(index);
            Obstacle driven = scene.props().get(index).obstacle();
            if (driven.topSpeed() > 0 || driven.body() != null) {
                shapes.add(shape(obstacle, moving.size(), Pose.IDENTITY));
                moving.add(index);
            } else if (obstacle.kind() != SandObstacle.Kind.WALL) {
                shapes.add(shape(obstacle, ReplayShape.STATIC, upright.times(obstacle.pose())));
            }
        }
        recording
                .last()
                .gauges()
                .forEach(gauge -> shapes.add(
                        ReplayShape.of(ReplayShape.STATIC, new Shape.Mesh(ObstacleModels.outline(gauge)), upright)));
        ReplayVariant run = new ReplayVariant(
                String.valueOf(recording.sceneFile().getFileName()),
                scene.timing().fps(),
                false,
                null,
                null,
                poses(frames, moving, upright),
                moving.stream().map(index -> obstacles.get(index).name()).toList(),
                List.of(),
                shapes,
                frames.stream().map(frame -> metrics(frame, moving)).toList(),
                List.of(),
                particles(recording, frames.size(), upright),
                0,
                false);
        ReplayFile.write(Replay.of(recording.sceneFile(), Map.of(), List.of(run)), file);
        return file;
    }

    private static ReplayShape shape(SandObstacle obstacle, int body, Pose pose) {
        if (obstacle.tool().isPresent()) {
            return ReplayShape.of(body, new Shape.Mesh(obstacle.tool().get().look()), pose);
        }
        return obstacle.kind() == SandObstacle.Kind.SPHERE
                ? ReplayShape.of(body, new Shape.Sphere(obstacle.sizeM().x() / 2), pose)
                : new ReplayShape(body, ShapeType.PLANE, obstacle.sizeM(), pose, null);
    }

    private static Track poses(List<FrameFigures> frames, List<Integer> moving, Pose upright) {
        double[] values = frames.stream()
                .flatMap(frame -> moving.stream()
                        .map(index -> upright.times(frame.obstacles().get(index).pose())))
                .flatMapToDouble(pose -> DoubleStream.of(
                        pose.position().x(),
                        pose.position().y(),
                        pose.position().z(),
                        pose.rotation().x(),
                        pose.rotation().y(),
                        pose.rotation().z(),
                        pose.rotation().w()))
                .toArray();
        return new Track(frames.size(), moving.size(), ReplayVariant.POSE_WIDTH, ObstacleModels.floats(values));
    }

    private static Map<String, Double> metrics(FrameFigures frame, List<Integer> moving) {
        Map<String, Double> metrics = new TreeMap<>(Map.of("kinetic_energy_j", frame.kineticEnergyJ()));
        moving.stream()
                .map(frame.obstacles()::get)
                .forEach(obstacle -> metrics.put(
                        obstacle.name() + "_load_n", obstacle.loadN().length()));
        frame.gauges().forEach(gauge -> metrics.put(gauge.name() + "_mass_kg", gauge.massKg()));
        return metrics;
    }

    private static Particles particles(Recording recording, int frames, Pose upright) {
        int count = recording.last().count();
        float[] values = new float[Particles.WIDTH * count * frames];
        Arrays.fill(values, Float.NaN);
        for (int frame = 0; frame < frames; frame++) {
            float[] positions = recording.positions(frame);
            for (int grain = 0; grain < positions.length / 3; grain++) {
                Vec3 point = upright.transform(ObstacleModels.point(positions, grain));
                for (int axis = 0; axis < 3; axis++) {
                    values[Particles.WIDTH * (frame * count + grain) + axis] = (float) point.get(axis);
                }
            }
        }
        float[] radii = recording.last().radiiM();
        double radius = IntStream.range(0, count)
                .mapToDouble(grain -> radii[grain])
                .average()
                .orElse(recording.scene().largestRadius());
        return new Particles(new Track(frames, count, Particles.WIDTH, values), radius, List.of());
    }
}
