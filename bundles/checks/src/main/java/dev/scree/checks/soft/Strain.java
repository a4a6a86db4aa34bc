package dev.scree.checks.soft;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TetMesh;
import java.util.Arrays;

/**
 * How a solid is deformed, as means over its volume. Turning it changes nothing but which way is up.
 *
 * @param squash the share by which it is shortened vertically
 * @param volumeLoss the share of its volume that is gone
 * @param distortion the root mean square of the whole strain, which bending and shear raise too
 * @param insideOut the tetrahedra that have no positive volume
 */
record Strain(double squash, double volumeLoss, double distortion, int insideOut) {
    static final Strain NONE = new Strain(0, 0, 0, 0);

    static Strain of(TetMesh rest, double[] nodes) {
        double[] restNodes = rest.nodes();
        double total = 0;
        double volume = 0;
        double vertical = 0;
        double squares = 0;
        int insideOut = 0;
        for (int tetrahedron = 0; tetrahedron < rest.tetrahedronCount(); tetrahedron++) {
            double weight = rest.volume(tetrahedron);
            Vec3[] rows = gradient(edges(rest, tetrahedron, restNodes), edges(rest, tetrahedron, nodes), 6 * weight);
            double swelling = rows[0].cross(rows[1]).dot(rows[2]);
            total += weight;
            volume += weight * swelling;
            vertical += weight * rows[2].length();
            squares += weight * squaredStrain(rows);
            insideOut += swelling > 0 ? 0 : 1;
        }
        return new Strain(1 - vertical / total, 1 - volume / total, Math.sqrt(squares / total), insideOut);
    }

    private static Vec3[] edges(TetMesh mesh, int tetrahedron, double[] nodes) {
        Vec3 origin = Vec3.from(nodes, 3 * mesh.corner(tetrahedron, 0));
        Vec3[] edges = new Vec3[3];
        Arrays.setAll(edges, edge -> Vec3.from(nodes, 3 * mesh.corner(tetrahedron, edge + 1))
                .minus(origin));
        return edges;
    }

    /** The rows of the matrix F that takes the edges at rest to the present ones. */
    private static Vec3[] gradient(Vec3[] rest, Vec3[] now, double restDeterminant) {
        Vec3[] rows = {Vec3.ZERO, Vec3.ZERO, Vec3.ZERO};
        for (int edge = 0; edge < 3; edge++) {
            Vec3 dual = rest[(edge + 1) % 3].cross(rest[(edge + 2) % 3]).times(1 / restDeterminant);
            for (int axis = 0; axis < 3; axis++) {
                rows[axis] = rows[axis].plus(dual.times(now[edge].get(axis)));
            }
        }
        return rows;
    }

    /** The squared norm of (F Fᵀ - I) / 2, which is that of Green's strain. */
    private static double squaredStrain(Vec3[] rows) {
        double sum = 0;
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                double strain = (rows[row].dot(rows[column]) - (row == column ? 1 : 0)) / 2;
                sum += strain * strain;
            }
        }
        return sum;
    }
}
