package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.JointTree;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.scene.EngineUnits;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyLinkCollider;
import org.bytedeco.bullet.BulletDynamics.btPoint2PointConstraint;
import org.bytedeco.bullet.LinearMath.btTransform;
import org.bytedeco.bullet.LinearMath.btVector3;
import org.bytedeco.javacpp.Pointer;

/** One scene in Bullet. */
final class BulletWorld implements NativeWorld {
    /** Closed last, since Bullet's world uses its bodies as it is destroyed. */
    private final Releases contents = new Releases();

    private final List<Body> bodies;
    private final BulletSettings settings;
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final Map<Integer, List<Part>> parts = new TreeMap<>();
    private final Set<Integer> holders = new HashSet<>();
    private final Forest forest;
    private final Trees trees;
    private final Manifolds manifolds;
    private final BulletVectors values;
    private final BodyStates linkStates;
    private final Releases releases;
    private final Pipeline pipeline;
    private final BulletContacts contacts;
    private long nativeNanos;

    private BulletWorld(Scene scene, BulletSettings settings, Releases releases) {
        this.bodies = scene.bodies();
        this.settings = settings;
        this.releases = releases;
        releases.own(contents, Releases::close);
        values = new BulletVectors(contents);
        MaterialPairs materials = new MaterialPairs();
        Parts factory = new Parts(contents, values, settings, materials, substitutions);
        forest = new Forest(scene);
        linkStates = new BodyStates(scene);
        pipeline = Pipeline.tuned(
                releases,
                settings,
                bodies.stream().mapToInt(body -> body.colliders().size()).sum());
        pipeline.world().setGravity(values.vector(scene.gravityMps2()));
        manifolds = new Manifolds(pipeline.dispatcher(), scene, settings.massUnit());
        for (int body = 0; body < bodies.size(); body++) {
            if (!forest.isLink(body)) {
                parts.put(body, factory.of(bodies.get(body)));
                partsOf(body).forEach(this::add);
            }
        }
        MultiBody.Skin skin = new MultiBody.Skin() {
            @Override
            public List<List<Collider>> partsOf(Body body) {
                return body.motion() == Body.Motion.DYNAMIC ? List.of(body.colliders()) : List.of();
            }

            @Override
            public void dress(btMultiBodyLinkCollider link, int index, Body body, List<Collider> colliders) {
                Part part =
                        factory.link(link, body.toBuilder().colliders(colliders).build());
                if (forest.isLink(index)) {
                    parts.put(index, List.of(part));
                }
            }
        };
        Scene weighed = scene.joints().isEmpty()
                ? scene
                : JointLosses.withoutAccelerations(
                        new EngineUnits(1, 1 / settings.massUnit(), 1).toEngine(scene), substitutions::add);
        // A weld cannot hold on to a kinematic rigid body, which Bullet's solver does not list. It holds a fixed base.
        forest.constraints().stream()
                .map(Joint::bodyA)
                .filter(body -> !Kinematics.isDynamic(bodies, body))
                .forEach(holders::add);
        trees = new Trees(
                new MultiBody.Kit(weighed, pipeline, contents, values, skin),
                new Forest(weighed)
                        .trees().stream()
                                .filter(tree -> tree.isJointed() || holders.contains(tree.root()))
                                .toList(),
                settings.massUnit());
        trees.lift();
        forest.constraints().forEach(this::addConstraint);
        forest.jointed().forEach(tree -> setVelocities(tree, linkStates));
        parts.forEach((body, own) -> own.forEach(part -> manifolds.own(part.object(), body)));
        scene.filteredPairs().forEach(pair -> keepApart(pair.first(), pair.second()));
        contacts = new BulletContacts(
                manifolds, parts.values().stream().flatMap(List::stream).toList(), materials, settings);
    }

    static BulletWorld build(Scene scene, BulletSettings settings) {
        Releases releases = new Releases();
        try {
            return new BulletWorld(scene, settings, releases);
        } catch (RuntimeException failure) {
            releases.close();
            throw failure;
        }
    }

    @Override
    public void step(double seconds) {
        long start = System.nanoTime();
        pipeline.collide(seconds);
        long collided = System.nanoTime();
        if (!trees.isEmpty()) {
            manifolds.dropFiltered();
            trees.read(linkStates);
            parts.keySet().stream().filter(forest::isLink).forEach(link -> first(link)
                    .setVelocity(linkStates.linearVelocity(link), linkStates.angularVelocity(link)));
            trees.beforeStep(seconds);
        }
        contacts.prepare(seconds);
        manifolds.beforeSolving(seconds);
        long prepared = System.nanoTime();
        pipeline.solve(seconds);
        trees.landOnLimits(seconds);
        pipeline.move(seconds);
        nativeNanos += (collided - start) + (System.nanoTime() - prepared);
    }

    @Override
    public void read(BodyStates states) {
        for (int body = 0; body < bodies.size(); body++) {
            if (Kinematics.isDynamic(bodies, body) && !forest.isLink(body)) {
                first(body).read(states, body);
            }
        }
        trees.read(states);
    }

    @Override
    public void setVelocities(JointTree tree, BodyStates states) {
        trees.of(tree.branches().get(0).body()).setVelocities(states);
    }

    @Override
    public void push(int body, Vec3 forceN, Vec3 torqueNm) {
        Vec3 force = forceN.times(1 / settings.massUnit());
        Vec3 torque = torqueNm.times(1 / settings.massUnit());
        if (forest.isLink(body)) {
            trees.of(body).push(body, force, torque);
        } else {
            first(body).rigid().applyCentralForce(values.vector(force));
            first(body).rigid().applyTorque(values.vector(torque));
        }
    }

    /** A kinematic body is put in its place before each step. */
    @Override
    public void place(int body, Pose pose) {
        if (forest.isLink(body)) {
            trees.of(body).place(pose);
        } else if (Kinematics.isDynamic(bodies, body)) {
            first(body)
                    .rigid()
                    .setCenterOfMassTransform(
                            values.transform(pose.times(first(body).frame())));
        }
    }

    @Override
    public JointTargets targets() {
        return trees;
    }

    @Override
    public JointStates jointStates() {
        return trees;
    }

    @Override
    public ContactLoads contactLoads() {
        return manifolds;
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        first(body).setVelocity(linearMps, angularRadps);
    }

    @Override
    public void drive(int body, KinematicStep stride) {
        partsOf(body).forEach(part -> part.drive(stride));
        if (holders.contains(body)) {
            trees.of(body).place(stride.from());
            trees.of(body).setBaseVelocity(stride.linearMps(), stride.angularRadps());
        }
    }

    @Override
    public CookedBody cooked(int body) {
        Part part = first(body);
        double mass =
                forest.isLink(body) ? trees.of(body).massOf(body) : part.rigid().getMass();
        btVector3 inertia = forest.isLink(body)
                ? trees.of(body).inertiaOf(body)
                : part.rigid().getLocalInertia();
        return part.cooked(
                mass * settings.massUnit(), new Vec3(inertia.x(), inertia.y(), inertia.z()).times(settings.massUnit()));
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return settings.used();
    }

    @Override
    public List<String> substitutions() {
        return List.copyOf(substitutions);
    }

    @Override
    public long nativeNanos() {
        return nativeNanos;
    }

    @Override
    public void close() {
        releases.close();
    }

    private void add(Part part) {
        if (part.collides()) {
            pipeline.world().addRigidBody(part.rigid());
        } else {
            pipeline.world().addRigidBody(part.rigid(), 0, 0);
        }
    }

    private void addConstraint(Joint joint) {
        if (!joint.swivels()) {
            trees.close(
                    joint,
                    forest.isLink(joint.bodyA()) || holders.contains(joint.bodyA()) ? null : first(joint.bodyA()));
            return;
        }
        Part partA = first(joint.bodyA());
        Part partB = first(joint.bodyB());
        btTransform inA = values.transform(partA.frame().inverse().times(joint.frameA()));
        btTransform inB = values.otherTransform(partB.frame().inverse().times(joint.frameB()));
        pipeline.world()
                .addConstraint(contents.own(
                        new btPoint2PointConstraint(partA.rigid(), partB.rigid(), inA.getOrigin(), inB.getOrigin()),
                        Pointer::close));
        pipeline.join(partA.object(), partB.object());
    }

    /** A link heeds no such list, and its contacts are dropped instead. */
    private void keepApart(int bodyA, int bodyB) {
        for (Part partA : partsOf(bodyA)) {
            for (Part partB : partsOf(bodyB)) {
                partA.object().setIgnoreCollisionCheck(partB.object(), true);
            }
        }
    }

    private List<Part> partsOf(int body) {
        return Objects.requireNonNull(parts.get(body));
    }

    private Part first(int body) {
        return partsOf(body).get(0);
    }
}
