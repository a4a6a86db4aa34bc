package dev.scree.checks.simulate;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.TetMesh;
import java.util.ArrayList;
import java.util.List;

/** Finds the centres of mass of deformable bodies from their nodes. */
final class NodeCenters {
    private NodeCenters() {}

    /** Each tetrahedron keeps the mass that it had at rest. */
    static List<Vec3> of(List<DeformableBody> bodies, double[] nodesM) {
        List<Vec3> centers = new ArrayList<>();
        int firstNode = 0;
        for (DeformableBody body : bodies) {
            TetMesh mesh = body.mesh();
            Vec3 moment = Vec3.ZERO;
            for (int tetrahedron = 0; tetrahedron < mesh.tetrahedronCount(); tetrahedron++) {
                double share = mesh.volume(tetrahedron) / 4;
                for (int corner = 0; corner < 4; corner++) {
                    moment = moment.plus(Vec3.from(nodesM, 3 * (firstNode + mesh.corner(tetrahedron, corner)))
                            .times(share));
                }
            }
            centers.add(moment.times(1 / mesh.volume()));
            firstNode += mesh.nodeCount();
        }
        return centers;
    }
}
