package dev.scree.checks.conformance;

import dev.scree.api.scene.TriangleMesh;
import java.util.stream.IntStream;

/** A closed mesh of an open cup that stands on z = 0. */
public final class CupMesh {
    private static final int SIDES = 16;

    private CupMesh() {}

    /** The bottom is as thick as the wall. */
    public static TriangleMesh of(double radiusM, double heightM, double wallM) {
        double[][] profile = {{radiusM, 0}, {radiusM, heightM}, {radiusM - wallM, heightM}, {radiusM - wallM, wallM}};
        int below = profile.length * SIDES;
        int inside = below + 1;
        float[] points = new float[3 * (inside + 1)];
        points[3 * inside + 2] = (float) wallM;
        IntStream.Builder triangles = IntStream.builder();
        for (int side = 0; side < SIDES; side++) {
            int next = (side + 1) % SIDES;
            for (int ring = 0; ring < profile.length; ring++) {
                int first = ring * SIDES;
                points[3 * (first + side)] = (float) (profile[ring][0] * Math.cos(2 * Math.PI * side / SIDES));
                points[3 * (first + side) + 1] = (float) (profile[ring][0] * Math.sin(2 * Math.PI * side / SIDES));
                points[3 * (first + side) + 2] = (float) profile[ring][1];
                boolean last = ring == profile.length - 1;
                triangles.add(first + side).add(first + next).add(last ? inside : first + SIDES + next);
                if (!last) {
                    triangles.add(first + side).add(first + SIDES + next).add(first + SIDES + side);
                }
            }
            triangles.add(below).add(next).add(side);
        }
        return new TriangleMesh(points, triangles.build().toArray());
    }
}
