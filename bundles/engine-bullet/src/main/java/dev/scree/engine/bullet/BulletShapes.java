package dev.scree.engine.bullet;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.BodySize;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.bullet.BulletCollision.btBoxShape;
import org.bytedeco.bullet.BulletCollision.btBvhTriangleMeshShape;
import org.bytedeco.bullet.BulletCollision.btCapsuleShapeZ;
import org.bytedeco.bullet.BulletCollision.btCollisionShape;
import org.bytedeco.bullet.BulletCollision.btCompoundShape;
import org.bytedeco.bullet.BulletCollision.btConeShapeZ;
import org.bytedeco.bullet.BulletCollision.btConvexHullShape;
import org.bytedeco.bullet.BulletCollision.btCylinderShapeZ;
import org.bytedeco.bullet.BulletCollision.btEmptyShape;
import org.bytedeco.bullet.BulletCollision.btSphereShape;
import org.bytedeco.bullet.BulletCollision.btStaticPlaneShape;
import org.bytedeco.bullet.BulletCollision.btTriangleIndexVertexArray;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;

/** Makes Bullet's shapes. A collider's rest offset grows its shape, since Bullet has no such setting. */
final class BulletShapes {
    /** Bullet's own bound on the margin that lies inside a box or a cylinder, as a share of its thickness. */
    private static final double WIDEST_INNER_MARGIN = 0.05;
    /** A negative rest offset leaves at least this share of a length. */
    private static final double LEAST_LEFT = 0.1;
    /** The most triangles that Bullet's compressed tree can number. */
    private static final int MOST_COMPRESSED_TRIANGLES = 1 << 21;

    private final Releases releases;
    private final BulletVectors values;
    private final BulletSettings settings;
    private final Collection<String> substitutions;

    BulletShapes(Releases releases, BulletVectors values, BulletSettings settings, Collection<String> substitutions) {
        this.releases = releases;
        this.values = values;
        this.settings = settings;
        this.substitutions = substitutions;
    }

    /** The colliders of a dynamic body as one shape, in the frame that lies at {@code frame} within the body's. */
    btCollisionShape joined(List<Collider> colliders, Pose frame) {
        if (colliders.isEmpty()) {
            return own(new btEmptyShape());
        }
        Pose back = frame.inverse();
        if (colliders.size() == 1) {
            Collider only = colliders.get(0);
            Pose pose = back.times(only.pose());
            if (only.shape() instanceof Shape.Hull hull) {
                return hull(only, hull, pose);
            }
            if (isUnmoved(only.shape(), pose)) {
                return of(only);
            }
        }
        btCompoundShape compound = new btCompoundShape();
        for (Collider collider : colliders) {
            if (collider.shape() instanceof Shape.Mesh) {
                compound.close();
                throw new EngineException(
                        EngineException.Kind.REFUSED,
                        "Bullet needs convex pieces in place of the moving mesh " + collider.path());
            }
            btCollisionShape child = of(collider);
            compound.addChildShape(values.transform(back.times(collider.pose())), child);
        }
        return own(compound);
    }

    /** In the collider's own frame. */
    btCollisionShape of(Collider collider) {
        Shape shape = collider.shape();
        double rest = collider.restOffsetM().orElse(0);
        if (shape instanceof Shape.Sphere sphere) {
            return own(new btSphereShape(grown(sphere.radiusM(), rest)));
        }
        if (shape instanceof Shape.Box box) {
            return withInnerMargin(new btBoxShape(values.vector(grown(box.halfExtentsM(), rest))), shape);
        }
        if (shape instanceof Shape.Capsule capsule) {
            return own(new btCapsuleShapeZ(grown(capsule.radiusM(), rest), 2 * capsule.halfHeightM()));
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            Vec3 half = new Vec3(cylinder.radiusM(), cylinder.radiusM(), cylinder.halfHeightM());
            return withInnerMargin(new btCylinderShapeZ(values.vector(grown(half, rest))), shape);
        }
        if (shape instanceof Shape.Cone cone) {
            return withSkin(new btConeShapeZ(cone.radiusM(), 2 * cone.halfHeightM()), collider, margin(shape));
        }
        if (shape instanceof Shape.Hull hull) {
            return hull(collider, hull, Pose.IDENTITY);
        }
        if (shape instanceof Shape.Mesh mesh) {
            return withSkin(mesh(mesh.triangles(), releases), collider, 0);
        }
        return own(new btStaticPlaneShape(values.vector(Vec3.UNIT_Z), rest));
    }

    private btCollisionShape hull(Collider collider, Shape.Hull hull, Pose pose) {
        double[] points = new double[3 * hull.pointCount()];
        for (int point = 0; point < hull.pointCount(); point++) {
            StateArrays.put(points, point, pose.transform(hull.point(point)));
        }
        btConvexHullShape made =
                withSkin(new btConvexHullShape(points, hull.pointCount(), 3 * Double.BYTES), collider, margin(hull));
        made.recalcLocalAabb();
        return made;
    }

    static btCollisionShape mesh(TriangleMesh mesh, Releases releases) {
        float[] single = mesh.points();
        DoublePointer points = releases.own(
                new DoublePointer(IntStream.range(0, single.length)
                        .mapToDouble(index -> single[index])
                        .toArray()),
                Pointer::close);
        IntPointer indices = releases.own(new IntPointer(mesh.triangles()), Pointer::close);
        btTriangleIndexVertexArray triangles = releases.own(
                new btTriangleIndexVertexArray(
                        mesh.triangleCount(), indices, 3 * Integer.BYTES, mesh.pointCount(), points, 3 * Double.BYTES),
                Pointer::close);
        return new btBvhTriangleMeshShape(triangles, mesh.triangleCount() < MOST_COMPRESSED_TRIANGLES);
    }

    /** For a shape whose margin lies outside it, and so is its rest offset. */
    private <T extends btCollisionShape> T withSkin(T shape, Collider collider, double usual) {
        double rest = collider.restOffsetM().orElse(0);
        if (rest < 0) {
            substitutions.add(
                    "Bullet cannot shrink a hull, a cone or a mesh, so a negative rest offset on one is left out.");
        }
        shape.setMargin(Math.max(rest, usual));
        return own(shape);
    }

    private btCollisionShape withInnerMargin(btCollisionShape made, Shape shape) {
        made.setMargin(
                Math.min(margin(shape), WIDEST_INNER_MARGIN * BodySize.of(shape).thicknessM()));
        return own(made);
    }

    private double margin(Shape shape) {
        return Math.min(
                settings.margin(), settings.marginShare() * BodySize.of(shape).thicknessM());
    }

    private <T extends Pointer> T own(T object) {
        return releases.own(object, Pointer::close);
    }

    private static boolean isUnmoved(Shape shape, Pose pose) {
        boolean turned =
                !(shape instanceof Shape.Sphere) && Math.abs(pose.rotation().w()) < 1;
        return !(shape instanceof Shape.Mesh) && !turned && pose.position().length() == 0;
    }

    private static Vec3 grown(Vec3 half, double rest) {
        return new Vec3(grown(half.x(), rest), grown(half.y(), rest), grown(half.z(), rest));
    }

    private static double grown(double length, double rest) {
        return Math.max(LEAST_LEFT * length, length + rest);
    }
}
