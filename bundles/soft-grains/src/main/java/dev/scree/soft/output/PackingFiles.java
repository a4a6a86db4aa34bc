package dev.scree.soft.output;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packing;
import dev.scree.files.JsonWriter;
import dev.scree.particles.VtkSeries;
import dev.scree.raster.Png;
import dev.scree.replay.Particles;
import dev.scree.replay.Replay;
import dev.scree.replay.ReplayFile;
import dev.scree.replay.ReplayVariant;
import dev.scree.replay.Track;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a run: its last state as data and as a picture, and its frames for ParaView and for replay. */
public final class PackingFiles {
    /** The patterns of all that {@link #write} may replace. */
    public static final List<String> OUTPUTS = Stream.concat(
                    Stream.of("packing.{json,png}", "replay.{json,html}"),
                    Stream.of("nodes", "edges", "surfaces", "box").flatMap(name -> VtkSeries.outputs(name).stream()))
            .toList();

    private static final int FORMAT = 1;
    private static final int PICTURE_PIXELS = 800;
    /** Compression takes no time, so frames are simply shown at an even pace. */
    private static final double FRAMES_PER_SECOND = 10;

    private PackingFiles() {}

    public static void write(List<Frame> frames, Path spec, Path folder) {
        Packing last = frames.get(frames.size() - 1).packing();
        JsonWriter.save(state(last), folder.resolve("packing.json"));
        VtkFrames.write(frames, folder);
        ReplayFile.write(
                Replay.of(spec, Map.of(), List.of(replay(frames, String.valueOf(spec.getFileName())))),
                folder.resolve("replay.json"));
        Png.write(
                last.box().dimensions() == 2
                        ? PlanPicture.of(last, PICTURE_PIXELS)
                        : SolidPicture.of(last, PICTURE_PIXELS),
                folder.resolve("packing.png"));
    }

    private static Map<String, Object> state(Packing packing) {
        double[] velocities = packing.velocitiesMps();
        List<Object> bodies = new ArrayList<>();
        for (ShownBody placed : ShownBody.all(packing)) {
            Map<String, Object> body = new LinkedHashMap<>();
            body.put("positionsM", placed.points());
            body.put(
                    "velocitiesMps",
                    IntStream.range(0, placed.points().size())
                            .mapToObj(node -> Vec3.from(velocities, 3 * (placed.firstNode() + node)))
                            .toList());
            body.put("radiiM", placed.radii().toArray());
            body.put("elements", placed.body().mesh().elements());
            body.put("edges", placed.body().mesh().edges());
            bodies.add(body);
        }
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("format", FORMAT);
        state.put("box", packing.box().sidesM());
        state.put("periodic", packing.box().periodic());
        state.put("bodies", bodies);
        return state;
    }

    private static ReplayVariant replay(List<Frame> frames, String label) {
        Packing first = frames.get(0).packing();
        int width = Particles.WIDTH * first.nodeCount();
        float[] positions = new float[frames.size() * width];
        for (int index = 0; index < frames.size(); index++) {
            System.arraycopy(
                    ShownBody.coordinates(ShownBody.all(frames.get(index).packing())),
                    0,
                    positions,
                    index * width,
                    width);
        }
        List<ShownBody> bodies = ShownBody.all(first);
        Particles nodes = new Particles(
                new Track(frames.size(), first.nodeCount(), Particles.WIDTH, positions),
                bodies.stream().flatMapToDouble(ShownBody::radii).average().orElseThrow(),
                Arrays.stream(ShownBody.triangles(bodies, first.box())).boxed().toList());
        Track noBodies = new Track(frames.size(), 0, ReplayVariant.POSE_WIDTH, new float[0]);
        return new ReplayVariant(
                label,
                FRAMES_PER_SECOND,
                false,
                null,
                null,
                noBodies,
                List.of(),
                List.of(),
                List.of(),
                frames.stream().map(Frame::figures).toList(),
                List.of(),
                nodes,
                0,
                false);
    }
}
