package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Surfaces in 3D: closed meshes of triangles. No vector leaves its method, so the compiler keeps them in registers. */
final class Shells extends SurfaceGeometry {
    /** Each triangle's outward unit normal. */
    private final double[] normals;
    /** Four offsets for each hinge: its edge as the first triangle runs, then each triangle's other corner. */
    private final int[] wings;

    Shells(Nodes nodes) {
        super(nodes, 3);
        normals = new double[3 * measures.length];
        wings = new int[4 * angles.length];
        for (int hinge = 0; hinge < angles.length; hinge++) {
            int one = 3 * hinges[2 * hinge];
            int other = 3 * hinges[2 * hinge + 1];
            int tip = unshared(one, other);
            wings[4 * hinge] = corners[one + (tip + 1) % 3];
            wings[4 * hinge + 1] = corners[one + (tip + 2) % 3];
            wings[4 * hinge + 2] = corners[one + tip];
            wings[4 * hinge + 3] = corners[other + unshared(other, one)];
        }
    }

    private int unshared(int one, int other) {
        int[] alone = IntStream.range(0, 3)
                .filter(corner ->
                        Arrays.stream(corners, other, other + 3).noneMatch(node -> node == corners[one + corner]))
                .toArray();
        if (alone.length != 1) {
            throw new IllegalArgumentException("the triangles of a hinge must share one edge");
        }
        return alone[0];
    }

    @Override
    void survey() {
        Arrays.fill(contents, 0);
        for (int triangle = 0; triangle < measures.length; triangle++) {
            surveyTriangle(triangle);
        }
        for (int hinge = 0; hinge < angles.length; hinge++) {
            surveyHinge(hinge);
        }
    }

    private void surveyTriangle(int triangle) {
        int a = corners[3 * triangle];
        int body = bodyOfElement[triangle];
        Vec3 twiceArea = between(a, corners[3 * triangle + 1]).cross(between(a, corners[3 * triangle + 2]));
        double length = twiceArea.length();
        measures[triangle] = length / 2;
        Nodes.put(normals, triangle, twiceArea.times(1 / length));
        contents[body] += between(3 * nodes.first(body), a).dot(twiceArea) / 6;
    }

    private void surveyHinge(int hinge) {
        Vec3 one = normal(hinges[2 * hinge]);
        Vec3 other = normal(hinges[2 * hinge + 1]);
        Vec3 edge = between(wings[4 * hinge], wings[4 * hinge + 1]);
        angles[hinge] = Arctangent.of(one.cross(other).dot(edge), one.dot(other) * edge.length());
    }

    /** The edge's length over the distance between the triangles' centroids, which is a third of that between their tips. */
    @Override
    double weight(int hinge) {
        return 3
                * between(wings[4 * hinge], wings[4 * hinge + 1]).length()
                / between(wings[4 * hinge + 2], wings[4 * hinge + 3]).length();
    }

    @Override
    void addForces(double[] byMeasure, double[] byContent, double[] byAngle) {
        for (int triangle = 0; triangle < measures.length; triangle++) {
            pushTriangle(triangle, byMeasure[triangle], byContent[bodyOfElement[triangle]]);
        }
        for (int hinge = 0; hinge < angles.length; hinge++) {
            pushWing(hinge, 0, byAngle[hinge]);
            pushWing(hinge, 1, byAngle[hinge]);
        }
    }

    private void pushTriangle(int triangle, double byArea, double byVolume) {
        Vec3 normal = normal(triangle);
        Vec3 pressure = normal.times(-byVolume * measures[triangle] / 3);
        for (int corner = 0; corner < 3; corner++) {
            Vec3 across = between(corners[3 * triangle + (corner + 1) % 3], corners[3 * triangle + (corner + 2) % 3]);
            push(
                    corners[3 * triangle + corner],
                    pressure.plus(normal.cross(across).times(-byArea / 2)),
                    1);
        }
    }

    /** Pushes one triangle's tip along its normal, and the edge's ends back as a lever would. */
    private void pushWing(int hinge, int side, double moment) {
        int start = wings[4 * hinge];
        int end = wings[4 * hinge + 1];
        int tip = wings[4 * hinge + 2 + side];
        int triangle = hinges[2 * hinge + side];
        Vec3 edge = between(start, end);
        double square = edge.dot(edge);
        double foot = between(start, tip).dot(edge) / square;
        double force = moment * Math.sqrt(square) / (2 * measures[triangle]);
        Vec3 normal = normal(triangle);
        push(tip, normal, force);
        push(start, normal, force * (foot - 1));
        push(end, normal, -force * foot);
    }

    private void push(int offset, Vec3 direction, double size) {
        Nodes.add(nodes.forces, offset, size * direction.x(), size * direction.y(), size * direction.z());
    }

    private Vec3 normal(int triangle) {
        return Vec3.from(normals, 3 * triangle);
    }

    private Vec3 between(int from, int to) {
        return Vec3.from(nodes.positions, to).minus(Vec3.from(nodes.positions, from));
    }
}
