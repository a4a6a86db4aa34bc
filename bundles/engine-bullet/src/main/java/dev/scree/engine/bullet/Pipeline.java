package dev.scree.engine.bullet;

import dev.scree.support.adapter.Releases;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.bullet.BulletCollision.btCollisionDispatcher;
import org.bytedeco.bullet.BulletCollision.btCollisionObject;
import org.bytedeco.bullet.BulletCollision.btDbvtBroadphase;
import org.bytedeco.bullet.BulletCollision.btDefaultCollisionConfiguration;
import org.bytedeco.bullet.BulletCollision.btDefaultCollisionConstructionInfo;
import org.bytedeco.bullet.BulletCollision.btSimulationIslandManager;
import org.bytedeco.bullet.BulletCollision.btUnionFind;
import org.bytedeco.bullet.BulletDynamics.btContactSolverInfo;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyConstraintSolver;
import org.bytedeco.bullet.BulletDynamics.btMultiBodyDynamicsWorld;
import org.bytedeco.javacpp.Pointer;

/**
 * Bullet's world, stepped in phases so that contacts can be edited between them. It is the multi-body world, as in
 * PyBullet, because only that one lets the phases of a step be called singly.
 */
final class Pipeline {
    /** Manifolds beyond this many a collider come from the heap. */
    private static final int POOLED_A_COLLIDER = 8;
    /** The solver stops once no speed changes by more than this share of {@link BulletSettings#speedScale()}. */
    private static final double CONVERGED = 1e-3;

    /** Bullet finds one contact point a step, on which a sliding face wobbles. Tilting it this many ways finds the rest. */
    private static final int TILTS = 4;

    private static final int TILTS_ON_PLANES = 7;
    /** It tilts while a manifold has fewer points than this, and none has more than 4. */
    private static final int ALWAYS = 5;
    /** Two boxes have no contact until they overlap, so they are left this share of a margin inside each other. */
    private static final double SLOP = 0.1;
    /** The share of the last step's impulses that the solver starts from. With Bullet's own 0.85, stacks sag. */
    private static final double WARM_START = 1;

    private final btCollisionDispatcher dispatcher;
    private final btMultiBodyDynamicsWorld world;
    private final btSimulationIslandManager islands;
    private final btContactSolverInfo solverInfo;
    private final btUnionFind unions;
    private final List<Link> links = new ArrayList<>();
    private boolean ccd;

    /** With Bullet's own settings. */
    Pipeline(Releases releases, btDefaultCollisionConfiguration configuration) {
        dispatcher = releases.own(new btCollisionDispatcher(configuration), Pointer::close);
        btDbvtBroadphase broadphase = releases.own(new btDbvtBroadphase(), Pointer::close);
        btMultiBodyConstraintSolver solver = releases.own(new btMultiBodyConstraintSolver(), Pointer::close);
        world = releases.own(
                new btMultiBodyDynamicsWorld(dispatcher, broadphase, solver, configuration), Pointer::close);
        islands = world.getSimulationIslandManager();
        unions = islands.getUnionFind();
        solverInfo = world.getSolverInfo();
    }

    static Pipeline tuned(Releases releases, BulletSettings settings, int colliders) {
        btDefaultCollisionConstructionInfo sizes =
                releases.own(new btDefaultCollisionConstructionInfo(), Pointer::close);
        int pooled = POOLED_A_COLLIDER * (colliders + 1);
        sizes.m_defaultMaxPersistentManifoldPoolSize(pooled).m_defaultMaxCollisionAlgorithmPoolSize(pooled);
        btDefaultCollisionConfiguration configuration =
                releases.own(new btDefaultCollisionConfiguration(sizes), Pointer::close);
        configuration.setPlaneConvexMultipointIterations(TILTS_ON_PLANES, ALWAYS);
        if (settings.multipoint()) {
            configuration.setConvexConvexMultipointIterations(TILTS, ALWAYS);
        }
        Pipeline pipeline = new Pipeline(releases, configuration);
        pipeline.tune(settings);
        return pipeline;
    }

    btMultiBodyDynamicsWorld world() {
        return world;
    }

    btCollisionDispatcher dispatcher() {
        return dispatcher;
    }

    /** Says that a joint puts two objects in one island. */
    void join(btCollisionObject first, btCollisionObject second) {
        if (!first.isStaticOrKinematicObject() && !second.isStaticOrKinematicObject()) {
            links.add(new Link(first, second));
        }
    }

    void collide(double seconds) {
        if (ccd) {
            world.predictUnconstraintMotion(seconds);
        }
        world.performDiscreteCollisionDetection();
    }

    void solve(double seconds) {
        islands.updateActivationState(world, dispatcher);
        for (Link link : links) {
            unions.unite(link.first().getIslandTag(), link.second().getIslandTag());
        }
        islands.storeIslandActivationState(world);
        world.applyGravity();
        solverInfo.m_timeStep(seconds);
        world.solveConstraints(solverInfo);
    }

    void move(double seconds) {
        world.integrateTransforms(seconds);
        world.clearForces();
    }

    private void tune(BulletSettings settings) {
        ccd = settings.ccd();
        world.getDispatchInfo().m_useContinuous(ccd);
        solverInfo.m_numIterations(settings.iterations()).m_restitutionVelocityThreshold(settings.bounceThreshold());
        double converged = CONVERGED * settings.speedScale();
        solverInfo.m_leastSquaresResidualThreshold(converged * converged);
        // Each island stops when it has converged, and does not wait for the others.
        solverInfo.m_minimumSolverBatchSize(1);
        solverInfo.m_warmstartingFactor(WARM_START).m_linearSlop(SLOP * settings.margin());

        // Overlap of any depth is pushed out apart from the velocities, which would otherwise gain energy.
        solverInfo.m_splitImpulsePenetrationThreshold(0);
    }

    /** Two dynamic bodies that a joint puts in one island. */
    private record Link(btCollisionObject first, btCollisionObject second) {}
}
