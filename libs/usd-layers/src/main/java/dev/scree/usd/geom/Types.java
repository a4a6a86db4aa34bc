package dev.scree.usd.geom;

import dev.scree.usd.stage.Prim;
import java.util.Set;

/** Where prim types stand in OpenUSD's tree of schemas. */
public final class Types {
    private static final Set<String> GEOMETRY = Set.of(
            "Mesh",
            "Cube",
            "Sphere",
            "Capsule",
            "Cylinder",
            "Cone",
            "Plane",
            "Capsule_1",
            "Cylinder_1",
            "Points",
            "BasisCurves",
            "NurbsCurves",
            "HermiteCurves",
            "NurbsPatch",
            "TetMesh",
            "Volume");
    private static final Set<String> OTHER_MOVABLE = Set.of(
            "Xform",
            "PointInstancer",
            "Camera",
            "SkelRoot",
            "Skeleton",
            "SpatialAudio",
            "GenerativeProcedural",
            "DomeLight_1");

    private Types() {}

    /** Whether it is a Gprim. */
    public static boolean isGeometry(Prim prim) {
        return GEOMETRY.contains(prim.typeName());
    }

    /** Whether its transform counts. That of a Scope or of a prim without a type does not. */
    public static boolean isXformable(Prim prim) {
        return OTHER_MOVABLE.contains(prim.typeName())
                || isGeometry(prim)
                || prim.typeName().endsWith("Light");
    }
}
