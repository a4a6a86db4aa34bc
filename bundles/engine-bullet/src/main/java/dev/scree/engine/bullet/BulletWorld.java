package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.bytedeco.javacpp.Pointer;

/** One scene in Bullet. */
final class BulletWorld implements NativeWorld {
    private static final Body FIXED_WORLD =
            Body.builder("world", Body.Motion.STATIC).build();

    /** Closed last, since Bullet's world uses its bodies as it is destroyed. */
    private final Releases contents = new Releases();

    private final List<Body> bodies;
    private final BulletSettings settings;
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final List<List<Part>> parts;
    private final Releases releases;
    private final Pipeline pipeline;
    private final BulletContacts contacts;
    private long nativeNanos;

    private BulletWorld(Scene scene, BulletSettings settings, Releases releases) {
        this.bodies = scene.bodies();
        this.settings = settings;
        this.releases = releases;
        releases.own(contents, Releases::close);
        BulletVectors values = new BulletVectors(contents);
        MaterialPairs materials = new MaterialPairs();
        Parts factory = new Parts(contents, values, settings, materials, substitutions);
        parts = bodies.stream().map(factory::of).toList();
        List<Part> all = parts.stream().flatMap(List::stream).toList();
        pipeline = new Pipeline(
                releases,
                settings,
                bodies.stream().mapToInt(body -> body.colliders().size()).sum());
        pipeline.world().setGravity(values.vector(scene.gravityMps2()));
        all.forEach(this::add);
        scene.filteredPairs().forEach(pair -> keepApart(pair.first(), pair.second()));
        addJoints(scene.joints(), new BulletJoints(values, substitutions), factory);
        contacts = new BulletContacts(pipeline.dispatcher(), all, materials, settings);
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
        contacts.prepare(seconds);
        long prepared = System.nanoTime();
        pipeline.solveAndMove(seconds);
        nativeNanos += (collided - start) + (System.nanoTime() - prepared);
    }

    @Override
    public void read(BodyStates states) {
        for (int body = 0; body < bodies.size(); body++) {
            if (isDynamic(body)) {
                first(body).read(states, body);
            }
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        first(body).setVelocity(linearMps, angularRadps);
    }

    @Override
    public void drive(int body, KinematicStep stride) {
        parts.get(body).forEach(part -> part.drive(stride));
    }

    @Override
    public CookedBody cooked(int body) {
        return first(body).cooked(settings.massUnit());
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

    private void addJoints(List<Joint> all, BulletJoints joints, Parts factory) {
        if (all.isEmpty()) {
            return;
        }
        Part world = factory.of(FIXED_WORLD).get(0);
        add(world);
        IntFunction<Part> side = body -> body == Joint.WORLD ? world : first(body);
        for (Joint joint : all) {
            if (isDynamic(joint.bodyA()) || isDynamic(joint.bodyB())) {
                pipeline.add(contents.own(
                        joints.create(joint, side.apply(joint.bodyA()), side.apply(joint.bodyB())), Pointer::close));
                if (!joint.collides() && joint.bodyA() != Joint.WORLD && joint.bodyB() != Joint.WORLD) {
                    keepApart(joint.bodyA(), joint.bodyB());
                }
            }
        }
    }

    private void keepApart(int bodyA, int bodyB) {
        for (Part partA : parts.get(bodyA)) {
            for (Part partB : parts.get(bodyB)) {
                partA.rigid().setIgnoreCollisionCheck(partB.rigid(), true);
            }
        }
    }

    private boolean isDynamic(int body) {
        return body != Joint.WORLD && bodies.get(body).motion() == Body.Motion.DYNAMIC;
    }

    private Part first(int body) {
        return parts.get(body).get(0);
    }
}
