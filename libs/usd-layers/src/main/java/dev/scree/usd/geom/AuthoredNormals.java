package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import java.util.stream.IntStream;

/** Sets the normals that a mesh states against the way that its faces are wound. */
public final class AuthoredNormals {
    private AuthoredNormals() {}

    /** Whether most of them, by area, point to the back. False if there are none, or they do not fit the mesh. */
    public static boolean opposeFaces(Prim prim, MeshData mesh) {
        String name = prim.array("primvars:normals", 3) != null ? "primvars:normals" : "normals";
        Numeric authored = prim.array(name, 3);
        if (authored == null) {
            return false;
        }
        double[] normals = authored.doubles();
        Numeric indexed = prim.array(name + ":indices", 1);
        int[] slots = indexed != null
                ? indexed.ints()
                : IntStream.range(0, normals.length / 3).toArray();
        String interpolation =
                UsdValues.text(prim.propertyField(name, "interpolation")).orElse("vertex");
        Polygons polygons = mesh.polygons();
        double agreement = 0;
        for (int face = 0, first = 0; face < polygons.counts().length; first += polygons.counts()[face++]) {
            int end = first + polygons.counts()[face];
            Vec3 area = Vec3.ZERO;
            Vec3 stated = Vec3.ZERO;
            for (int corner = first; corner < end; corner++) {
                int slot =
                        switch (interpolation) {
                            case "constant" -> 0;
                            case "uniform" -> face;
                            case "faceVarying" -> corner;
                            default -> polygons.indices()[corner];
                        };
                if (slot >= slots.length || slots[slot] < 0 || slots[slot] >= normals.length / 3) {
                    return false;
                }
                stated = stated.plus(Vec3.from(normals, 3 * slots[slot]));
                area = area.plus(polygons.corner(corner).cross(polygons.corner(corner + 1 < end ? corner + 1 : first)));
            }
            agreement += area.dot(stated);
        }
        return (mesh.isLeftHanded() ? -agreement : agreement) < 0;
    }
}
