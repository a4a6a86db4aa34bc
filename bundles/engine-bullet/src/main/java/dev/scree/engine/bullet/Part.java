package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Shape;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.StateArrays;
import java.nio.DoubleBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btCollisionShape;
import org.bytedeco.bullet.BulletCollision.btCompoundShape;
import org.bytedeco.bullet.BulletCollision.btConvexHullShape;
import org.bytedeco.bullet.BulletDynamics.btRigidBody;
import org.bytedeco.bullet.global.BulletCollision;
import org.jspecify.annotations.Nullable;

/**
 * One of Bullet's rigid bodies or links. A dynamic body is one part, whose frame is its centre of mass and principal axes. Any
 * other body is a part for each collider, so that a contact on a mesh still tells which collider it is on.
 */
final class Part {
    private final btCollisionObject object;
    private final Pose frame;
    private final Quat toBody;
    private final @Nullable Seams seams;
    private final int[] materials;
    /** In this part's frame; null for any other shape. */
    private final @Nullable Vec3[] sphereCenters;

    private final DoubleBuffer transform;
    private final DoubleBuffer linear;
    private final DoubleBuffer angular;

    /** Takes the part's frame within its body's, its colliders, and a mesh's seams. */
    Part(
            btCollisionObject object,
            Pose frame,
            List<Collider> colliders,
            MaterialPairs numbering,
            @Nullable Seams seams) {
        this.seams = seams;
        this.object = object;
        this.frame = frame;
        materials = new int[colliders.size()];
        sphereCenters = new Vec3[colliders.size()];
        for (int child = 0; child < materials.length; child++) {
            Collider collider = colliders.get(child);
            materials[child] = numbering.number(collider.material());
            if (collider.shape() instanceof Shape.Sphere) {
                sphereCenters[child] = frame.inverse().transform(collider.pose().position());
            }
        }
        toBody = frame.rotation().inverse();
        transform = BulletVectors.doubles(object.getWorldTransform(), BulletVectors.TRANSFORM);
        // A link has no velocities of its own in Bullet's memory, and is told them before each step.
        linear = object instanceof btRigidBody rigid
                ? BulletVectors.doubles(rigid.getLinearVelocity(), BulletVectors.VECTOR)
                : DoubleBuffer.allocate(BulletVectors.VECTOR);
        angular = object instanceof btRigidBody rigid
                ? BulletVectors.doubles(rigid.getAngularVelocity(), BulletVectors.VECTOR)
                : DoubleBuffer.allocate(BulletVectors.VECTOR);
    }

    btCollisionObject object() {
        return object;
    }

    /** For a part that is no link. */
    btRigidBody rigid() {
        return (btRigidBody) object;
    }

    Pose frame() {
        return frame;
    }

    boolean collides() {
        return materials.length > 0;
    }

    int material(int child) {
        return materials[collider(child)];
    }

    boolean isSphere(int child) {
        return sphereCenters[collider(child)] != null;
    }

    Vec3 sphereCenter(int child) {
        return BulletVectors.readPose(transform).transform(Objects.requireNonNull(sphereCenters[collider(child)]));
    }

    boolean hasSeams() {
        return seams != null;
    }

    /** The normal that a contact of {@code other} with this part should have, in world axes; empty unless this is a mesh. */
    Optional<Vec3> meshNormal(int triangle, Vec3 point, Vec3 normal, Part other) {
        if (seams == null) {
            return Optional.empty();
        }
        Pose pose = BulletVectors.readPose(transform);
        Pose back = pose.inverse();
        return Optional.of(pose.rotation()
                .rotate(seams.normalAt(
                        triangle,
                        back.transform(point),
                        back.rotation().rotate(normal),
                        back.transform(other.origin()))));
    }

    Vec3 spin() {
        return BulletVectors.read(angular, 0);
    }

    Vec3 velocityAt(Vec3 point) {
        return BulletVectors.read(linear, 0).plus(spin().cross(point.minus(origin())));
    }

    void setVelocity(Vec3 linearMps, Vec3 angularRadps) {
        BulletVectors.write(linear, 0, linearMps);
        BulletVectors.write(angular, 0, angularRadps);
    }

    /** Puts a kinematic part where its body starts the step. Bullet itself never moves it. */
    void drive(KinematicStep stride) {
        Pose pose = stride.from().times(frame);
        BulletVectors.write(transform, pose);
        setVelocity(stride.velocityAt(pose.position()), stride.angularRadps());
    }

    void read(BodyStates states, int body) {
        Pose pose = BulletVectors.readPose(transform);
        StateArrays.put(states.centersM(), body, pose.position());
        StateArrays.put(states.rotations(), body, pose.rotation().times(toBody).normalized());
        StateArrays.put(states.linearVelocitiesMps(), body, BulletVectors.read(linear, 0));
        StateArrays.put(states.angularVelocitiesRadps(), body, spin());
    }

    CookedBody cooked(double massKg, Vec3 inertiaKgM2) {
        CookedBody.Builder cooked = CookedBody.builder(massKg, inertiaKgM2, 0);
        btCollisionShape shape = object.getCollisionShape();
        if (shape.isCompound()) {
            btCompoundShape compound = new btCompoundShape(shape);
            cooked.colliderCount(compound.getNumChildShapes());
            for (int child = 0; child < compound.getNumChildShapes(); child++) {
                Pose pose = BulletVectors.readPose(
                        BulletVectors.doubles(compound.getChildTransform(child), BulletVectors.TRANSFORM));
                hull(compound.getChildShape(child), frame.times(pose)).ifPresent(cooked::hull);
            }
        } else if (shape.getShapeType() != BulletCollision.EMPTY_SHAPE_PROXYTYPE) {
            hull(shape, frame).ifPresent(cooked.colliderCount(1)::hull);
        }
        return cooked.build();
    }

    /** A contact names a child of a compound, and holds anything at all for other shapes. */
    private int collider(int child) {
        return child >= 0 && child < materials.length ? child : 0;
    }

    private Vec3 origin() {
        return BulletVectors.read(transform, BulletVectors.ORIGIN);
    }

    private static Optional<Shape.Hull> hull(btCollisionShape shape, Pose pose) {
        if (shape.getShapeType() != BulletCollision.CONVEX_HULL_SHAPE_PROXYTYPE) {
            return Optional.empty();
        }
        btConvexHullShape hull = new btConvexHullShape(shape);
        int count = hull.getNumPoints();
        DoubleBuffer held = BulletVectors.doubles(hull.getUnscaledPoints(), BulletVectors.VECTOR * count);
        double[] points = new double[3 * count];
        for (int point = 0; point < count; point++) {
            StateArrays.put(points, point, pose.transform(BulletVectors.read(held, BulletVectors.VECTOR * point)));
        }
        return Optional.of(new Shape.Hull(points));
    }
}
