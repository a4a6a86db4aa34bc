package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.particles.VtkPolyData;
import dev.scree.particles.VtkSeries;
import dev.scree.sand.run.FrameFigures;
import dev.scree.sand.run.PresentGrains;
import dev.scree.sand.run.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Writes two series for ParaView, in the scene's own axes: the grains, and the obstacles. */
@Component
public final class VtkWriter implements RecordingWriter {
    public VtkWriter() {}

    @Override
    public Set<String> formats() {
        return Set.of("vtk");
    }

    @Override
    public List<String> outputs(String format) {
        return Stream.of("grains", "obstacles")
                .flatMap(name -> VtkSeries.outputs(name).stream())
                .toList();
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        VtkSeries grains = new VtkSeries(folder, "grains");
        VtkSeries obstacles = new VtkSeries(folder, "obstacles");
        List<FrameFigures> frames = recording.figures();
        List<TriangleMesh> meshes = ObstacleModels.visible(frames.get(0).obstacles()).stream()
                .map(obstacle -> ObstacleModels.mesh(obstacle, recording.scene()))
                .toList();
        for (int frame = 0; frame < frames.size(); frame++) {
            FrameFigures figures = frames.get(frame);
            float[] positions = recording.positions(frame);
            PresentGrains present = new PresentGrains(positions);
            grains.add(
                    figures.seconds(),
                    new VtkPolyData(present.pick(positions, 3))
                            .withVertices()
                            .withValues("radius", 1, present.pick(recording.radii(frame), 1))
                            .withValues("velocity", 3, present.pick(recording.velocities(frame), 3))
                            .withValues("id", present.ids()));
            obstacles.add(figures.seconds(), surfaces(ObstacleModels.visible(figures.obstacles()), meshes));
            progress.update("writing VTK", frame + 1L, frames.size());
        }
        obstacles.finish();
        return grains.finish();
    }

    private static VtkPolyData surfaces(List<SandObstacle> obstacles, List<TriangleMesh> meshes) {
        DoubleStream.Builder points = DoubleStream.builder();
        IntStream.Builder corners = IntStream.builder();
        int first = 0;
        for (int index = 0; index < meshes.size(); index++) {
            TriangleMesh mesh = meshes.get(index);
            for (int point = 0; point < mesh.pointCount(); point++) {
                Vec3 placed = obstacles.get(index).pose().transform(mesh.point(point));
                points.add(placed.x()).add(placed.y()).add(placed.z());
            }
            for (int corner : mesh.triangles()) {
                corners.add(first + corner);
            }
            first += mesh.pointCount();
        }
        return new VtkPolyData(ObstacleModels.floats(points.build().toArray()))
                .withCells(VtkPolyData.Cell.TRIANGLE, corners.build().toArray());
    }
}
