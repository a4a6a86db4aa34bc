package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a mesh's solid that lies in some convex region.
 *
 * @param skin the mesh's surface within the region
 * @param inner the region's corners that lie within the solid
 * @param hull around both
 */
record MeshPiece(ShapeProbe mesh, List<Patch> skin, List<Vec3> inner, ConvexHull hull) {
    /** Points this near a plane, over the mesh's diagonal, lie in it. */
    private static final double FLUSH = 1e-4;
    /** An open mesh may be a mere sheet, and is given this thickness, over its diagonal. */
    private static final double SHEET = 0.002;

    /** A convex part of one triangle, and that triangle's outward side. */
    record Patch(List<Vec3> corners, HalfSpace plane) {}

    static Optional<MeshPiece> whole(ShapeProbe mesh) {
        List<Patch> skin = new ArrayList<>();
        mesh.surface().near(mesh.surface().bounds(), triangle -> patch(mesh, triangle, List.of())
                .ifPresent(skin::add));
        return of(mesh, skin, List.of());
    }

    /** Empty if the region holds nothing of the solid. */
    static Optional<MeshPiece> within(ShapeProbe mesh, ConvexHull region) {
        List<HalfSpace> sides = HalfSpace.of(region);
        double[] corners = region.points();
        List<Patch> skin = new ArrayList<>();
        mesh.surface().near(Bounds.of(corners), triangle -> patch(mesh, triangle, sides)
                .ifPresent(skin::add));
        return of(
                mesh,
                skin,
                IntStream.range(0, region.pointCount())
                        .mapToObj(index -> Vec3.from(corners, 3 * index))
                        .filter(mesh::encloses)
                        .toList());
    }

    /** The parts on either side of a plane that hold anything. */
    List<MeshPiece> cut(HalfSpace plane) {
        return Stream.of(plane, plane.opposite())
                .flatMap(side -> behind(side).stream())
                .toList();
    }

    /** The planes of those faces that the hull reaches beyond, each once; no more than one past the limit. */
    List<HalfSpace> hollowSides(int limit) {
        Convex convex = Convex.of(hull.toShape());
        double flush = flush(mesh);
        List<HalfSpace> sides = new ArrayList<>();
        for (int at = 0; at < skin.size() && sides.size() <= limit; at++) {
            Patch patch = skin.get(at);
            if (sides.stream()
                            .noneMatch(
                                    side -> liesIn(side, patch) && side.normal().dot(patch.plane.normal()) > 0)
                    && patch.plane.heightOf(convex.support(patch.plane.normal())) > 2 * flush) {
                sides.add(patch.plane);
            }
        }
        return sides;
    }

    private boolean liesIn(HalfSpace plane, Patch patch) {
        double flush = flush(mesh);
        return patch.corners.stream().allMatch(corner -> Math.abs(plane.heightOf(corner)) <= flush);
    }

    /** A face in the plane goes with the solid behind it, and one that only touches the plane stays on its own side. */
    private Optional<MeshPiece> behind(HalfSpace side) {
        double flush = flush(mesh);
        List<Patch> kept = new ArrayList<>();
        for (Patch patch : skin) {
            if (patch.corners.stream().anyMatch(corner -> side.heightOf(corner) < -flush)) {
                kept.add(new Patch(side.clip(patch.corners), patch.plane));
            } else if (liesIn(side, patch) && patch.plane.normal().dot(side.normal()) > 0.5) {
                kept.add(patch);
            }
        }
        Stream<Vec3> onPlane = HalfSpace.faces(hull).stream()
                .flatMap(face -> side.clip(face).stream())
                .filter(corner -> side.heightOf(corner) >= -flush)
                .distinct()
                .filter(corner -> mesh.encloses(corner.minus(side.normal().times(2 * flush))));
        return of(
                mesh,
                kept,
                Stream.concat(inner.stream().filter(corner -> side.heightOf(corner) < -flush), onPlane)
                        .toList());
    }

    private static Optional<Patch> patch(ShapeProbe mesh, int triangle, List<HalfSpace> sides) {
        TriangleTree surface = mesh.surface();
        List<Vec3> corners =
                List.of(surface.corner(triangle, 0), surface.corner(triangle, 1), surface.corner(triangle, 2));
        HalfSpace plane =
                HalfSpace.through(corners.get(0), surface.doubleArea(triangle).normalized());
        for (int side = 0; side < sides.size() && !corners.isEmpty(); side++) {
            corners = sides.get(side).clip(corners);
        }
        return corners.isEmpty() || !plane.normal().isFinite()
                ? Optional.empty()
                : Optional.of(new Patch(corners, plane));
    }

    private static Optional<MeshPiece> of(ShapeProbe mesh, List<Patch> skin, List<Vec3> inner) {
        double sheet = SHEET / FLUSH * flush(mesh);
        Stream<Vec3> outer = skin.stream()
                .flatMap(patch -> mesh.isClosed()
                        ? patch.corners.stream()
                        : patch.corners.stream()
                                .flatMap(corner -> Stream.of(
                                        corner,
                                        corner.minus(patch.plane.normal().times(sheet)))));
        double[] points = Stream.concat(outer, inner.stream())
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        try {
            ConvexHull hull = ConvexHull.of(new Shape.Hull(points).pointsM());
            return PrincipalExtents.of(hull.points()).z() > flush(mesh)
                    ? Optional.of(new MeshPiece(mesh, skin, inner, hull))
                    : Optional.empty();
        } catch (IllegalArgumentException flat) {
            return Optional.empty();
        }
    }

    private static double flush(ShapeProbe mesh) {
        return FLUSH * mesh.surface().bounds().size().length();
    }
}
