package dev.scree.soft.output;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.geometry.Coordinates;
import dev.scree.particles.PeriodicBox;
import dev.scree.soft.body.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A body as it is shown: whole, with its middle inside a periodic box.
 *
 * @param firstNode the number of its first node in the packing
 */
record ShownBody(int index, SoftBody body, int firstNode, List<Vec3> points) {
    /** Muted, and far enough apart to tell neighbours by. */
    private static final int[] COLORS = {0x3E7CB1, 0xE08E45, 0x5B9E6F, 0xC8553D, 0x8B6BB1, 0xC9A227, 0x3FA7A3, 0xC76B98
    };

    static List<ShownBody> all(Packing packing) {
        PeriodicBox space = packing.box().periodic()
                ? new PeriodicBox(Vec3.ZERO, packing.box().cornerM())
                : PeriodicBox.OPEN;
        List<ShownBody> all = new ArrayList<>();
        int first = 0;
        for (SoftBody body : packing.bodies()) {
            int count = body.shape().nodes().size();
            List<Vec3> points = IntStream.range(first, first + count)
                    .mapToObj(packing::position)
                    .toList();
            Vec3 middle = points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / count);
            Vec3 shift = new Vec3(space.wrap(0, middle.x()), space.wrap(1, middle.y()), space.wrap(2, middle.z()))
                    .minus(middle);
            all.add(new ShownBody(
                    all.size(), body, first, points.stream().map(shift::plus).toList()));
            first += count;
        }
        return all;
    }

    static float[] coordinates(List<ShownBody> bodies) {
        return Coordinates.toFloats(Layouts.flat(
                bodies.stream().flatMap(body -> body.points().stream()).toList()));
    }

    /** The surfaces in 3D, and the insides in 2D. */
    static int[] triangles(List<ShownBody> bodies, SoftBox box) {
        return indices(bodies, box.dimensions() == 3 ? BodyMesh::elements : ShownBody::fan);
    }

    /** Fills an outline with triangles from its first node. */
    private static List<Integer> fan(BodyMesh mesh) {
        List<Integer> segments = mesh.elements();
        List<Integer> triangles = new ArrayList<>();
        for (int end = 0; end < segments.size(); end += 2) {
            if (!segments.subList(end, end + 2).contains(segments.get(0))) {
                Collections.addAll(triangles, segments.get(0), segments.get(end), segments.get(end + 1));
            }
        }
        return triangles;
    }

    /** The nodes that each mesh lists, by their numbers in the packing. */
    static int[] indices(List<ShownBody> bodies, Function<BodyMesh, List<Integer>> listed) {
        return bodies.stream()
                .flatMapToInt(placed ->
                        listed.apply(placed.body().mesh()).stream().mapToInt(node -> placed.firstNode() + node))
                .toArray();
    }

    /** The corners of a box; the bits of a corner's number say on which axes it is at the far side. */
    static List<Vec3> corners(SoftBox box) {
        Vec3 far = box.cornerM();
        return IntStream.range(0, 1 << box.dimensions())
                .mapToObj(bits -> new Vec3((bits & 1) * far.x(), ((bits >> 1) & 1) * far.y(), (bits >> 2) * far.z()))
                .toList();
    }

    /** Pairs of {@link #corners}. */
    static int[] boxEdges(SoftBox box) {
        return IntStream.range(0, 1 << box.dimensions())
                .flatMap(corner -> IntStream.range(0, box.dimensions())
                        .map(axis -> corner | (1 << axis))
                        .filter(other -> other != corner)
                        .flatMap(other -> IntStream.of(corner, other)))
                .toArray();
    }

    double radius(int node) {
        return body.shape().nodes().get(node).radiusM();
    }

    DoubleStream radii() {
        return IntStream.range(0, points.size()).mapToDouble(this::radius);
    }

    /** As 0xRRGGBB. */
    int color() {
        return COLORS[index % COLORS.length];
    }
}
