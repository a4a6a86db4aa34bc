package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TetMesh;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cuts a solid out of the body-centred cubic lattice, whose tetrahedra are all alike and nearly regular. */
final class TetLattice {
    /** A tetrahedron is kept if it has a node this many cells deep, so none collapses when the others reach the surface. */
    private static final double CORE_DEPTH = 0.22;

    private static final int[][] AROUND = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

    private final SurfaceSamples surface;
    private final Vec3 center;
    private final double cell;
    private final Map<Site, Boolean> deep = new HashMap<>();
    private final Map<Site, Integer> nodes = new LinkedHashMap<>();
    private final IntStream.Builder tetrahedra = IntStream.builder();

    /** In half cells: the centres of cells are even on each axis, and their corners odd. */
    private record Site(int x, int y, int z) {
        /** Steps along an axis and along the two that follow it. */
        Site step(int axis, int along, int second, int third) {
            int[] to = {x, y, z};
            to[axis] += along;
            to[(axis + 1) % 3] += second;
            to[(axis + 2) % 3] += third;
            return new Site(to[0], to[1], to[2]);
        }
    }

    private TetLattice(SurfaceSamples surface, Vec3 center, double cell) {
        this.surface = surface;
        this.center = center;
        this.cell = cell;
    }

    /** The tetrahedra around the solid's core; empty if it is too thin for cells of this size. */
    static Optional<TetMesh> cut(SurfaceSamples surface, Bounds box, double cell) {
        TetLattice lattice = new TetLattice(surface, box.center(), cell);
        int[] reach = IntStream.range(0, 3)
                .map(axis -> (int) (box.size().get(axis) / (2 * cell)) + 1)
                .toArray();
        for (int x = -reach[0]; x <= reach[0]; x++) {
            for (int y = -reach[1]; y <= reach[1]; y++) {
                for (int z = -reach[2]; z <= reach[2]; z++) {
                    lattice.joinToNext(new Site(2 * x, 2 * y, 2 * z), box);
                }
            }
        }
        double[] points = lattice.nodes.keySet().stream()
                .map(lattice::position)
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        return points.length == 0
                ? Optional.empty()
                : Optional.of(new TetMesh(points, lattice.tetrahedra.build().toArray()));
    }

    /** Two neighbouring centres make a tetrahedron with each edge of the face between them. */
    private void joinToNext(Site from, Bounds box) {
        for (int axis = 0; axis < 3; axis++) {
            for (int side = 0; side < AROUND.length; side++) {
                int[] start = AROUND[side];
                int[] end = AROUND[(side + 1) % AROUND.length];
                List<Site> corners = List.of(
                        from,
                        from.step(axis, 2, 0, 0),
                        from.step(axis, 1, start[0], start[1]),
                        from.step(axis, 1, end[0], end[1]));
                if (corners.stream().anyMatch(corner -> isDeep(corner, box))) {
                    corners.forEach(corner -> tetrahedra.add(nodes.computeIfAbsent(corner, added -> nodes.size())));
                }
            }
        }
    }

    private boolean isDeep(Site site, Bounds box) {
        return deep.computeIfAbsent(
                site,
                asked -> box.contains(position(site))
                        && surface.at(position(site)).distance() < -CORE_DEPTH * cell);
    }

    private Vec3 position(Site site) {
        return center.plus(new Vec3(site.x(), site.y(), site.z()).times(cell / 2));
    }
}
