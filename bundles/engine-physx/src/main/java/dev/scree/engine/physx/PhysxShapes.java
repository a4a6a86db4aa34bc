package dev.scree.engine.physx;

import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.Releases;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import physx.extensions.PxRigidActorExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxPlaneGeometry;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxCombineModeEnum;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxRigidActor;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** Gives actors their colliders. */
final class PhysxShapes {
    /** PhysX's capsules and planes lie along X, and ours along Z. */
    private static final Pose X_TO_Z = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Y, -Math.PI / 2));
    /** PhysX numbers the materials of all scenes with 16 bits. */
    private static final int MOST_MATERIALS = 60_000;

    private final Releases releases;
    private final PhysxVectors values;
    private final PhysxSettings settings;
    private final Collection<String> substitutions;
    private final Cooking cooking;
    private final PxShapeFlags collidingOnly;
    private final Map<Material, PxMaterial> materials = new HashMap<>();

    PhysxShapes(Releases releases, PhysxVectors values, PhysxSettings settings, Collection<String> substitutions) {
        this.releases = releases;
        this.values = values;
        this.settings = settings;
        this.substitutions = substitutions;
        cooking = new Cooking(releases, !settings.tuning().isUnmodified());
        collidingOnly =
                releases.own(new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value), PxShapeFlags::destroy);
    }

    /** Makes what the body's shapes will refer to, so that it outlives the actor. */
    void prepare(Body body) {
        for (Collider collider : body.colliders()) {
            material(collider.material());
            if (collider.shape() instanceof Shape.Hull hull) {
                cooking.hull(hull, collider.path());
            } else if (collider.shape() instanceof Shape.Mesh mesh) {
                cooking.mesh(mesh.triangles(), collider.path());
            }
        }
    }

    void attach(PxRigidActor actor, Collider collider, PxFilterData filter) {
        PxGeometry geometry = geometry(collider);
        PxShape shape =
                PxRigidActorExt.createExclusiveShape(actor, geometry, material(collider.material()), collidingOnly);
        geometry.destroy();
        if (shape == null) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "PhysX refused the collider " + collider.path()
                            + Sdk.takeError().map(text -> ": " + text).orElse(""));
        }
        boolean alongX = collider.shape() instanceof Shape.Capsule || collider.shape() instanceof Shape.Plane;
        shape.setLocalPose(values.transform(alongX ? collider.pose().times(X_TO_Z) : collider.pose()));
        shape.setSimulationFilterData(filter);
        setOffsets(shape, collider);
    }

    private void setOffsets(PxShape shape, Collider collider) {
        double rest = collider.restOffsetM().orElse(settings.restOffset());
        double usual = Math.max(settings.contactOffset(), rest + settings.contactOffset() - settings.restOffset());
        double contact = collider.contactOffsetM().orElse(usual);
        if (contact <= Math.max(0, rest)) {
            substitutions.add(
                    "A contact offset that is not above zero and its rest offset is raised, as PhysX requires.");
            contact = usual;
        }
        shape.setContactOffset(PhysxVectors.single(contact));
        shape.setRestOffset(PhysxVectors.single(rest));
    }

    private PxGeometry geometry(Collider collider) {
        Shape shape = collider.shape();
        if (shape instanceof Shape.Sphere sphere) {
            return new PxSphereGeometry(PhysxVectors.single(sphere.radiusM()));
        }
        if (shape instanceof Shape.Box box) {
            Vec3 half = box.halfExtentsM();
            return new PxBoxGeometry(
                    PhysxVectors.single(half.x()), PhysxVectors.single(half.y()), PhysxVectors.single(half.z()));
        }
        if (shape instanceof Shape.Capsule capsule) {
            return new PxCapsuleGeometry(
                    PhysxVectors.single(capsule.radiusM()), PhysxVectors.single(capsule.halfHeightM()));
        }
        if (shape instanceof Shape.Plane) {
            return new PxPlaneGeometry();
        }
        if (shape instanceof Shape.Hull hull) {
            return new PxConvexMeshGeometry(cooking.hull(hull, collider.path()));
        }
        if (shape instanceof Shape.Mesh mesh) {
            return new PxTriangleMeshGeometry(cooking.mesh(mesh.triangles(), collider.path()));
        }
        throw new EngineException(
                EngineException.Kind.REFUSED, "PhysX has no shape like that of " + collider.path() + "; use its hull");
    }

    private PxMaterial material(Material material) {
        return materials.computeIfAbsent(material, this::create);
    }

    private PxMaterial create(Material material) {
        if (materials.size() >= MOST_MATERIALS) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "PhysX takes at most " + MOST_MATERIALS + " different materials; let colliders share them");
        }
        PxMaterial made = releases.own(
                Sdk.physics()
                        .createMaterial(
                                PhysxVectors.single(material.staticFriction()),
                                PhysxVectors.single(material.dynamicFriction()),
                                (float) material.restitution()),
                PxMaterial::release);
        if (!settings.nativeContacts()) {
            made.setFrictionCombineMode(mode(material.frictionCombine()));
            made.setRestitutionCombineMode(mode(material.restitutionCombine()));
        }
        if (material.staticFriction() < material.dynamicFriction()) {
            substitutions.add("PhysX raises a contact's static friction to its dynamic friction where that is higher.");
        }
        return made;
    }

    private static PxCombineModeEnum mode(CombineMode mode) {
        return switch (mode) {
            case AVERAGE -> PxCombineModeEnum.eAVERAGE;
            case MIN -> PxCombineModeEnum.eMIN;
            case MULTIPLY -> PxCombineModeEnum.eMULTIPLY;
            case MAX -> PxCombineModeEnum.eMAX;
        };
    }
}
