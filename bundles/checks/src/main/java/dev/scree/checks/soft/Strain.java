package dev.scree.checks.soft;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TetMesh;
import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;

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
            Matrix3d gradient = edges(rest, tetrahedron, nodes)
                    .mul(edges(rest, tetrahedron, restNodes).invert());
            double swelling = gradient.determinant();
            total += weight;
            volume += weight * swelling;
            vertical += weight * gradient.getRow(2, new Vector3d()).length();
            squares += weight * squaredStrain(gradient);
            insideOut += swelling > 0 ? 0 : 1;
        }
        return new Strain(1 - vertical / total, 1 - volume / total, Math.sqrt(squares / total), insideOut);
    }

    /** The edges from a tetrahedron's first corner, as columns. */
    private static Matrix3d edges(TetMesh mesh, int tetrahedron, double[] nodes) {
        Vec3 origin = Vec3.from(nodes, 3 * mesh.corner(tetrahedron, 0));
        Matrix3d edges = new Matrix3d();
        for (int column = 0; column < 3; column++) {
            Vec3 edge =
                    Vec3.from(nodes, 3 * mesh.corner(tetrahedron, column + 1)).minus(origin);
            edges.setColumn(column, edge.x(), edge.y(), edge.z());
        }
        return edges;
    }

    /** The squared norm of Green's strain, (Fᵀ F - I) / 2, for the deformation gradient F. */
    private static double squaredStrain(Matrix3d gradient) {
        Matrix3d strain = gradient.transpose(new Matrix3d())
                .mul(gradient)
                .sub(new Matrix3d())
                .scale(0.5);
        return Arrays.stream(strain.get(new double[9])).map(term -> term * term).sum();
    }
}
