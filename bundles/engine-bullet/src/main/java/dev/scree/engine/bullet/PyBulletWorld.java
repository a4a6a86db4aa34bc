package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.JointStates;
import dev.scree.api.engine.JointTargets;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Convex;
import dev.scree.support.adapter.CommonSettings;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.adapter.SteppedSimulation;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.JointTree;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.stock.BulletStock;
import dev.scree.support.stock.LinkSurfaces;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btDefaultCollisionConfiguration;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyDynamicsWorld;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyLinkCollider;
import org.bytedeco.bullet.LinearMath.btVector3;
import org.bytedeco.javacpp.Pointer;

/** A scene as PyBullet runs its export: multi-bodies, PyBullet's solver settings, and Bullet's own step. */
final class PyBulletWorld implements NativeWorld {
    /** What PyBullet gives each body, and the export's loader takes away. */
    private static final double OWN_DAMPING = 0.04;

    private static final double OWN_BOUNCE_THRESHOLD = 0.2;

    private final Releases releases;
    private final Scene scene;
    private final Pipeline pipeline;
    private final btMultiBodyDynamicsWorld world;
    private final Trees trees;
    private final Manifolds manifolds;
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final Map<String, Object> used = new LinkedHashMap<>();
    private long nativeNanos;

    private PyBulletWorld(Scene given, EngineSetup setup, Releases releases) {
        scene = JointLosses.withoutAccelerations(given, substitutions::add);
        this.releases = releases;
        // Closed last, since Bullet's world uses its bodies as it is destroyed.
        Releases contents = releases.own(new Releases(), Releases::close);
        pipeline = new Pipeline(releases, releases.own(new btDefaultCollisionConfiguration(), Pointer::close));
        world = pipeline.world();
        manifolds = new Manifolds(pipeline.dispatcher(), scene, 1);
        double margin = setup.settings().number("margin", BulletStock.OWN_MARGIN_M);
        double bounce = setup.settings().number(CommonSettings.BOUNCE_THRESHOLD.key(), OWN_BOUNCE_THRESHOLD);
        double damping = setup.tuning() == Tuning.AS_AUTHORED ? OWN_DAMPING : 0;
        used.put("margin", margin);
        used.put("iterations", BulletStock.iterations(setup));
        used.put(CommonSettings.BOUNCE_THRESHOLD.key(), bounce);
        used.put("damping", damping);
        world.setForceUpdateAllAabbs(false);
        world.getSolverInfo()
                .m_erp2(0.08)
                .m_frictionERP(0.2)
                .m_linearSlop(1e-5)
                .m_minimumSolverBatchSize(0)
                .m_warmstartingFactor(0.1)
                .m_leastSquaresResidualThreshold(1e-7)
                .m_numIterations(BulletStock.iterations(setup))
                .m_restitutionVelocityThreshold(bounce);

        BulletVectors values = new BulletVectors(contents);
        world.setGravity(values.vector(scene.gravityMps2()));
        UrdfShapes shapes = new UrdfShapes(contents, values, margin, BulletStock.clipsFaces(scene, setup));
        Forest forest = new Forest(scene);
        trees = new Trees(
                new MultiBody.Kit(
                        scene,
                        pipeline,
                        contents,
                        values,
                        new UrdfSkin(shapes, new LinkSurfaces(scene, setup, substitutions::add), manifolds)),
                forest.trees(),
                1);
        trees.damp(damping);
        forest.constraints().forEach(joint -> trees.close(joint, null));
        BulletStock.notes(scene).forEach(substitutions::add);
    }

    /** A link has one material, so each further one of a body takes a link of its own. */
    private record UrdfSkin(UrdfShapes shapes, LinkSurfaces surfaces, Manifolds manifolds) implements MultiBody.Skin {
        @Override
        public List<List<Collider>> partsOf(Body body) {
            return List.copyOf(body.colliders().stream()
                    .collect(Collectors.groupingBy(Collider::material, LinkedHashMap::new, Collectors.toList()))
                    .values());
        }

        @Override
        public void dress(btMultiBodyLinkCollider link, int index, Body body, List<Collider> colliders) {
            link.setCollisionShape(shapes.of(colliders, MjcfLink.frameOf(body)));
            if (colliders.isEmpty()) {
                return;
            }
            manifolds.own(link, index);
            LinkSurfaces.Surface surface =
                    surfaces.of(colliders.get(0).material(), body.motion() == Body.Motion.DYNAMIC);
            link.setFriction(surface.friction());
            link.setRestitution(surface.restitution());
            link.setRollingFriction(surface.rollingM());
            link.setSpinningFriction(surface.rollingM());
            if (surface.anchored()) {
                link.setCollisionFlags(link.getCollisionFlags() | btCollisionObject.CF_HAS_FRICTION_ANCHOR);
            }
        }
    }

    /** For a setup whose frame is the step. */
    static Simulation open(Scene scene, EngineSetup setup) {
        Releases releases = new Releases();
        try {
            PyBulletWorld world = new PyBulletWorld(scene, setup, releases);
            return new SteppedSimulation(scene, new StepRule(setup.frameSeconds()), world);
        } catch (RuntimeException failure) {
            releases.close();
            throw failure;
        }
    }

    @Override
    public void step(double seconds) {
        trees.beforeStep(seconds);
        manifolds.beforeSolving(seconds);
        long start = System.nanoTime();
        if (scene.filteredPairs().isEmpty()) {
            world.stepSimulation(seconds, 0, seconds);
        } else {
            // The phases of the same step. PyBullet filters pairs by a callback, which Java cannot set.
            pipeline.collide(seconds);
            manifolds.dropFiltered();
            pipeline.solve(seconds);
            pipeline.move(seconds);
        }
        nativeNanos += System.nanoTime() - start;
    }

    @Override
    public void read(BodyStates states) {
        trees.read(states);
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        trees.of(body).setBaseVelocity(linearMps, angularRadps);
    }

    @Override
    public void setVelocities(JointTree tree, BodyStates states) {
        trees.of(tree.branches().get(0).body()).setVelocities(states);
    }

    @Override
    public void push(int body, Vec3 forceN, Vec3 torqueNm) {
        trees.of(body).push(body, forceN, torqueNm);
    }

    @Override
    public void place(int body, Pose pose) {
        trees.of(body).place(pose);
    }

    /** Bullet moves a fixed base at the velocity that it is given. */
    @Override
    public void drive(int body, KinematicStep stride) {
        if (stride.linearMps().length() + stride.angularRadps().length() > 0) {
            place(body, stride.from());
        }
        setVelocity(body, stride.linearMps(), stride.angularRadps());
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
    public CookedBody cooked(int body) {
        btVector3 inertia = trees.of(body).inertiaOf(body);
        List<Collider> colliders = scene.bodies().get(body).colliders();
        return CookedBody.builder(
                        trees.of(body).massOf(body), new Vec3(inertia.x(), inertia.y(), inertia.z()), colliders.size())
                .hulls(colliders.stream()
                        .filter(collider -> collider.shape() instanceof Shape.Hull)
                        .map(collider -> new Shape.Hull(Convex.of(collider.shape())
                                .placed(1, collider.pose())
                                .points()))
                        .toList())
                .build();
    }

    @Override
    public Map<String, Object> settingsUsed() {
        return used;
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
}
