package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.io.IOException;
import java.io.Writer;
import java.util.function.UnaryOperator;

/** Appends meshes to Wavefront OBJ text, in single precision. */
public final class ObjWriter {
    private final Writer target;
    private long pointsWritten;

    public ObjWriter(Writer target) {
        this.target = target;
    }

    /** Writes the mesh with each point moved by {@code place}. */
    public void add(TriangleMesh mesh, UnaryOperator<Vec3> place) throws IOException {
        for (int index = 0; index < mesh.pointCount(); index++) {
            Vec3 point = place.apply(mesh.point(index));
            target.write("v " + (float) point.x() + " " + (float) point.y() + " " + (float) point.z() + "\n");
        }
        int[] corners = mesh.triangles();
        long first = pointsWritten + 1;
        for (int at = 0; at < corners.length; at += 3) {
            target.write("f " + (first + corners[at]) + " " + (first + corners[at + 1]) + " "
                    + (first + corners[at + 2]) + "\n");
        }
        pointsWritten += mesh.pointCount();
    }
}
