package dev.scree.example.ode4j;

import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DMatrix3;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;
import org.ode4j.ode.internal.DxConvex;

/** Builds Scree's bodies in ODE. An ODE body sits at the centre of mass, with the axes of the body's own frame. */
final class Bodies {
    private Bodies() {}

    /** Adds a body and its colliders. A static one has only geoms, so there is no body to return. */
    static @Nullable DBody add(Body body, int index, DWorld world, DSpace space) {
        DBody moving = body.motion() == Body.Motion.STATIC ? null : createBody(body, world);
        for (Collider collider : body.colliders()) {
            Pose pose = collider.pose();
            DGeom geom = createGeom(collider.shape(), body.pose().times(pose), space);
            geom.setData(new Part(index, collider.material()));
            if (moving != null) {
                geom.setBody(moving);
                geom.setOffsetPosition(vector(pose.position().minus(body.centerOfMassM())));
                geom.setOffsetQuaternion(quaternion(pose.rotation()));
            }
        }
        return moving;
    }

    private static DBody createBody(Body body, DWorld world) {
        DBody created = OdeHelper.createBody(world);
        created.setPosition(vector(body.pose().transform(body.centerOfMassM())));
        created.setQuaternion(quaternion(body.pose().rotation()));
        created.setLinearVel(vector(body.linearVelocityMps()));
        created.setAngularVel(vector(body.angularVelocityRadps()));
        if (body.motion() == Body.Motion.KINEMATIC) {
            created.setKinematic();
            return created;
        }
        MassProperties source = body.mass().orElseThrow();
        Vec3 moments = source.inertiaKgM2();
        DMass mass = OdeHelper.createMass();
        mass.setParameters(source.massKg(), 0, 0, 0, moments.x(), moments.y(), moments.z(), 0, 0, 0);
        DMatrix3 axes = new DMatrix3();
        OdeMath.dRfromQ(axes, quaternion(source.principalAxes()));
        mass.rotate(axes);
        created.setMass(mass);
        created.setData(source);
        return created;
    }

    private static DGeom createGeom(Shape shape, Pose inWorld, DSpace space) {
        if (shape instanceof Shape.Plane) {
            Vec3 up = inWorld.rotation().rotate(Vec3.UNIT_Z);
            return OdeHelper.createPlane(space, up.x(), up.y(), up.z(), up.dot(inWorld.position()));
        }
        DGeom geom = createSolid(shape, space);
        geom.setPosition(vector(inWorld.position()));
        geom.setQuaternion(quaternion(inWorld.rotation()));
        return geom;
    }

    private static DGeom createSolid(Shape shape, DSpace space) {
        if (shape instanceof Shape.Sphere sphere) {
            return OdeHelper.createSphere(space, sphere.radiusM());
        }
        if (shape instanceof Shape.Box box) {
            return OdeHelper.createBox(space, vector(box.halfExtentsM().times(2)));
        }
        if (shape instanceof Shape.Capsule capsule) {
            return OdeHelper.createCapsule(space, capsule.radiusM(), 2 * capsule.halfHeightM());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return OdeHelper.createCylinder(space, cylinder.radiusM(), 2 * cylinder.halfHeightM());
        }
        // The simulator hands over only declared shapes. ODE collides a hull by its points, so it needs no faces.
        return OdeHelper.createConvex(space, new double[0], ((Shape.Hull) shape).pointsM(), new int[0]);
    }

    static CookedBody readBack(DBody body) {
        // ODE lists a body's geoms newest first.
        Deque<DGeom> geoms = new ArrayDeque<>();
        body.getGeomIterator().forEachRemaining(geoms::push);
        Vec3 moments = new Vec3(moment(body, Vec3.UNIT_X), moment(body, Vec3.UNIT_Y), moment(body, Vec3.UNIT_Z));
        CookedBody.Builder cooked = CookedBody.builder(body.getMass().getMass(), moments, geoms.size());
        for (DGeom geom : geoms) {
            if (geom instanceof DxConvex convex) {
                cooked.hull(hullInBodyFrame(convex, ((MassProperties) body.getData()).centerOfMassM()));
            }
        }
        return cooked.build();
    }

    private static Shape.Hull hullInBodyFrame(DxConvex convex, Vec3 centerOfMassM) {
        double[] points = convex.getPoints().clone();
        DVector3 point = new DVector3();
        for (int start = 0; start < points.length; start += 3) {
            OdeMath.dMultiply0(point, convex.getOffsetRotation(), vector(Vec3.from(points, start)));
            point.add(convex.getOffsetPosition()).add(vector(centerOfMassM));
            System.arraycopy(point.toDoubleArray(), 0, points, start, 3);
        }
        return new Shape.Hull(points);
    }

    private static double moment(DBody body, Vec3 principalAxis) {
        DVector3 axis = vector(((MassProperties) body.getData()).principalAxes().rotate(principalAxis));
        DVector3 momentum = new DVector3();
        OdeMath.dMultiply0(momentum, body.getMass().getI(), axis);
        return momentum.dot(axis);
    }

    static DVector3 vector(Vec3 value) {
        return new DVector3(value.x(), value.y(), value.z());
    }

    private static DQuaternion quaternion(Quat value) {
        return new DQuaternion(value.w(), value.x(), value.y(), value.z());
    }

    /** What a geom stands for. */
    record Part(int body, Material material) {}
}
