package dev.scree.urdf;

import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Meshes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The convex shapes of collision meshes, remembered while their meshes are. */
final class MeshHulls {
    /** A file of more objects was split by an artist, and not into convex pieces. */
    private static final int MOST_PIECES = 256;

    private final Map<TriangleMesh, List<double[]>> known = new WeakHashMap<>();

    /** The points of one hull, or of one for each object of an OBJ file whose objects are all closed, as PyBullet has it. */
    synchronized List<double[]> of(List<Visual> parts, boolean obj) {
        return known.computeIfAbsent(parts.get(0).mesh(), first -> {
            List<TriangleMesh> objects = !obj
                    ? List.of()
                    : parts.stream()
                            .collect(Collectors.groupingBy(Visual::path, LinkedHashMap::new, Collectors.toList()))
                            .values()
                            .stream()
                            .map(Meshes::joined)
                            .toList();
            boolean apart = objects.size() > 1
                    && objects.size() <= MOST_PIECES
                    && objects.stream()
                            .allMatch(each -> MeshTopology.isClosed(each)
                                    && Meshes.filled(new Shape.Mesh(each)).isPresent());
            return (apart ? objects.stream() : Stream.of(Meshes.joined(parts)))
                    .map(mesh -> ConvexHull.of(Convex.of(mesh).points()).points())
                    .toList();
        });
    }
}
