package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes a scan a closed surface that faces outwards. */
public final class MeshClosing {
    /** Of the area. More than this is not a hole but a missing side, whose shape nobody knows. */
    private static final double MOST_PATCHED = 0.25;

    /** Of the triangles. A loose piece with fewer is a scanner's speck. */
    private static final double SPECK = 0.05;

    /** The closed mesh, and how many holes it had. */
    public record Closed(TriangleMesh mesh, int holes) {}

    private final TriangleMesh mesh;
    private final int[] corners;

    /** For each edge, by its two points, the corners at which its triangles start it. */
    private final Map<Long, List<Integer>> edges = new HashMap<>();

    private MeshClosing(TriangleMesh mesh) {
        this.mesh = mesh;
        int[] given = mesh.triangles();
        Set<Set<Integer>> met = new HashSet<>();
        corners = IntStream.range(0, mesh.triangleCount())
                .filter(face -> {
                    Set<Integer> own = Set.copyOf(List.of(given[3 * face], given[3 * face + 1], given[3 * face + 2]));
                    return own.size() == 3 && met.add(own);
                })
                .flatMap(face -> Arrays.stream(given, 3 * face, 3 * face + 3))
                .toArray();
        for (int corner = 0; corner < corners.length; corner++) {
            edges.computeIfAbsent(edgeAt(corner), added -> new ArrayList<>(2)).add(corner);
        }
    }

    /**
     * Turns the faces one way, drops specks, and patches each hole with a fan. Points that coincide must be one already.
     *
     * @throws IllegalArgumentException with the reason, if it cannot be closed
     */
    public static Closed of(TriangleMesh mesh) {
        return new MeshClosing(mesh).close();
    }

    private static int next(int corner) {
        return corner - corner % 3 + (corner + 1) % 3;
    }

    private long edgeAt(int corner) {
        return (long) Math.min(corners[corner], corners[next(corner)]) * mesh.pointCount()
                + Math.max(corners[corner], corners[next(corner)]);
    }

    private List<Integer> sharing(int corner) {
        return Objects.requireNonNull(edges.get(edgeAt(corner)));
    }

    private Closed close() {
        BitSet flipped = new BitSet();
        List<Integer> faces = onlyPiece(flipped);
        IntStream.Builder kept = IntStream.builder();
        Map<Integer, Deque<Integer>> rims = new TreeMap<>();
        double area = 0;
        for (int face : faces) {
            boolean turned = flipped.get(face);
            IntStream.of(0, turned ? 2 : 1, turned ? 1 : 2).forEach(at -> kept.add(corners[3 * face + at]));
            area += area(mesh.point(corners[3 * face]), corners[3 * face + 1], corners[3 * face + 2]);
            for (int corner = 3 * face; corner < 3 * face + 3; corner++) {
                if (sharing(corner).size() == 1) {
                    // A patch walks the rim the other way.
                    rims.computeIfAbsent(corners[turned ? corner : next(corner)], added -> new ArrayDeque<>())
                            .add(corners[turned ? next(corner) : corner]);
                }
            }
        }
        List<Vec3> middles = new ArrayList<>();
        double patched = 0;
        for (int start : rims.keySet()) {
            for (List<Integer> rim = walk(start, rims); !rim.isEmpty(); rim = walk(start, rims)) {
                Vec3 middle = rim.stream()
                        .map(mesh::point)
                        .reduce(Vec3.ZERO, Vec3::plus)
                        .times(1.0 / rim.size());
                for (int at = 0; at < rim.size(); at++) {
                    int to = rim.get((at + 1) % rim.size());
                    kept.add(rim.get(at)).add(to).add(mesh.pointCount() + middles.size());
                    patched += area(middle, rim.get(at), to);
                }
                middles.add(middle);
            }
        }
        if (!(patched <= MOST_PATCHED * (area + patched))) {
            throw new IllegalArgumentException("its holes are " + Math.round(100 * patched / (area + patched))
                    + " % of its surface, and only " + Math.round(100 * MOST_PATCHED) + " % are closed for it");
        }
        float[] points = Arrays.copyOf(mesh.points(), 3 * (mesh.pointCount() + middles.size()));
        IntStream.range(0, middles.size()).forEach(at -> Meshes.put(points, mesh.pointCount() + at, middles.get(at)));
        TriangleMesh closed = Meshes.welded(points, kept.build().toArray());
        if (!MeshTopology.isClosed(closed)) {
            throw new IllegalArgumentException("its faces branch or twist, so it has no inside");
        }
        return new Closed(Meshes.signedVolume(closed) < 0 ? Meshes.flipped(closed) : closed, middles.size());
    }

    private double area(Vec3 from, int second, int third) {
        return mesh.point(second)
                        .minus(from)
                        .cross(mesh.point(third).minus(from))
                        .length()
                / 2;
    }

    /** Uses up one rim from a point; none if no rim is left there. */
    private static List<Integer> walk(int start, Map<Integer, Deque<Integer>> rims) {
        List<Integer> rim = new ArrayList<>();
        int at = start;
        for (Deque<Integer> ways = rims.get(at);
                ways != null && !ways.isEmpty() && (rim.isEmpty() || at != start);
                ways = rims.get(at)) {
            rim.add(at);
            at = ways.remove();
        }
        return rim;
    }

    /** The faces of the one piece that is no speck. It marks those that must turn to agree with their neighbours. */
    private List<Integer> onlyPiece(BitSet flipped) {
        int faceCount = corners.length / 3;
        BitSet seen = new BitSet();
        List<List<Integer>> pieces = new ArrayList<>();
        for (int seed = 0; seed < faceCount; seed = seen.nextClearBit(seed)) {
            List<Integer> piece = new ArrayList<>(List.of(seed));
            seen.set(seed);
            for (int at = 0; at < piece.size(); at++) {
                int face = piece.get(at);
                for (int corner = 3 * face; corner < 3 * face + 3; corner++) {
                    for (int other : sharing(corner)) {
                        if (!seen.get(other / 3) && sharing(corner).size() == 2) {
                            seen.set(other / 3);
                            flipped.set(other / 3, flipped.get(face) ^ (corners[other] == corners[corner]));
                            piece.add(other / 3);
                        }
                    }
                }
            }
            if (piece.size() >= SPECK * faceCount) {
                pieces.add(piece);
            }
        }
        if (pieces.size() != 1) {
            throw new IllegalArgumentException(
                    pieces.isEmpty()
                            ? "its triangles do not hang together"
                            : "it is " + pieces.size() + " separate pieces, and not one grain");
        }
        return pieces.get(0);
    }
}
