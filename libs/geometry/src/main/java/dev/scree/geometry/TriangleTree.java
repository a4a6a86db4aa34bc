package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A tree of boxes over triangles, which finds the nearest one and those that a ray or a box meets. Immutable. */
public final class TriangleTree {
    private static final int LEAF = 4;
    private static final int CELLS = 1 << 10;

    private final double[] points;
    private final int[] corners;
    /** Triangles along a space-filling curve, so that each half of a run lies close together. */
    private final int[] order;
    /** The lowest and the highest corner of each node, numbered as in a heap. */
    private final double[] boxes;

    /** A triangle, and how far away it is. */
    public record Hit(int triangle, double distance) {}

    /** The best triangle so far. */
    private static final class Search {
        private int triangle = -1;
        private double distance = Double.POSITIVE_INFINITY;
    }

    public TriangleTree(TriangleMesh mesh) {
        this(Coordinates.toDoubles(mesh.points()), mesh.triangles());
    }

    /** It keeps both arrays, which must hold at least one triangle. */
    public TriangleTree(double[] points, int[] corners) {
        this.points = points;
        this.corners = corners;
        Bounds all = Bounds.of(points);
        order = IntStream.range(0, corners.length / 3)
                .mapToLong(triangle -> (placeOnCurve(middle(triangle), all) << Integer.SIZE) | triangle)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
        boxes = new double[6 * 4 * Integer.highestOneBit(Math.max(1, order.length / LEAF))];
        fit(1, 0, order.length);
    }

    public int size() {
        return order.length;
    }

    public Bounds bounds() {
        return box(1);
    }

    public Vec3 corner(int triangle, int which) {
        return Vec3.from(points, 3 * corners[3 * triangle + which]);
    }

    public Vec3 middle(int triangle) {
        return corner(triangle, 0)
                .plus(corner(triangle, 1))
                .plus(corner(triangle, 2))
                .times(1.0 / 3);
    }

    /** The outward normal, as long as twice the area. */
    public Vec3 doubleArea(int triangle) {
        Vec3 first = corner(triangle, 0);
        return corner(triangle, 1).minus(first).cross(corner(triangle, 2).minus(first));
    }

    public Hit nearest(Vec3 point) {
        Search search = new Search();
        nearest(1, 0, order.length, point, search);
        return new Hit(search.triangle, search.distance);
    }

    /** How far a ray goes until it meets a triangle from either side; infinite if it meets none. */
    public double reach(Vec3 from, Vec3 unit) {
        Search search = new Search();
        visit(1, 0, order.length, node -> meets(node, from, unit, search.distance), triangle -> {
            search.distance = Math.min(search.distance, crossing(triangle, from, unit));
        });
        return search.distance;
    }

    /** How many more times a ray leaves through a triangle than it enters. */
    public int exits(Vec3 from, Vec3 unit) {
        int[] count = {0};
        visit(1, 0, order.length, node -> meets(node, from, unit, Double.POSITIVE_INFINITY), triangle -> {
            if (Double.isFinite(crossing(triangle, from, unit))) {
                count[0] += doubleArea(triangle).dot(unit) > 0 ? 1 : -1;
            }
        });
        return count[0];
    }

    /** Visits each triangle that touches a box, and some that lie near it. */
    public void near(Bounds region, IntConsumer visitor) {
        visit(1, 0, order.length, node -> box(node).intersects(region), visitor);
    }

    /** About so many points, spread evenly over the area. Each comes with its triangle. */
    public void sample(int count, ObjIntConsumer<Vec3> visitor) {
        double share = IntStream.range(0, size())
                        .mapToDouble(triangle -> doubleArea(triangle).length())
                        .sum()
                / count;
        double due = share / 2;
        int made = 0;
        for (int triangle : order) {
            for (due -= doubleArea(triangle).length(); due < 0 && made < count; due += share) {
                // The plastic number's sequence fills a square evenly, and folding it fills the triangle.
                double u = (0.5 + ++made * 0.7548776662466927) % 1;
                double v = (0.5 + made * 0.5698402909980532) % 1;
                boolean folded = u + v > 1;
                Vec3 first = corner(triangle, 0);
                visitor.accept(
                        first.plus(corner(triangle, 1).minus(first).times(folded ? 1 - u : u))
                                .plus(corner(triangle, 2).minus(first).times(folded ? 1 - v : v)),
                        triangle);
            }
        }
    }

    private static long placeOnCurve(Vec3 point, Bounds all) {
        long place = 0;
        for (int axis = 0; axis < 3; axis++) {
            int cell = (int) ((CELLS - 1) * (point.get(axis) - all.min().get(axis)) / all.longestSide());
            for (int bit = 0; 1 << bit < CELLS; bit++) {
                place |= (long) ((cell >> bit) & 1) << (3 * bit + axis);
            }
        }
        return place;
    }

    private Bounds fit(int node, int from, int to) {
        int middle = (from + to) >>> 1;
        Bounds box = to - from > LEAF
                ? fit(2 * node, from, middle).union(fit(2 * node + 1, middle, to))
                : Bounds.of(IntStream.range(3 * from, 3 * to).mapToObj(at -> corner(order[at / 3], at % 3)));
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = box.min().get(axis);
            boxes[6 * node + 3 + axis] = box.max().get(axis);
        }
        return box;
    }

    private Bounds box(int node) {
        return new Bounds(Vec3.from(boxes, 6 * node), Vec3.from(boxes, 6 * node + 3));
    }

    private void visit(int node, int from, int to, IntPredicate enters, IntConsumer visitor) {
        if (!enters.test(node)) {
            return;
        }
        if (to - from > LEAF) {
            visit(2 * node, from, (from + to) >>> 1, enters, visitor);
            visit(2 * node + 1, (from + to) >>> 1, to, enters, visitor);
            return;
        }
        for (int at = from; at < to; at++) {
            visitor.accept(order[at]);
        }
    }

    private void nearest(int node, int from, int to, Vec3 point, Search search) {
        if (to - from <= LEAF) {
            for (int at = from; at < to; at++) {
                double distance = distance(order[at], point);
                if (distance < search.distance) {
                    search.distance = distance;
                    search.triangle = order[at];
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        double left = gap(2 * node, point);
        double right = gap(2 * node + 1, point);
        if (right < left && right < search.distance) {
            nearest(2 * node + 1, middle, to, point, search);
        }
        if (left < search.distance) {
            nearest(2 * node, from, middle, point, search);
        }
        if (right >= left && right < search.distance) {
            nearest(2 * node + 1, middle, to, point, search);
        }
    }

    private double gap(int node, Vec3 point) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double at = point.get(axis);
            double outside = Math.max(0, Math.max(boxes[6 * node + axis] - at, at - boxes[6 * node + 3 + axis]));
            squared += outside * outside;
        }
        return Math.sqrt(squared);
    }

    private boolean meets(int node, Vec3 from, Vec3 unit, double within) {
        double enter = 0;
        double leave = within;
        for (int axis = 0; axis < 3; axis++) {
            double low = (boxes[6 * node + axis] - from.get(axis)) / unit.get(axis);
            double high = (boxes[6 * node + 3 + axis] - from.get(axis)) / unit.get(axis);
            // A ray within a face of the box gives no number, and then this axis decides nothing.
            enter = Math.min(low, high) > enter ? Math.min(low, high) : enter;
            leave = Math.max(low, high) < leave ? Math.max(low, high) : leave;
        }
        return enter <= leave * (1 + 1e-12);
    }

    /** The distance along a ray to a triangle; infinite if it misses. */
    private double crossing(int triangle, Vec3 from, Vec3 unit) {
        Vec3 a = corner(triangle, 0).minus(from);
        Vec3 b = corner(triangle, 1).minus(from);
        Vec3 c = corner(triangle, 2).minus(from);
        double ab = a.cross(b).dot(unit);
        double bc = b.cross(c).dot(unit);
        double ca = c.cross(a).dot(unit);
        boolean through = (ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0);
        double distance = through ? a.dot(b.cross(c)) / (ab + bc + ca) : -1;
        return distance > 0 ? distance : Double.POSITIVE_INFINITY;
    }

    private double distance(int triangle, Vec3 point) {
        return toward(triangle, point).length();
    }

    /** The way from a point to the nearest point of a triangle. */
    public Vec3 toward(int triangle, Vec3 point) {
        Vec3 a = corner(triangle, 0).minus(point);
        Vec3 b = corner(triangle, 1).minus(point);
        Vec3 c = corner(triangle, 2).minus(point);
        Vec3 normal = b.minus(a).cross(c.minus(a));
        boolean overFace = a.cross(b).dot(normal) > 0
                && b.cross(c).dot(normal) > 0
                && c.cross(a).dot(normal) > 0;
        return overFace
                ? normal.times(a.dot(normal) / normal.dot(normal))
                : Segments.shorter(
                        Segments.nearestToOrigin(a, b),
                        Segments.shorter(Segments.nearestToOrigin(b, c), Segments.nearestToOrigin(c, a)));
    }
}
