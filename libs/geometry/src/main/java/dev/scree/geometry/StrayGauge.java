package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how far convex pieces stray from the mesh that they stand for, at points about 3 % of its diagonal apart. */
public final class StrayGauge {
    private static final double SPACING = 0.03;
    private static final int SURFACE_SAMPLES = 2000;

    private final ShapeProbe mesh;
    private final double diagonal;
    /** Points midway between faces that look at each other, since a slot may be narrower than the spacing. */
    private final List<Vec3> inGaps = new ArrayList<>();

    /** The point of a piece that lies farthest outside the solid, and the triangle nearest to it; -1 if none does. */
    record Stray(double distance, Vec3 point, int triangle) {}

    public StrayGauge(ShapeProbe mesh) {
        this.mesh = mesh;
        diagonal = mesh.surface().bounds().size().length();
        mesh.surface().sample(SURFACE_SAMPLES, (point, triangle) -> {
            Vec3 outward = mesh.surface().doubleArea(triangle).normalized();
            double gap = mesh.surface().reach(point.plus(outward.times(1e-6 * diagonal)), outward);
            if (gap < 2 * SPACING * diagonal) {
                inGaps.add(point.plus(outward.times(gap / 2)));
            }
        });
    }

    public double diagonal() {
        return diagonal;
    }

    /** The farthest that the pieces reach out of the solid, or its surface out of them. */
    public double of(List<Shape.Hull> pieces) {
        List<ConvexHull> hulls =
                pieces.stream().map(piece -> ConvexHull.of(piece.pointsM())).toList();
        List<List<HalfSpace>> sides = hulls.stream().map(HalfSpace::of).toList();
        double[] worst = {
            hulls.stream().mapToDouble(hull -> of(hull).distance).max().orElse(0)
        };
        mesh.surface().sample(SURFACE_SAMPLES, (point, triangle) -> {
            if (sides.stream().noneMatch(piece -> isWithin(piece, point, worst[0]))) {
                worst[0] = sides.stream()
                        .mapToDouble(piece -> piece.stream()
                                .mapToDouble(side -> side.heightOf(point))
                                .max()
                                .orElse(0))
                        .min()
                        .orElse(diagonal);
            }
        });
        return worst[0];
    }

    Stray of(ConvexHull piece) {
        List<HalfSpace> sides = HalfSpace.of(piece);
        Stray worst = new Stray(0, Vec3.ZERO, -1);
        for (List<Vec3> face : HalfSpace.faces(piece)) {
            worst = worstOn(face, worst);
        }
        for (Vec3 point : inGaps) {
            worst = isWithin(sides, point, 0) ? worse(worst, point) : worst;
        }
        return worst;
    }

    private static boolean isWithin(List<HalfSpace> sides, Vec3 point, double slack) {
        for (HalfSpace side : sides) {
            if (side.heightOf(point) > slack) {
                return false;
            }
        }
        return true;
    }

    /** Rows run from the shortest edge to the opposite corner, so that a long, thin face takes few points. */
    private Stray worstOn(List<Vec3> face, Stray soFar) {
        int first = IntStream.range(0, 3)
                .boxed()
                .min(Comparator.comparingDouble(
                        at -> face.get(at).minus(face.get((at + 1) % 3)).length()))
                .orElseThrow();
        Vec3 start = face.get(first);
        Vec3 edge = face.get((first + 1) % 3).minus(start);
        Vec3 rise = face.get((first + 2) % 3).minus(start);
        int rows = steps(rise.length());
        Stray worst = soFar;
        for (int row = 0; row < rows; row++) {
            double left = 1 - (double) row / rows;
            int columns = steps(edge.length() * left);
            for (int column = 0; column <= columns; column++) {
                worst = worse(worst, start.plus(rise.times(1 - left)).plus(edge.times(left * column / columns)));
            }
        }
        return worst;
    }

    /** Even, so that the middle of each edge is among the points. */
    private int steps(double length) {
        return 2 * (int) Math.max(1, Math.ceil(length / (2 * SPACING * diagonal)));
    }

    private Stray worse(Stray soFar, Vec3 point) {
        TriangleTree.Hit nearest = mesh.surface().nearest(point);
        return nearest.distance() > soFar.distance && !mesh.encloses(point)
                ? new Stray(nearest.distance(), point, nearest.triangle())
                : soFar;
    }
}
