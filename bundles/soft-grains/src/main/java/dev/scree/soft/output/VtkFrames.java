package dev.scree.soft.output;

import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBox;
import dev.scree.geometry.Coordinates;
import dev.scree.particles.VtkPolyData;
import dev.scree.particles.VtkSeries;
import dev.scree.soft.body.Layouts;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One frame as ParaView's nodes, edges, surfaces and box. */
final class VtkFrames {
    private final Frame frame;
    private final Packing packing;
    private final List<ShownBody> bodies;
    private final float[] points;
    private final int[] owners;

    private VtkFrames(Frame frame) {
        this.frame = frame;
        packing = frame.packing();
        bodies = ShownBody.all(packing);
        points = ShownBody.coordinates(bodies);
        owners = bodies.stream()
                .flatMapToInt(body -> body.points().stream().mapToInt(point -> body.index()))
                .toArray();
    }

    /** Compression takes no time, so a frame's time is its number. */
    static void write(List<Frame> frames, Path folder) {
        VtkSeries nodes = new VtkSeries(folder, "nodes");
        VtkSeries edges = new VtkSeries(folder, "edges");
        VtkSeries surfaces = new VtkSeries(folder, "surfaces");
        VtkSeries boxes = new VtkSeries(folder, "box");
        for (int index = 0; index < frames.size(); index++) {
            VtkFrames frame = new VtkFrames(frames.get(index));
            nodes.add(index, frame.nodes());
            edges.add(index, frame.edges());
            surfaces.add(index, frame.surfaces());
            boxes.add(index, frame.box());
        }
        List.of(nodes, edges, surfaces, boxes).forEach(VtkSeries::finish);
    }

    private VtkPolyData nodes() {
        double[] masses = Arrays.stream(owners)
                .mapToObj(body -> packing.bodies().get(body).shape())
                .mapToDouble(VtkFrames::nodeMassKg)
                .toArray();
        return new VtkPolyData(points)
                .withVertices()
                .withValues("body", owners)
                .withValues(
                        "radius",
                        1,
                        Coordinates.toFloats(bodies.stream()
                                .flatMapToDouble(ShownBody::radii)
                                .toArray()))
                .withValues("mass", 1, Coordinates.toFloats(masses))
                .withValues("velocity", 3, Coordinates.toFloats(packing.velocitiesMps()))
                .withValues("force", 3, Coordinates.toFloats(Layouts.flat(frame.forcesN())));
    }

    private static double nodeMassKg(BodyShape shape) {
        return shape.mass().massKg() / shape.nodes().size();
    }

    private VtkPolyData edges() {
        int[] ends = ShownBody.indices(bodies, BodyMesh::edges);
        double[] restLengths = packing.restLengthsM();
        float[] strains = new float[restLengths.length];
        for (int edge = 0; edge < strains.length; edge++) {
            strains[edge] = (float) (packing.position(ends[2 * edge])
                                    .minus(packing.position(ends[2 * edge + 1]))
                                    .length()
                            / restLengths[edge]
                    - 1);
        }
        return new VtkPolyData(points)
                .withCells(VtkPolyData.Cell.LINE, ends)
                .withValues("body", owners)
                .withCellValues("restLength", Coordinates.toFloats(restLengths))
                .withCellValues("strain", strains);
    }

    private VtkPolyData surfaces() {
        return new VtkPolyData(points)
                .withCells(VtkPolyData.Cell.TRIANGLE, ShownBody.triangles(bodies, packing.box()))
                .withValues("body", owners);
    }

    private VtkPolyData box() {
        SoftBox box = packing.box();
        return new VtkPolyData(Coordinates.toFloats(Layouts.flat(ShownBody.corners(box))))
                .withCells(VtkPolyData.Cell.LINE, ShownBody.boxEdges(box));
    }
}
