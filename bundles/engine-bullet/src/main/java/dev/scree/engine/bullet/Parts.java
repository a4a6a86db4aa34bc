package dev.scree.engine.bullet;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.BodySize;
import dev.scree.support.adapter.Releases;
import dev.scree.support.mjcf.MjcfLink;
import java.util.Collection;
import java.util.List;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btCollisionShape;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyLinkCollider;
import org.bytedeco.bullet.BulletDynamics.btRigidBody;
import org.bytedeco.bullet.global.BulletCollision;
import org.bytedeco.javacpp.Pointer;

/** Makes the parts of each body. */
final class Parts {
    /** The sphere that CCD sweeps, and the travel in a step from which it does, as shares of a body's thickness. */
    private static final double SWEPT_RADIUS = 0.4;

    private static final double SWEPT_FROM = 0.5;

    private final Releases releases;
    private final BulletVectors values;
    private final BulletSettings settings;
    private final MaterialPairs materials;
    private final Collection<String> substitutions;
    private final BulletShapes shapes;

    Parts(
            Releases releases,
            BulletVectors values,
            BulletSettings settings,
            MaterialPairs materials,
            Collection<String> substitutions) {
        this.releases = releases;
        this.values = values;
        this.settings = settings;
        this.materials = materials;
        this.substitutions = substitutions;
        shapes = new BulletShapes(releases, values, settings, substitutions);
    }

    /** At least one part, so that a joint has something to hold. */
    List<Part> of(Body body) {
        noteSubstitutions(body);
        if (body.motion() == Body.Motion.DYNAMIC) {
            return List.of(dynamic(body));
        }
        if (body.colliders().isEmpty()) {
            return List.of(unmoved(body, shapes.joined(List.of(), Pose.IDENTITY), Pose.IDENTITY, List.of()));
        }
        return body.colliders().stream()
                .map(collider -> unmoved(body, shapes.of(collider), collider.pose(), List.of(collider)))
                .toList();
    }

    /** Gives a link of a tree its body's colliders. */
    Part link(btMultiBodyLinkCollider link, Body body) {
        noteSubstitutions(body);
        Pose frame = MjcfLink.frameOf(body);
        link.setCollisionShape(shapes.joined(body.colliders(), frame));
        return dress(link, frame, body.colliders());
    }

    private Part dynamic(Body body) {
        MassProperties mass = body.mass().orElseThrow().scaled(1, 1 / settings.massUnit());
        Pose frame = new Pose(mass.centerOfMassM(), mass.principalAxes().normalized());
        btCollisionShape shape = shapes.joined(body.colliders(), frame);
        btRigidBody rigid = new btRigidBody(mass.massKg(), null, shape, values.vector(mass.inertiaKgM2()));
        Part part = place(rigid, body, frame, body.colliders());
        part.setVelocity(body.linearVelocityMps(), body.angularVelocityRadps());
        if (settings.ccd() && shape.isConvex()) {
            double thickness = BodySize.of(body).thicknessM();
            rigid.setCcdSweptSphereRadius(SWEPT_RADIUS * thickness);
            rigid.setCcdMotionThreshold(SWEPT_FROM * thickness);
        } else if (settings.ccd() && shape.isCompound()) {
            substitutions.add(
                    "Bullet's CCD leaves out a body that has several colliders, or one off its principal axes.");
        }
        return part;
    }

    private Part unmoved(Body body, btCollisionShape shape, Pose frame, List<Collider> colliders) {
        btRigidBody rigid = new btRigidBody(0, null, shape);
        if (body.motion() == Body.Motion.KINEMATIC) {
            rigid.setCollisionFlags(rigid.getCollisionFlags() | btCollisionObject.CF_KINEMATIC_OBJECT);
        }
        return place(rigid, body, frame, colliders);
    }

    private Part place(btRigidBody rigid, Body body, Pose frame, List<Collider> colliders) {
        releases.own(rigid, Pointer::close);
        rigid.setWorldTransform(values.transform(body.pose().times(frame)));
        rigid.setCenterOfMassTransform(values.transform(body.pose().times(frame)));
        if (body.motion() != Body.Motion.STATIC) {
            rigid.setActivationState(BulletCollision.DISABLE_DEACTIVATION);
        }
        return dress(rigid, frame, colliders);
    }

    private Part dress(btCollisionObject rigid, Pose frame, List<Collider> colliders) {
        if (!colliders.isEmpty()) {
            rigid.setFriction(colliders.get(0).material().dynamicFriction());
            rigid.setRestitution(colliders.get(0).material().restitution());
        }
        Seams seams = !colliders.isEmpty() && colliders.get(0).shape() instanceof Shape.Mesh mesh
                ? new Seams(mesh.triangles())
                : null;
        return new Part(rigid, frame, colliders, materials, seams);
    }

    private void noteSubstitutions(Body body) {
        for (Collider collider : body.colliders()) {
            Material material = collider.material();
            if (collider.contactOffsetM().isPresent()) {
                substitutions.add(
                        "Contact offsets are left out: Bullet makes contacts within 0.02 of a body's radius.");
            }
            if (material.staticFriction() != material.dynamicFriction()) {
                substitutions.add(
                        settings.nativeContacts()
                                ? "Bullet has one friction coefficient, and takes the dynamic one."
                                : "Bullet has one friction coefficient: each step a contact gets the static one if it is not slipping, or else the dynamic one.");
            }
            if (settings.nativeContacts()
                    && body.motion() == Body.Motion.DYNAMIC
                    && !material.equals(body.colliders().get(0).material())) {
                substitutions.add("Bullet has one material a body, and takes that of the first collider.");
            }
        }
    }
}
