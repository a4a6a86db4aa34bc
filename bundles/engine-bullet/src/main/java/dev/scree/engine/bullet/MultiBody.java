package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.scene.JointTree;
import dev.scree.support.stock.LinkSurfaces;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btCollisionShape;
import org.bytedeco.bullet.BulletDynamics.btMultiBody;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyDynamicsWorld;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyJointLimitConstraint;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyLinkCollider;
import org.bytedeco.bullet.LinearMath.btQuaternion;
import org.bytedeco.bullet.LinearMath.btVector3;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** One URDF file as PyBullet holds it: a tree of links, each in its frame of inertia. */
final class MultiBody {
    private static final int BASE = -1;
    private static final double FAR = 1e6;
    private static final Body WORLD = Body.builder("world", Body.Motion.STATIC).build();

    private final Kit kit;
    private final List<Link> links = new ArrayList<>();
    private final Map<Integer, Integer> linkOfBody = new HashMap<>();
    private final List<DoubleBuffer> transforms = new ArrayList<>();
    private final btMultiBody multiBody;
    private final btVector3 spins;
    private final btVector3 velocities;
    private final DoubleBuffer spinValues;
    private final DoubleBuffer velocityValues;

    /** What the trees of one world share. */
    record Kit(
            Scene scene,
            btMultiBodyDynamicsWorld world,
            Releases releases,
            BulletVectors values,
            UrdfShapes shapes,
            LinkSurfaces surfaces,
            FilterMasks masks) {}

    /**
     * A link has one material, so each further one of a body takes a massless link that is fixed to the first.
     *
     * @param index of the body in the scene
     */
    private record Link(
            int index, Body body, int parent, @Nullable Joint joint, boolean weighs, List<Collider> colliders) {
        Pose inBody() {
            return MjcfLink.frameOf(body);
        }

        Pose inWorld() {
            return body.pose().times(inBody());
        }

        boolean moves() {
            return body.motion() == Body.Motion.DYNAMIC;
        }

        double mass() {
            return weighs ? body.mass().orElseThrow().massKg() : 0;
        }

        Vec3 inertia() {
            return weighs ? body.mass().orElseThrow().inertiaKgM2() : Vec3.ZERO;
        }
    }

    MultiBody(Kit kit, JointTree tree, double damping) {
        this.kit = kit;
        tree.nodes().forEach(this::list);
        Link base = links.get(0);
        multiBody = own(new btMultiBody(
                links.size() - 1, base.mass(), kit.values.vector(base.inertia()), !base.moves(), false));
        multiBody.setBaseWorldTransform(kit.values.transform(base.inWorld()));
        IntStream.range(1, links.size()).forEach(this::join);
        multiBody.finalizeMultiDof();
        multiBody.setHasSelfCollision(tree.nodes().size() > 1);
        multiBody.setLinearDamping(damping);
        multiBody.setAngularDamping(damping);
        kit.world.addMultiBody(multiBody);
        IntStream.range(0, links.size()).forEach(this::collide);
        IntStream.range(1, links.size()).forEach(this::limit);
        spins = own(new btVector3(links.size()));
        velocities = own(new btVector3(links.size()));
        spinValues = BulletVectors.doubles(spins, BulletVectors.VECTOR * links.size());
        velocityValues = BulletVectors.doubles(velocities, BulletVectors.VECTOR * links.size());
        setVelocity(base.index, base.body.linearVelocityMps(), base.body.angularVelocityRadps());
    }

    /** Only a free root takes a velocity. */
    void setVelocity(int body, Vec3 linear, Vec3 angular) {
        if (body == links.get(0).index && links.get(0).moves()) {
            multiBody.setBaseVel(kit.values.vector(linear));
            multiBody.setBaseOmega(kit.values.vector(angular));
        }
    }

    void read(BodyStates states) {
        if (links.size() == 1 && !links.get(0).moves()) {
            return;
        }
        multiBody.compTreeLinkVelocities(spins, velocities);
        for (int at = 0; at < links.size(); at++) {
            Link link = links.get(at);
            if (link.weighs) {
                Pose pose = BulletVectors.readPose(transforms.get(at));
                StateArrays.put(states.centersM(), link.index, pose.position());
                StateArrays.put(
                        states.rotations(),
                        link.index,
                        pose.rotation().times(link.inBody().rotation().inverse()));
                StateArrays.put(
                        states.linearVelocitiesMps(),
                        link.index,
                        pose.rotation().rotate(BulletVectors.read(velocityValues, BulletVectors.VECTOR * at)));
                StateArrays.put(
                        states.angularVelocitiesRadps(),
                        link.index,
                        pose.rotation().rotate(BulletVectors.read(spinValues, BulletVectors.VECTOR * at)));
            }
        }
    }

    CookedBody cooked(int body) {
        int at = Objects.requireNonNull(linkOfBody.get(body));
        btVector3 inertia = at == 0 ? multiBody.getBaseInertia() : multiBody.getLinkInertia(at - 1);
        List<Collider> colliders = links.get(at).body.colliders();
        return CookedBody.builder(
                        at == 0 ? multiBody.getBaseMass() : multiBody.getLinkMass(at - 1),
                        new Vec3(inertia.x(), inertia.y(), inertia.z()),
                        colliders.size())
                .hulls(colliders.stream()
                        .filter(collider -> collider.shape() instanceof Shape.Hull)
                        .map(collider -> new Shape.Hull(Convex.of(collider.shape())
                                .placed(1, collider.pose())
                                .points()))
                        .toList())
                .build();
    }

    private void list(JointTree.Node node) {
        Body body = node.body() == Joint.WORLD ? WORLD : kit.scene.bodies().get(node.body());
        Joint joint = node.joint();
        List<List<Collider>> parts = List.copyOf(body.colliders().stream()
                .collect(Collectors.groupingBy(Collider::material, LinkedHashMap::new, Collectors.toList()))
                .values());
        int parent = joint == null
                ? BASE
                : Objects.requireNonNull(linkOfBody.get(joint.bodyA() == node.body() ? joint.bodyB() : joint.bodyA()));
        int own = links.size();
        linkOfBody.put(node.body(), own);
        links.add(new Link(
                node.body(),
                body,
                parent,
                joint,
                body.motion() == Body.Motion.DYNAMIC,
                parts.isEmpty() ? List.of() : parts.get(0)));
        parts.stream().skip(1).forEach(part -> links.add(new Link(node.body(), body, own, null, false, part)));
    }

    private void join(int at) {
        Link link = links.get(at);
        Joint joint = link.joint;
        Pose parent = links.get(link.parent).inWorld();
        Pose own = link.inWorld();
        Pose pivot = joint == null ? own : JointTree.frameInWorld(kit.scene, joint, link.index);
        Quat turn = own.rotation().inverse().times(parent.rotation());
        btQuaternion parentToOwn = own(new btQuaternion(turn.x(), turn.y(), turn.z(), turn.w()));
        btVector3 inertia = kept(link.inertia());
        btVector3 toPivot = kept(parent.inverse().transform(pivot.position()));
        btVector3 toCenter = kept(own.rotation().inverse().rotate(own.position().minus(pivot.position())));
        // With the axis reversed for a child that is side A, the coordinate is still that of B against A.
        btVector3 axis = kept(own.rotation()
                .inverse()
                .times(pivot.rotation())
                .rotate(Vec3.UNIT_X)
                .times(joint != null && joint.bodyA() == link.index ? -1 : 1));
        boolean apart = joint == null || !joint.collides();
        switch (joint == null ? Joint.Type.FIXED : joint.type()) {
            case REVOLUTE ->
                multiBody.setupRevolute(
                        at - 1, link.mass(), inertia, link.parent - 1, parentToOwn, axis, toPivot, toCenter, apart);
            case PRISMATIC ->
                multiBody.setupPrismatic(
                        at - 1, link.mass(), inertia, link.parent - 1, parentToOwn, axis, toPivot, toCenter, apart);
            case SPHERICAL ->
                multiBody.setupSpherical(
                        at - 1, link.mass(), inertia, link.parent - 1, parentToOwn, toPivot, toCenter, apart);
            case FIXED, OTHER ->
                multiBody.setupFixed(
                        at - 1, link.mass(), inertia, link.parent - 1, parentToOwn, toPivot, toCenter, apart);
        }
    }

    private void limit(int at) {
        Joint joint = links.get(at).joint;
        boolean turns = joint != null && joint.type() == Joint.Type.REVOLUTE;
        if (joint == null
                || !(turns || joint.type() == Joint.Type.PRISMATIC)
                || !(Double.isFinite(joint.lowerLimit()) || Double.isFinite(joint.upperLimit()))) {
            return;
        }
        Pose offset = JointTree.frameInWorld(kit.scene, joint, joint.bodyA())
                .inverse()
                .times(JointTree.frameInWorld(kit.scene, joint, joint.bodyB()));
        double start =
                turns ? JointTree.startAngle(joint, offset) : offset.position().x();
        btMultiBodyJointLimitConstraint limit = own(new btMultiBodyJointLimitConstraint(
                multiBody,
                at - 1,
                Math.max(-FAR, joint.lowerLimit() - start),
                Math.min(FAR, joint.upperLimit() - start)));
        limit.finalizeMultiDof();
        kit.world.addMultiBodyConstraint(limit);
    }

    private void collide(int at) {
        Link link = links.get(at);
        btCollisionShape shape = kit.shapes.of(link.colliders, link.inBody());
        btMultiBodyLinkCollider collider = own(new btMultiBodyLinkCollider(multiBody, at - 1));
        collider.setCollisionShape(shape);
        collider.setWorldTransform(kit.values.transform(link.inWorld()));
        if (!link.moves()) {
            collider.setCollisionFlags(collider.getCollisionFlags() | btCollisionObject.CF_STATIC_OBJECT);
        }
        if (link.colliders.isEmpty()) {
            kit.world.addCollisionObject(collider, 0, 0);
        } else {
            LinkSurfaces.Surface surface = kit.surfaces.of(link.colliders.get(0).material(), link.moves());
            collider.setFriction(surface.friction());
            collider.setRestitution(surface.restitution());
            collider.setRollingFriction(surface.rollingM());
            collider.setSpinningFriction(surface.rollingM());
            if (surface.anchored()) {
                collider.setCollisionFlags(collider.getCollisionFlags() | btCollisionObject.CF_HAS_FRICTION_ANCHOR);
            }
            kit.world.addCollisionObject(collider, kit.masks.group(link.index), kit.masks.mask(link.index));
        }
        if (at == 0) {
            multiBody.setBaseCollider(collider);
        } else {
            multiBody.getLink(at - 1).m_collider(collider);
        }
        transforms.add(BulletVectors.doubles(collider.getWorldTransform(), BulletVectors.TRANSFORM));
    }

    private btVector3 kept(Vec3 value) {
        return own(new btVector3(value.x(), value.y(), value.z()));
    }

    private <T extends Pointer> T own(T object) {
        return kit.releases.own(object, Pointer::close);
    }
}
