package dev.scree.engine.bullet;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.CommonSettings;
import dev.scree.support.adapter.KinematicStep;
import dev.scree.support.adapter.NativeWorld;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.adapter.SteppedSimulation;
import dev.scree.support.scene.JointTree;
import dev.scree.support.stock.BulletStock;
import dev.scree.support.stock.LinkSurfaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bytedeco.bullet.BulletCollision.btCollisionDispatcher;
import org.bytedeco.bullet.BulletCollision.btDbvtBroadphase;
import org.bytedeco.bullet.BulletCollision.btDefaultCollisionConfiguration;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyConstraintSolver;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyDynamicsWorld;
import org.bytedeco.javacpp.Pointer;

/** A scene as PyBullet runs its export: multi-bodies, PyBullet's solver settings, and Bullet's own step. */
final class PyBulletWorld implements NativeWorld {
    /** What PyBullet gives each body, and the export's loader takes away. */
    private static final double OWN_DAMPING = 0.04;

    private static final double OWN_BOUNCE_THRESHOLD = 0.2;

    private final Releases releases;
    private final btMultiBodyDynamicsWorld world;
    private final List<MultiBody> trees = new ArrayList<>();
    private final Map<Integer, MultiBody> treeOfBody = new HashMap<>();
    private final Set<String> substitutions = new LinkedHashSet<>();
    private final Map<String, Object> used = new LinkedHashMap<>();
    private long nativeNanos;

    private PyBulletWorld(Scene scene, EngineSetup setup, Releases releases) {
        this.releases = releases;
        // Closed last, since Bullet's world uses its bodies as it is destroyed.
        Releases contents = releases.own(new Releases(), Releases::close);
        btDefaultCollisionConfiguration configuration =
                releases.own(new btDefaultCollisionConfiguration(), Pointer::close);
        btCollisionDispatcher dispatcher = releases.own(new btCollisionDispatcher(configuration), Pointer::close);
        btDbvtBroadphase broadphase = releases.own(new btDbvtBroadphase(), Pointer::close);
        btMultiBodyConstraintSolver solver = releases.own(new btMultiBodyConstraintSolver(), Pointer::close);
        world = releases.own(
                new btMultiBodyDynamicsWorld(dispatcher, broadphase, solver, configuration), Pointer::close);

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
        MultiBody.Kit kit = new MultiBody.Kit(
                scene,
                world,
                contents,
                values,
                new UrdfShapes(contents, values, margin, BulletStock.clipsFaces(scene, setup)),
                new LinkSurfaces(scene, setup, substitutions::add),
                new FilterMasks(scene));
        for (JointTree tree : JointTree.allOf(scene)) {
            MultiBody made = new MultiBody(kit, tree, damping);
            trees.add(made);
            tree.nodes().forEach(node -> treeOfBody.put(node.body(), made));
        }
        if (scene.joints().stream().anyMatch(joint -> joint.type() == Joint.Type.SPHERICAL)) {
            substitutions.add("A spherical joint has no swing limits in PyBullet.");
        }
    }

    /** For a setup whose frame is the step. */
    static Simulation open(Scene given, EngineSetup setup) {
        Scene scene = given.toBuilder()
                .bodies(given.bodies().stream()
                        .map(body -> body.motion() == Body.Motion.KINEMATIC
                                ? body.toBuilder()
                                        .motion(Body.Motion.STATIC)
                                        .linearVelocityMps(Vec3.ZERO)
                                        .angularVelocityRadps(Vec3.ZERO)
                                        .build()
                                : body)
                        .toList())
                .build();
        Releases releases = new Releases();
        try {
            PyBulletWorld world = new PyBulletWorld(scene, setup, releases);
            if (given.bodies().stream().anyMatch(body -> body.motion() == Body.Motion.KINEMATIC)) {
                world.substitutions.add("A kinematic body is fixed where it starts.");
            }
            return new SteppedSimulation(scene, new StepRule(setup.frameSeconds()), world);
        } catch (RuntimeException failure) {
            releases.close();
            throw failure;
        }
    }

    @Override
    public void step(double seconds) {
        long start = System.nanoTime();
        world.stepSimulation(seconds, 0, seconds);
        nativeNanos += System.nanoTime() - start;
    }

    @Override
    public void read(BodyStates states) {
        trees.forEach(tree -> tree.read(states));
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        Objects.requireNonNull(treeOfBody.get(body)).setVelocity(body, linearMps, angularRadps);
    }

    @Override
    public void drive(int body, KinematicStep stride) {
        throw new IllegalStateException("an export has no kinematic bodies");
    }

    @Override
    public CookedBody cooked(int body) {
        return Objects.requireNonNull(treeOfBody.get(body)).cooked(body);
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
