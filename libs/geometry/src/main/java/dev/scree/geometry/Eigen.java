package dev.scree.geometry;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;

/**
 * The eigen-decomposition of a symmetric matrix.
 *
 * @param values the eigenvalues, in no particular order
 * @param axes turns X, Y and Z into their eigenvectors; the identity for a diagonal matrix
 */
public record Eigen(Vec3 values, Quat axes) {
    /** Jacobi's method converges quadratically, and needs about five. */
    private static final int MAX_SWEEPS = 32;
    /** An off-diagonal term this small beside its diagonal terms is rounding noise. */
    private static final double NEGLIGIBLE = 1e-15;

    static Eigen of(SymmetricMatrix m) {
        double[][] matrix = {{m.xx(), m.xy(), m.xz()}, {m.xy(), m.yy(), m.yz()}, {m.xz(), m.yz(), m.zz()}};
        double[][] vectors = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        boolean turned = true;
        for (int sweep = 0; turned && sweep < MAX_SWEEPS; sweep++) {
            turned = false;
            for (int p = 0; p < 3; p++) {
                turned |= annihilate(matrix, vectors, p, (p + 1) % 3);
            }
        }
        return new Eigen(
                new Vec3(matrix[0][0], matrix[1][1], matrix[2][2]),
                Quat.fromAxes(Vec3.from(vectors[0], 0), Vec3.from(vectors[1], 0), Vec3.from(vectors[2], 0)));
    }

    /** The unit eigenvector of value 0, 1 or 2. */
    public Vec3 vector(int index) {
        return axes.rotate(new Vec3(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0));
    }

    /** Applies the plane rotation that clears the term (p, q), unless it is clear already. */
    private static boolean annihilate(double[][] matrix, double[][] vectors, int p, int q) {
        double term = matrix[p][q];
        if (Math.abs(term) <= NEGLIGIBLE * (Math.abs(matrix[p][p]) + Math.abs(matrix[q][q]))) {
            return false;
        }
        double cotangent = (matrix[q][q] - matrix[p][p]) / (2 * term);
        double tangent = Math.copySign(1, cotangent) / (Math.abs(cotangent) + Math.sqrt(cotangent * cotangent + 1));
        double cos = 1 / Math.sqrt(tangent * tangent + 1);
        double sin = tangent * cos;
        int r = 3 - p - q;
        double withP = matrix[r][p];
        double withQ = matrix[r][q];
        matrix[p][p] -= tangent * term;
        matrix[q][q] += tangent * term;
        matrix[p][q] = 0;
        matrix[q][p] = 0;
        matrix[r][p] = cos * withP - sin * withQ;
        matrix[p][r] = matrix[r][p];
        matrix[r][q] = sin * withP + cos * withQ;
        matrix[q][r] = matrix[r][q];
        for (int i = 0; i < 3; i++) {
            double alongP = vectors[p][i];
            vectors[p][i] = cos * alongP - sin * vectors[q][i];
            vectors[q][i] = sin * alongP + cos * vectors[q][i];
        }
        return true;
    }
}
