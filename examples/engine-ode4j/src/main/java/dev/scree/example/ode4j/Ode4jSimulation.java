package dev.scree.example.ode4j;

import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;

/** One scene in ode4j. It holds only Java objects, so the engine has nothing to free when its bundle stops. */
final class Ode4jSimulation implements Simulation {
    private static final double TRAVEL_PER_STEP = 0.03;
    private static final int DEFAULT_ITERATIONS = 20;

    /** The depth at which contacts rest, as a share of the thinnest body. */
    private static final double RESTING_DEPTH = 0.002;

    /** Impacts and pushes are slow, and so do not bounce, below this share of a fall through one thickness. */
    private static final double SLOW = 0.1;

    /** The solver shuffles with one generator for all worlds, so a step reseeds it and has it to itself. */
    private static final Object SHUFFLE = new Object();

    private final DWorld world = OdeHelper.createWorld();
    private final DSpace space = OdeHelper.createSimpleSpace();
    private final Map<Integer, DBody> moving = new TreeMap<>();
    private final Contacts contacts;
    private final int stepsPerFrame;
    private final double stepSeconds;
    private final List<String> substitutions;
    private long stepCount;
    private long steppingNanos;
    private boolean closed;

    Ode4jSimulation(Scene scene, EngineSetup setup) {
        Sizing sizing = setup.sizing();
        double fallSpeed = Math.sqrt(2 * scene.gravityMps2().length() * sizing.thicknessM());
        double speed = Math.max(fallSpeed, sizing.impactSpeedMps());
        double tuned = setup.tuning() == Tuning.AS_AUTHORED
                ? setup.frameSeconds()
                : TRAVEL_PER_STEP * sizing.thicknessM() / speed;
        double longest = setup.settings().number(Ode4jEngine.STEP.key(), tuned);
        stepsPerFrame = Math.max(1, (int) Math.ceil(setup.frameSeconds() / longest));
        stepSeconds = setup.frameSeconds() / stepsPerFrame;

        world.setGravity(Bodies.vector(scene.gravityMps2()));
        world.setQuickStepNumIterations(setup.settings().count(Ode4jEngine.ITERATIONS.key(), DEFAULT_ITERATIONS));
        world.setContactSurfaceLayer(RESTING_DEPTH * sizing.thinnestM());
        world.setContactMaxCorrectingVel(SLOW * (fallSpeed > 0 ? fallSpeed : speed));
        contacts = new Contacts(world, scene, SLOW * fallSpeed);
        for (int index = 0; index < scene.bodies().size(); index++) {
            DBody body = Bodies.add(scene.bodies().get(index), index, world, space);
            if (body != null) {
                moving.put(index, body);
            }
        }
        substitutions = setup.nativeContacts()
                ? List.of("ODE has no rule of its own for combining materials, so Scree's is used.")
                : List.of();
    }

    @Override
    public void advance(int frames) {
        requireOpen();
        long start = System.nanoTime();
        for (long step = (long) frames * stepsPerFrame; step > 0; step--) {
            contacts.renew(space);
            synchronized (SHUFFLE) {
                OdeMath.dRandSetSeed(stepCount++);
                world.quickStep(stepSeconds);
            }
        }
        steppingNanos += System.nanoTime() - start;
        if (!moving.values().stream()
                .allMatch(body -> Double.isFinite(body.getPosition().length()))) {
            throw new EngineException(EngineException.Kind.BLOW_UP, "ode4j blew up: the motion is no longer finite");
        }
    }

    @Override
    public void read(BodyStates states) {
        requireOpen();
        moving.forEach((index, body) -> {
            put(body.getPosition(), states.centersM(), index);
            put(body.getLinearVel(), states.linearVelocitiesMps(), index);
            put(body.getAngularVel(), states.angularVelocitiesRadps(), index);
            DQuaternionC turn = body.getQuaternion();
            double[] realPartLast = {turn.get1(), turn.get2(), turn.get3(), turn.get0()};
            System.arraycopy(realPartLast, 0, states.rotations(), 4 * index, 4);
        });
    }

    private static void put(DVector3C value, double[] flat, int index) {
        for (int axis = 0; axis < 3; axis++) {
            flat[3 * index + axis] = value.get(axis);
        }
    }

    @Override
    public void setVelocity(int body, Vec3 linearMps, Vec3 angularRadps) {
        requireOpen();
        DBody found = moving.get(body);
        if (found == null) {
            throw new IllegalArgumentException("body " + body + " cannot move");
        }
        found.setLinearVel(Bodies.vector(linearMps));
        found.setAngularVel(Bodies.vector(angularRadps));
    }

    @Override
    public Optional<CookedBody> cooked(int body) {
        requireOpen();
        return Optional.ofNullable(moving.get(body))
                .filter(found -> !found.isKinematic())
                .map(Bodies::readBack);
    }

    @Override
    public Map<String, Object> settingsUsed() {
        requireOpen();
        return new TreeMap<>(Map.of(
                Ode4jEngine.STEP.key(), stepSeconds, Ode4jEngine.ITERATIONS.key(), world.getQuickStepNumIterations()));
    }

    @Override
    public List<String> substitutions() {
        requireOpen();
        return substitutions;
    }

    @Override
    public Duration nativeTime() {
        requireOpen();
        return Duration.ofNanos(steppingNanos);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
    }
}
