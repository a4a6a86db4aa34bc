package dev.scree.engine.bullet;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import java.util.List;
import org.bytedeco.bullet.BulletCollision.btBoxShape;
import org.bytedeco.bullet.BulletCollision.btCollisionShape;
import org.bytedeco.bullet.BulletCollision.btCompoundShape;
import org.bytedeco.bullet.BulletCollision.btConvexHullShape;
import org.bytedeco.bullet.BulletCollision.btEmptyShape;
import org.bytedeco.bullet.BulletCollision.btPolyhedralConvexShape;
import org.bytedeco.bullet.BulletCollision.btSphereShape;
import org.bytedeco.javacpp.Pointer;

/** The shapes that PyBullet makes of a link's collision elements. */
final class UrdfShapes {
    /** It turns a cylinder into a prism. */
    private static final int CYLINDER_SIDES = 32;

    private final Releases releases;
    private final BulletVectors values;
    private final double margin;
    private final boolean clipsFaces;

    UrdfShapes(Releases releases, BulletVectors values, double margin, boolean clipsFaces) {
        this.clipsFaces = clipsFaces;
        this.releases = releases;
        this.values = values;
        this.margin = margin;
    }

    /** In the frame that lies at {@code frame} within the body's. */
    btCollisionShape of(List<Collider> colliders, Pose frame) {
        if (colliders.isEmpty()) {
            return releases.own(new btEmptyShape(), Pointer::close);
        }
        btCompoundShape compound = new btCompoundShape();
        for (Collider collider : colliders) {
            Pose pose = frame.inverse().times(collider.pose());
            if (collider.shape() instanceof Shape.Capsule capsule) {
                add(compound, pose, new Shape.Cylinder(capsule.radiusM(), capsule.halfHeightM()));
                add(compound, pose.times(Pose.at(0, 0, capsule.halfHeightM())), new Shape.Sphere(capsule.radiusM()));
                add(compound, pose.times(Pose.at(0, 0, -capsule.halfHeightM())), new Shape.Sphere(capsule.radiusM()));
            } else {
                add(compound, pose, collider.shape());
            }
        }
        compound.setMargin(margin);
        return releases.own(compound, Pointer::close);
    }

    private void add(btCompoundShape compound, Pose pose, Shape shape) {
        btCollisionShape child = releases.own(make(shape), Pointer::close);
        child.setMargin(margin);
        if (child instanceof btConvexHullShape hull) {
            hull.recalcLocalAabb();
        }
        if (clipsFaces && child instanceof btPolyhedralConvexShape faceted) {
            faceted.initializePolyhedralFeatures();
        }
        compound.addChildShape(values.transform(pose), child);
    }

    private btCollisionShape make(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return new btSphereShape(sphere.radiusM());
        }
        if (shape instanceof Shape.Box box) {
            return new btBoxShape(values.vector(box.halfExtentsM()));
        }
        if (shape instanceof Shape.Mesh mesh) {
            return BulletShapes.mesh(mesh.triangles(), releases);
        }
        double[] points = shape instanceof Shape.Cylinder cylinder ? prism(cylinder) : ((Shape.Hull) shape).pointsM();
        return new btConvexHullShape(points, points.length / 3, 3 * Double.BYTES);
    }

    private static double[] prism(Shape.Cylinder cylinder) {
        double[] points = new double[6 * CYLINDER_SIDES];
        for (int side = 0; side < CYLINDER_SIDES; side++) {
            double turn = 2 * Math.PI * side / CYLINDER_SIDES;
            Vec3 top = new Vec3(
                    cylinder.radiusM() * StrictMath.sin(turn),
                    cylinder.radiusM() * StrictMath.cos(turn),
                    cylinder.halfHeightM());
            StateArrays.put(points, 2 * side, top);
            StateArrays.put(points, 2 * side + 1, new Vec3(top.x(), top.y(), -top.z()));
        }
        return points;
    }
}
