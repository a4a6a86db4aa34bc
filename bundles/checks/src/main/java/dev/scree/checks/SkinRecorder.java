package dev.scree.checks;

import dev.scree.api.scene.DeformableBody;
import dev.scree.replay.Particles;
import dev.scree.replay.ReplayVariant;
import dev.scree.replay.Track;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the surface nodes of a scene's deformable bodies for a replay. */
final class SkinRecorder {
    /** The drawn radius of a node, as a share of its body's size. */
    private static final double NODE_RADIUS = 0.01;

    private final Map<Integer, Integer> particleByNode = new LinkedHashMap<>();
    private final List<Integer> triangles = new ArrayList<>();
    private final List<float[]> frames = new ArrayList<>();
    private final double radiusM;

    SkinRecorder(List<DeformableBody> bodies) {
        int firstNode = 0;
        for (DeformableBody body : bodies) {
            for (int node : body.mesh().surface()) {
                triangles.add(particleByNode.computeIfAbsent(firstNode + node, added -> particleByNode.size()));
            }
            firstNode += body.mesh().nodeCount();
        }
        radiusM = NODE_RADIUS
                * bodies.stream()
                        .mapToDouble(body -> Math.cbrt(body.mesh().volume()))
                        .average()
                        .orElse(0);
    }

    void frame(double[] nodesM) {
        float[] frame = new float[Particles.WIDTH * particleByNode.size()];
        particleByNode.forEach((node, particle) -> {
            for (int axis = 0; axis < Particles.WIDTH; axis++) {
                frame[Particles.WIDTH * particle + axis] = (float) nodesM[3 * node + axis];
            }
        });
        frames.add(frame);
    }

    /** The variant with the skins, if there are any. */
    ReplayVariant addTo(ReplayVariant variant) {
        if (triangles.isEmpty()) {
            return variant;
        }
        int width = Particles.WIDTH * particleByNode.size();
        float[] all = new float[width * frames.size()];
        for (int frame = 0; frame < frames.size(); frame++) {
            System.arraycopy(frames.get(frame), 0, all, width * frame, width);
        }
        return variant.withParticles(new Particles(
                new Track(frames.size(), particleByNode.size(), Particles.WIDTH, all), radiusM, triangles));
    }
}
