package dev.scree.geometry;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Function;

/** Covers a mesh with convex pieces by cutting its solid with planes, so that corners, slots and hollows stay open. */
public final class ConvexCover {
    private static final int MOST_POINTS = 64;
    private static final int MOST_EXACT_PIECES = 32;
    private static final int MOST_PIECES = 64;
    /** Of the diagonal. A piece that strays farther is cut again. */
    private static final double TOLERANCE = 0.01;
    /** A piece that strays less is cut only if that leaves this share of it or less, as at a sharp inner corner. */
    private static final double CREASE_GAIN = 0.2;

    private static final double NEGLIGIBLE = 5e-4;
    private static final int CUTS_TRIED = 6;

    private final ShapeProbe mesh;

    private record Measured(MeshPiece piece, ConvexHull reduced, StrayGauge.Stray stray) {}

    public ConvexCover(TriangleMesh triangles) {
        mesh = new ShapeProbe(new Shape.Mesh(triangles));
    }

    /** Pieces that are the very solid, if it is closed and few cuts along its own faces make it convex. */
    public Optional<List<Shape.Hull>> exact() {
        Deque<MeshPiece> waiting = new ArrayDeque<>();
        List<Shape.Hull> done = new ArrayList<>();
        if (mesh.isClosed()) {
            MeshPiece.whole(mesh).ifPresent(waiting::add);
        }
        for (int cuts = 0; !waiting.isEmpty(); ) {
            MeshPiece piece = waiting.remove();
            List<HalfSpace> sides = piece.hollowSides(2 * MOST_EXACT_PIECES);
            if (sides.isEmpty()) {
                done.add(piece.hull().reducedTo(MOST_POINTS).toShape());
            } else if (sides.size() > 2 * MOST_EXACT_PIECES || ++cuts >= MOST_EXACT_PIECES) {
                return Optional.empty();
            } else {
                waiting.addAll(bestCut(piece, sides.subList(0, Math.min(sides.size(), CUTS_TRIED))));
            }
        }
        return done.isEmpty() ? Optional.empty() : Optional.of(done);
    }

    /**
     * Trims rough pieces to the mesh, and cuts again those that stray.
     *
     * @param rough they hold all of the solid between them, and may stand proud of it
     */
    public List<Shape.Hull> refined(List<ConvexHull> rough) {
        StrayGauge gauge = new StrayGauge(mesh);
        Function<MeshPiece, Measured> measure = piece -> {
            ConvexHull reduced = piece.hull().reducedTo(MOST_POINTS);
            return new Measured(piece, reduced, gauge.of(reduced));
        };
        PriorityQueue<Measured> waiting =
                new PriorityQueue<>(Comparator.comparingDouble(each -> -each.stray.distance()));
        rough.forEach(region -> MeshPiece.within(mesh, region).map(measure).ifPresent(waiting::add));
        List<Shape.Hull> done = new ArrayList<>();
        for (int tries = 0; !waiting.isEmpty(); tries++) {
            Measured worst = waiting.remove();
            double stray = worst.stray.distance();
            boolean tooFar = stray > TOLERANCE * gauge.diagonal();
            boolean hasRoom = done.size() + waiting.size() + 1 < MOST_PIECES && tries < 4 * MOST_PIECES;
            List<Measured> parts = hasRoom && stray > NEGLIGIBLE * gauge.diagonal()
                    ? bestCut(worst.piece, planesAt(worst.stray, tooFar)).stream()
                            .map(measure)
                            .toList()
                    : List.of();
            boolean better = parts.size() == 2
                    && (tooFar || parts.stream().allMatch(part -> part.stray.distance() < CREASE_GAIN * stray));
            if (better) {
                waiting.addAll(parts);
            } else {
                done.add(worst.reduced.toShape());
            }
        }
        return done;
    }

    /** The plane of the nearest face, which opens a corner; and planes across that face, which halve a curve. */
    private List<HalfSpace> planesAt(StrayGauge.Stray stray, boolean across) {
        Vec3 normal = mesh.surface().doubleArea(stray.triangle()).normalized();
        Vec3 corner = mesh.surface().corner(stray.triangle(), 0);
        Vec3 along = mesh.surface().corner(stray.triangle(), 1).minus(corner).normalized();
        List<HalfSpace> planes = new ArrayList<>(List.of(HalfSpace.through(corner, normal)));
        for (int turn = 0; across && turn < CUTS_TRIED; turn++) {
            planes.add(HalfSpace.through(
                    stray.point(),
                    Quat.about(normal, Math.PI * turn / CUTS_TRIED).rotate(along)));
        }
        return planes.stream().filter(plane -> plane.normal().isFinite()).toList();
    }

    /** The cut whose hulls hold the least air; the piece itself if no plane parts it. */
    private static List<MeshPiece> bestCut(MeshPiece piece, List<HalfSpace> planes) {
        return planes.stream()
                .map(piece::cut)
                .filter(parts -> parts.size() == 2)
                .min(Comparator.comparingDouble(parts ->
                        parts.get(0).hull().volume() + parts.get(1).hull().volume()))
                .orElse(List.of(piece));
    }
}
