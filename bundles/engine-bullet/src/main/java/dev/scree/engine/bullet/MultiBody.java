package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.EngineException;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import dev.scree.support.joints.JointSpeeds;
import dev.scree.support.joints.JointTree;
import dev.scree.support.mjcf.MjcfLink;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletDynamics.btMultiBody;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyLinkCollider;
import org.bytedeco.bullet.LinearMath.btQuaternion;
import org.bytedeco.bullet.LinearMath.btQuaternionArray;
import org.bytedeco.bullet.LinearMath.btVector3;
import org.bytedeco.bullet.LinearMath.btVector3Array;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** A tree of links, each in its frame of inertia. Each joint is at 0 where the scene starts. */
final class MultiBody {
    private static final int BASE = -1;
    private static final int MOVING = 1;
    private static final int FIXED = 2;
    private static final Body WORLD = Body.builder("world", Body.Motion.STATIC).build();

    private final Kit kit;
    private final JointTree tree;
    private final List<btMultiBodyLinkCollider> colliders = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Integer, Integer> linkOfBody = new HashMap<>();
    private final List<DoubleBuffer> transforms = new ArrayList<>();
    private final btMultiBody multiBody;
    private final btVector3 spins;
    private final btVector3 velocities;
    private final DoubleBuffer spinValues;
    private final DoubleBuffer velocityValues;

    /** What the trees of one world share. */
    record Kit(Scene scene, Pipeline pipeline, Releases releases, BulletVectors values, Skin skin) {}

    /** Gives links their shapes and materials. */
    interface Skin {
        /** The colliders of a body's own link, and of each massless one that is fixed to it. */
        List<List<Collider>> partsOf(Body body);

        /** Gives a link its shapes. The index is the body's in the scene. */
        void dress(btMultiBodyLinkCollider link, int index, Body body, List<Collider> colliders);
    }

    /** @param index of the body in the scene */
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

    MultiBody(Kit kit, JointTree tree) {
        this.kit = kit;
        this.tree = tree;
        tree.nodes().forEach(this::list);
        Link base = links.get(0);
        multiBody = own(new btMultiBody(
                links.size() - 1, base.mass(), kit.values.vector(base.inertia()), !base.moves(), false));
        multiBody.setBaseWorldTransform(kit.values.transform(base.inWorld()));
        IntStream.range(1, links.size()).forEach(this::join);
        multiBody.finalizeMultiDof();
        multiBody.setHasSelfCollision(canTouchItself());
        multiBody.setLinearDamping(0);
        multiBody.setAngularDamping(0);
        kit.pipeline.world().addMultiBody(multiBody);
        IntStream.range(0, links.size()).forEach(this::collide);
        spins = own(new btVector3(links.size()));
        velocities = own(new btVector3(links.size()));
        spinValues = BulletVectors.doubles(spins, BulletVectors.VECTOR * links.size());
        velocityValues = BulletVectors.doubles(velocities, BulletVectors.VECTOR * links.size());
        if (base.moves()) {
            setBaseVelocity(base.body.linearVelocityMps(), base.body.angularVelocityRadps());
        }
    }

    btMultiBody bullet() {
        return multiBody;
    }

    JointTree tree() {
        return tree;
    }

    /** Bullet's number of a body's link; -1 for the base. */
    int linkOf(int body) {
        return Objects.requireNonNull(linkOfBody.get(body)) - 1;
    }

    btMultiBodyLinkCollider colliderOf(int body) {
        return colliders.get(linkOf(body) + 1);
    }

    double massOf(int body) {
        return linkOf(body) == BASE ? multiBody.getBaseMass() : multiBody.getLinkMass(linkOf(body));
    }

    btVector3 inertiaOf(int body) {
        return linkOf(body) == BASE ? multiBody.getBaseInertia() : multiBody.getLinkInertia(linkOf(body));
    }

    void setBaseVelocity(Vec3 linear, Vec3 angular) {
        multiBody.setBaseVel(kit.values.vector(linear));
        multiBody.setBaseOmega(kit.values.vector(angular));
    }

    void setVelocities(BodyStates states) {
        if (links.get(0).moves()) {
            setBaseVelocity(states.linearVelocity(tree.root()), states.angularVelocity(tree.root()));
        }
        List<Vec3> speeds = JointSpeeds.of(tree, kit.scene.bodies(), states);
        for (int at = 0; at < speeds.size(); at++) {
            JointTree.Node node = tree.branches().get(at);
            if (node.inbound().swivels()) {
                Vec3 spin = MjcfLink.inLink(
                                kit.scene, node.body(), node.inbound().frameB())
                        .rotation()
                        .rotate(speeds.get(at));
                multiBody.setJointVelMultiDof(linkOf(node.body()), new double[] {spin.x(), spin.y(), spin.z()});
            } else if (node.freedom().isPresent()) {
                multiBody.setJointVel(linkOf(node.body()), speeds.get(at).x());
            }
        }
    }

    void push(int body, Vec3 force, Vec3 torque) {
        if (linkOf(body) == BASE) {
            multiBody.addBaseForce(kit.values.vector(force));
            multiBody.addBaseTorque(kit.values.vector(torque));
        } else {
            multiBody.addLinkForce(linkOf(body), kit.values.vector(force));
            multiBody.addLinkTorque(linkOf(body), kit.values.vector(torque));
        }
    }

    /** Takes the frame of the root's body. */
    void place(Pose pose) {
        multiBody.setBaseWorldTransform(
                kit.values.transform(pose.times(links.get(0).inBody())));
        try (btQuaternionArray turns = new btQuaternionArray();
                btVector3Array origins = new btVector3Array()) {
            multiBody.updateCollisionObjectWorldTransforms(turns, origins);
        }
        colliders.forEach(kit.pipeline.world()::updateSingleAabb);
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

    /** Spares a robot that passes through itself the search for such contacts. */
    private boolean canTouchItself() {
        List<Integer> solid = links.stream()
                .filter(link -> !link.colliders.isEmpty())
                .map(Link::index)
                .distinct()
                .toList();
        return solid.size() > 1
                && kit.scene.filteredPairs().stream()
                                .filter(pair -> linkOfBody.containsKey(pair.first())
                                        && linkOfBody.containsKey(pair.second())
                                        && solid.contains(pair.first())
                                        && solid.contains(pair.second()))
                                .count()
                        < solid.size() * (solid.size() - 1L) / 2;
    }

    private void list(JointTree.Node node) {
        Body body = node.body() == Joint.WORLD ? WORLD : kit.scene.bodies().get(node.body());
        Joint joint = node.joint();
        List<List<Collider>> parts = kit.skin.partsOf(body);
        int parent = joint == null ? BASE : linkOf(joint.bodyA()) + 1;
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
        Pose pivot = joint == null ? own : link.body.pose().times(joint.frameB());
        Quat turn = own.rotation().inverse().times(parent.rotation());
        btQuaternion parentToOwn = own(new btQuaternion(turn.x(), turn.y(), turn.z(), turn.w()));
        btVector3 inertia = kept(link.inertia());
        btVector3 toPivot = kept(parent.inverse().transform(pivot.position()));
        btVector3 toCenter = kept(own.rotation().inverse().rotate(own.position().minus(pivot.position())));
        btVector3 axis = kept(own.rotation().inverse().times(pivot.rotation()).rotate(Vec3.UNIT_X));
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
            case D6, DISTANCE, OTHER ->
                throw new EngineException(
                        EngineException.Kind.REFUSED,
                        "Bullet has no joint like "
                                + Objects.requireNonNull(joint).path());
            case FIXED ->
                multiBody.setupFixed(
                        at - 1, link.mass(), inertia, link.parent - 1, parentToOwn, toPivot, toCenter, apart);
        }
    }

    private void collide(int at) {
        Link link = links.get(at);
        btMultiBodyLinkCollider collider = own(new btMultiBodyLinkCollider(multiBody, at - 1));
        kit.skin.dress(collider, link.index, link.body, link.colliders);
        collider.setWorldTransform(kit.values.transform(link.inWorld()));
        if (!link.moves()) {
            collider.setCollisionFlags(collider.getCollisionFlags() | btCollisionObject.CF_STATIC_OBJECT);
        }
        int group = link.colliders.isEmpty() ? 0 : link.moves() ? MOVING : FIXED;
        kit.pipeline.world().addCollisionObject(collider, group, group == 0 ? 0 : link.moves() ? -1 : ~FIXED);
        colliders.stream()
                .filter(other -> !other.isStaticOrKinematicObject())
                .findFirst()
                .ifPresent(other -> kit.pipeline.join(other, collider));
        colliders.add(collider);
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
