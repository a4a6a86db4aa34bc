package dev.scree.support.scene;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Convex;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.ShapeProbe;
import dev.scree.geometry.StrayGauge;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns meshes into convex pieces, and remembers the latest so that an asset is decomposed once for all its jobs. */
public final class ConvexPieces {
    private static final int REMEMBERED = 256;

    /** A closed mesh that fills this much of its hull is taken to be convex. */
    private static final double CONVEX_FILL = 0.999;

    /** Of the diagonal. Less than this is rounding. */
    private static final double EXACT = 1e-4;

    private final List<ConvexDecomposer> decomposers;
    private final Map<Fingerprint, Pieces> remembered = new LinkedHashMap<>();

    private record Pieces(List<Shape.Hull> hulls, String sentence) {}

    /** Stands for a mesh's content, since each job reads its own copy. */
    private record Fingerprint(String sha256) {
        static Fingerprint of(TriangleMesh mesh) {
            ByteBuffer bytes = ByteBuffer.allocate(4 + 12 * (mesh.pointCount() + mesh.triangleCount()))
                    .putInt(mesh.pointCount());
            bytes.asFloatBuffer().put(mesh.points());
            bytes.position(4 + 12 * mesh.pointCount()).asIntBuffer().put(mesh.triangles());
            try {
                return new Fingerprint(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array())));
            } catch (NoSuchAlgorithmException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    }

    public ConvexPieces(List<ConvexDecomposer> decomposers) {
        this.decomposers = decomposers;
    }

    public synchronized List<Shape.Hull> of(Shape.Mesh mesh, String path, Substitutions substitutions) {
        Pieces pieces = remembered.computeIfAbsent(Fingerprint.of(mesh.triangles()), key -> split(mesh, path));
        if (remembered.size() > REMEMBERED) {
            remembered.remove(remembered.keySet().iterator().next());
        }
        substitutions.add(pieces.sentence(), path);
        return pieces.hulls();
    }

    private Pieces split(Shape.Mesh mesh, String path) {
        ConvexHull hull;
        try {
            hull = ConvexHull.reduced(Convex.of(mesh).points(), SceneAdapter.MOST_HULL_POINTS);
        } catch (IllegalArgumentException flat) {
            throw withoutVolume(path);
        }
        if (MeshTopology.isClosed(mesh.triangles()) && BodySize.of(mesh).volumeM3() >= CONVEX_FILL * hull.volume()) {
            return new Pieces(List.of(hull.toShape()), "a convex mesh collides as its hull.");
        }
        if (decomposers.isEmpty()) {
            throw new UncheckableException(
                    path
                            + " is concave, and no convex decomposer is installed. Install the PhysX bundles, or give it convex colliders.");
        }
        ConvexDecomposer decomposer = decomposers.get(0);
        List<Shape.Hull> hulls = decomposer.decompose(mesh.triangles());
        if (hulls.isEmpty()) {
            throw withoutVolume(path);
        }
        StrayGauge gauge = new StrayGauge(new ShapeProbe(mesh));
        double stray = gauge.of(hulls);
        String within = stray < EXACT * gauge.diagonal()
                ? "which stray from it by under " + Numbers.brief(100 * EXACT) + " % of its diagonal"
                : "which stray from it by up to " + Numbers.significant(100 * stray / gauge.diagonal(), 2)
                        + " % of its diagonal, or " + Numbers.significant(1e3 * stray, 2) + " mm";
        return new Pieces(
                hulls,
                "a concave mesh collides as " + hulls.size() + " convex pieces from " + decomposer.name() + ", "
                        + within + ".");
    }

    private static UncheckableException withoutVolume(String path) {
        return new UncheckableException(
                path + " is a mesh with no volume, so it has no convex pieces. Give it a thickness.");
    }
}
