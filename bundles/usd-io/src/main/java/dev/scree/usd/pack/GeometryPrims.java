package dev.scree.usd.pack;

import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.ConvexHull;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.ValueType;
import java.util.Arrays;

/** Meshes, colliders and the ground. */
final class GeometryPrims {
    static final String COLLIDER = "Collider";

    static final String COLLISION_API = "PhysicsCollisionAPI";
    static final Color GROUND_COLOR = new Color(0.3, 0.3, 0.3);

    private GeometryPrims() {}

    static PrimSpec mesh(String name, float[] points, int[] triangles) {
        int[] counts = new int[triangles.length / 3];
        Arrays.fill(counts, 3);
        return new PrimSpec(name, Specifier.DEF, "Mesh")
                .add(extent(points))
                .add(PropertySpec.attribute("faceVertexCounts", "int[]", Numeric.of(ValueType.INT, true, counts)))
                .add(PropertySpec.attribute("faceVertexIndices", "int[]", Numeric.of(ValueType.INT, true, triangles)))
                .add(PropertySpec.attribute("points", "point3f[]", Numeric.of(ValueType.FLOAT3, true, points)))
                .add(Specs.token("subdivisionScheme", "none"));
    }

    static PrimSpec collider(Shape shape) {
        PrimSpec collider;
        if (shape instanceof Shape.Sphere sphere) {
            collider = Specs.applying(new PrimSpec(COLLIDER, Specifier.DEF, "Sphere"), COLLISION_API, Specs.BINDING_API)
                    .add(cubeExtent(sphere.radiusM()))
                    .add(PropertySpec.attribute("radius", "double", sphere.radiusM()));
        } else if (shape instanceof Shape.Hull points) {
            ConvexHull hull = ConvexHull.of(points.pointsM());
            collider = Specs.applying(
                            mesh(COLLIDER, Specs.floats(hull.points()), hull.triangles()),
                            COLLISION_API,
                            "PhysicsMeshCollisionAPI",
                            Specs.BINDING_API)
                    .add(Specs.token("physics:approximation", "convexHull"));
        } else {
            throw new IllegalArgumentException("a grain's collider must be a hull or a sphere, was " + shape);
        }
        return collider.add(Specs.token("purpose", "guide"));
    }

    static PrimSpec ground(Body ground) {
        Collider collider = ground.colliders().get(0);
        if (ground.colliders().size() > 1 || !(collider.shape() instanceof Shape.Box box)) {
            throw new IllegalArgumentException("a pack's ground must be one box");
        }
        PrimSpec cube = Specs.applying(new PrimSpec("Ground", Specifier.DEF, "Cube"), COLLISION_API, Specs.BINDING_API)
                .add(cubeExtent(0.5))
                .add(PropertySpec.attribute("size", "double", 1.0))
                .add(Specs.displayColor(GROUND_COLOR))
                .add(MaterialPrims.lookBinding(MaterialPrims.GROUND))
                .add(MaterialPrims.physicsBinding(MaterialPrims.GROUND));
        return Specs.placed(
                cube, ground.pose().times(collider.pose()), box.halfExtentsM().times(2));
    }

    static PropertySpec cubeExtent(double half) {
        return extent(Specs.floats(-half, -half, -half, half, half, half));
    }

    static PropertySpec extent(float[] points) {
        float[] corners = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            float least = points[axis];
            float most = least;
            for (int i = axis; i < points.length; i += 3) {
                if (points[i] < least) {
                    least = points[i];
                } else if (points[i] > most) {
                    most = points[i];
                }
            }
            corners[axis] = least;
            corners[3 + axis] = most;
        }
        return PropertySpec.attribute("extent", "float3[]", Numeric.of(ValueType.FLOAT3, true, corners));
    }
}
