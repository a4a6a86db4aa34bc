package dev.scree.geometry;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * How deep two convex solids overlap: the shortest move that parts them. It grows a polytope inside their Minkowski
 * difference, always through the face nearest the origin, until that face lies on the difference's surface.
 *
 * @param depth negative when they are apart, and then no more than the gap in size
 * @param axis the unit direction, from the first solid to the second, along which the depth is measured
 */
public record Penetration(double depth, Vec3 axis) {
    private static final int MOST_STEPS = 128;
    private static final double RELATIVE_TOLERANCE = 1e-6;

    /** The overlap of the solids' shadows on one axis. The true depth is never more. */
    public static double along(Convex first, Pose firstPose, Convex second, Pose secondPose, Vec3 axis) {
        return first.reach(firstPose, axis) + second.reach(secondPose, axis.times(-1));
    }

    /** Measures the overlap, trying a likely unit axis first. */
    public static Penetration of(Convex first, Pose firstPose, Convex second, Pose secondPose, Vec3 guess) {
        return deeperThan(0, first, firstPose, second, secondPose, guess);
    }

    /** Exact if the overlap is deeper than {@code shallow}. Otherwise the first axis found that shows it is not. */
    public static Penetration deeperThan(
            double shallow, Convex first, Pose firstPose, Convex second, Pose secondPose, Vec3 guess) {
        Search search = new Search(first, firstPose, second, secondPose);
        search.run(guess, shallow);
        return new Penetration(search.depth, search.axis);
    }

    private record Edge(Vec3 from, Vec3 to) {}

    private record Face(Vec3 a, Vec3 b, Vec3 c, Vec3 normal, double distance) {
        static Face of(Vec3 a, Vec3 b, Vec3 c) {
            Vec3 normal = b.minus(a).cross(c.minus(a)).normalized();
            return new Face(a, b, c, normal, normal.dot(a));
        }
    }

    private static final class Search {
        private final Convex first;
        private final Pose firstPose;
        private final Convex second;
        private final Pose secondPose;
        private final List<Face> faces = new ArrayList<>();
        private double depth = Double.POSITIVE_INFINITY;
        private Vec3 axis = Vec3.UNIT_Z;

        Search(Convex first, Pose firstPose, Convex second, Pose secondPose) {
            this.first = first;
            this.firstPose = firstPose;
            this.second = second;
            this.secondPose = secondPose;
        }

        void run(Vec3 guess, double shallow) {
            if (first.pointCount() == 1 && second.pointCount() == 1) {
                Vec3 between = secondPose
                        .transform(Vec3.from(second.points(), 0))
                        .minus(firstPose.transform(Vec3.from(first.points(), 0)));
                probe(between.length() > 0 ? between.normalized() : guess);
                return;
            }
            Vec3 front = probe(guess);
            if (depth <= shallow) {
                return;
            }
            Vec3 back = probe(guess.times(-1));
            double tolerance = RELATIVE_TOLERANCE * front.minus(back).length();
            startWithTetrahedron(front, back);
            for (int step = 0; step < MOST_STEPS && depth > shallow && !faces.isEmpty(); step++) {
                Face nearest = nearestFace();
                Vec3 beyond = probe(nearest.normal());
                if (depth - nearest.distance() <= tolerance) {
                    return;
                }
                growTo(beyond);
            }
        }

        private Face nearestFace() {
            Face nearest = faces.get(0);
            for (Face face : faces) {
                if (face.distance() < nearest.distance()) {
                    nearest = face;
                }
            }
            return nearest;
        }

        /** The difference's farthest point along a direction. Each probe may lower the depth. */
        private Vec3 probe(Vec3 direction) {
            Vec3 point = farthest(first, firstPose, direction).minus(farthest(second, secondPose, direction.times(-1)));
            if (point.dot(direction) < depth) {
                depth = point.dot(direction);
                axis = direction;
            }
            return point;
        }

        private static Vec3 farthest(Convex solid, Pose pose, Vec3 direction) {
            return pose.transform(solid.support(pose.rotation().inverse().rotate(direction)));
        }

        private void startWithTetrahedron(Vec3 a, Vec3 b) {
            Vec3 line = b.minus(a).normalized();
            Vec3 c = farthestOff(
                    a,
                    line.cross(Math.abs(line.x()) < 0.5 ? Vec3.UNIT_X : Vec3.UNIT_Y)
                            .normalized());
            Vec3 normal = line.cross(c.minus(a)).normalized();
            Vec3 apex = farthestOff(a, normal);
            boolean apexInFront = apex.minus(a).dot(normal) > 0;
            Vec3 left = apexInFront ? c : b;
            Vec3 right = apexInFront ? b : c;
            add(Face.of(a, left, right));
            add(Face.of(left, a, apex));
            add(Face.of(right, left, apex));
            add(Face.of(a, right, apex));
        }

        /** Of the two extreme points along a direction, the one farther from the plane through the anchor. */
        private Vec3 farthestOff(Vec3 anchor, Vec3 direction) {
            Vec3 ahead = probe(direction);
            Vec3 behind = probe(direction.times(-1));
            return ahead.minus(anchor).dot(direction) >= anchor.minus(behind).dot(direction) ? ahead : behind;
        }

        /** Replaces the faces that the point sees with a fan from their rim. */
        private void growTo(Vec3 point) {
            List<Edge> rim = new ArrayList<>();
            for (Iterator<Face> all = faces.iterator(); all.hasNext(); ) {
                Face face = all.next();
                if (face.normal().dot(point) - face.distance()
                        > 1e-12 * point.minus(face.a()).length()) {
                    all.remove();
                    toggle(rim, face.a(), face.b());
                    toggle(rim, face.b(), face.c());
                    toggle(rim, face.c(), face.a());
                }
            }
            rim.forEach(edge -> add(Face.of(edge.from(), edge.to(), point)));
        }

        @SuppressWarnings(
                "ReferenceEquality") // Faces share their corners, and comparing values costs several times more.
        private static void toggle(List<Edge> rim, Vec3 from, Vec3 to) {
            for (int index = 0; index < rim.size(); index++) {
                if (rim.get(index).from() == to && rim.get(index).to() == from) {
                    rim.remove(index);
                    return;
                }
            }
            rim.add(new Edge(from, to));
        }

        private void add(Face face) {
            if (face.normal().isFinite()) {
                faces.add(face);
            }
        }
    }
}
