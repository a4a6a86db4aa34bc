package dev.scree.support.mjcf;

import static dev.scree.support.mjcf.MujocoSettings.AUTO;
import static dev.scree.support.mjcf.MujocoSettings.BOUNCE_THRESHOLD;
import static dev.scree.support.mjcf.MujocoSettings.CONE;
import static dev.scree.support.mjcf.MujocoSettings.CONTACTS;
import static dev.scree.support.mjcf.MujocoSettings.DAMPING_RATIO;
import static dev.scree.support.mjcf.MujocoSettings.ELLIPTIC;
import static dev.scree.support.mjcf.MujocoSettings.IMPEDANCE;
import static dev.scree.support.mjcf.MujocoSettings.IMPRATIO;
import static dev.scree.support.mjcf.MujocoSettings.INTEGRATOR;
import static dev.scree.support.mjcf.MujocoSettings.ITERATIONS;
import static dev.scree.support.mjcf.MujocoSettings.MEMORY;
import static dev.scree.support.mjcf.MujocoSettings.NOSLIP;
import static dev.scree.support.mjcf.MujocoSettings.PYRAMIDAL;
import static dev.scree.support.mjcf.MujocoSettings.RIGID;
import static dev.scree.support.mjcf.MujocoSettings.SOFT;
import static dev.scree.support.mjcf.MujocoSettings.SOLVER;
import static dev.scree.support.mjcf.MujocoSettings.STEP;
import static dev.scree.support.mjcf.MujocoSettings.TIME_CONSTANT;
import static dev.scree.support.mjcf.MujocoSettings.TOLERANCE;
import static dev.scree.support.mjcf.MujocoSettings.TRAVEL;

import dev.scree.api.InputException;
import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.EngineException;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.Scene;
import dev.scree.support.adapter.StepRule;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** How one scene is run: the user's settings over the defaults that the tuning and the scene's sizes give. */
public final class MujocoParameters {
    /** The depth at which a rigid contact rests, as a share of the thinner geom. */
    public static final double SLOP = 0.002;

    private static final double STEP_PER_FALL_TIME = 0.08;
    private static final double TUNED_TRAVEL = 0.25;
    private static final double REFERENCE_TRAVEL = 0.1;
    private static final double REFERENCE_LONGEST_STEP = 0.002;
    private static final double MUJOCO_TIME_CONSTANT = 0.02;
    private static final double FLEX_TOLERANCE = 1e-5;
    private static final double MUJOCO_TOLERANCE = 1e-8;
    private static final double MUJOCO_IMPEDANCE_WIDTH = 0.001;
    private static final double IMPEDANCE_WIDTH_PER_SIZE = 0.05;
    private static final double RIGID_IMPEDANCE = 0.97;
    private static final double TOLERANCE_SHARE = 1e-9;
    private static final double BOUNCE_SHARE = 0.25;
    private static final double STICK_SHARE = 0.03;
    private static final int NOSLIP_ITERATIONS = 3;
    private static final double MOST_STEPS_A_FRAME = 1e7;

    private final Scene scene;
    private final EngineSetup setup;
    private final Sizing sizing;
    private final Settings chosen;
    private final boolean authored;
    private final boolean flexible;
    private final boolean rigid;
    private final int fewestSteps;
    private final Map<String, Object> used = new LinkedHashMap<>();

    public MujocoParameters(Scene scene, EngineSetup setup) {
        this.scene = scene;
        this.setup = setup;
        sizing = setup.sizing();
        chosen = setup.settings();
        authored = setup.tuning() == Tuning.AS_AUTHORED;
        flexible = !scene.deformables().isEmpty();
        rigid = wantsRigidContacts();
        fewestSteps = stepsAtRest();
        resolveStepping();
        resolveContacts();
        resolveSolver();
    }

    private boolean wantsRigidContacts() {
        boolean needsSoft = flexible
                || chosen.has(TIME_CONSTANT.key())
                || chosen.has(DAMPING_RATIO.key())
                || chosen.choice(CONE.key(), ELLIPTIC).equals(PYRAMIDAL);
        boolean wanted = chosen.choice(CONTACTS.key(), needsSoft || setup.tuning() != Tuning.TUNED ? SOFT : RIGID)
                .equals(RIGID);
        if (wanted && needsSoft) {
            throw new InputException(
                    "mujoco.contacts=rigid rules out deformable bodies, timeConstant, dampingRatio and a pyramidal cone; leave those out, or set mujoco.contacts=soft");
        }
        return wanted;
    }

    private int stepsAtRest() {
        double longest = chosen.number(
                STEP.key(),
                Math.min(
                        Flexes.longestStep(scene),
                        switch (setup.tuning()) {
                            case STOCK -> setup.frameSeconds();
                            case TUNED ->
                                Math.min(
                                        STEP_PER_FALL_TIME * Math.sqrt(sizing.sizeM() / acceleration()),
                                        StepRule.forJoints(sizing));
                            case REFERENCE ->
                                Math.min(
                                        REFERENCE_LONGEST_STEP,
                                        REFERENCE_TRAVEL * sizing.thicknessM() / sizing.impactSpeedMps());
                            case AS_AUTHORED -> setup.frameSeconds();
                        }));
        // The allowance keeps rounding from adding a step to a frame that the step divides.
        double steps = Math.ceil(setup.frameSeconds() / longest - 1e-6);
        if (steps > MOST_STEPS_A_FRAME) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "MuJoCo would need over ten million steps a frame; set a longer mujoco.step");
        }
        return Math.max(1, (int) steps);
    }

    private void resolveStepping() {
        used.put(STEP.key(), setup.frameSeconds() / fewestSteps);
        resolve(TRAVEL, setup.tuning() == Tuning.TUNED && !flexible && !chosen.has(STEP.key()) ? TUNED_TRAVEL : 0);
        // Elasticity is stable only with an implicit integrator, a pyramidal cone and conjugate gradients.
        resolve(INTEGRATOR, authored && !flexible ? "euler" : "implicitfast");
    }

    private void resolveContacts() {
        used.put(CONTACTS.key(), rigid ? RIGID : SOFT);
        resolve(CONE, flexible || (authored && !rigid) ? PYRAMIDAL : ELLIPTIC);
        resolve(IMPRATIO, rigid ? 3 : authored || flexible ? 1 : 10);
        resolve(IMPEDANCE, rigid ? RIGID_IMPEDANCE : 0.95);
        if (rigid) {
            resolve(BOUNCE_THRESHOLD, BOUNCE_SHARE * fallSpeed());
        } else {
            resolve(TIME_CONSTANT, authored ? MUJOCO_TIME_CONSTANT : 2 * number(STEP));
            resolve(DAMPING_RATIO, 1);
        }
    }

    private void resolveSolver() {
        resolve(SOLVER, flexible ? "cg" : setup.tuning() == Tuning.TUNED ? AUTO : "newton");
        boolean fitted = setup.tuning() == Tuning.TUNED || setup.tuning() == Tuning.STOCK;
        used.put(ITERATIONS.key(), chosen.count(ITERATIONS.key(), fitted ? 60 : 100));
        used.put(
                NOSLIP.key(),
                chosen.count(NOSLIP.key(), setup.tuning() == Tuning.STOCK && !flexible ? NOSLIP_ITERATIONS : 0));
        // MuJoCo holds one tolerance against both an acceleration and its square, per unit of inertia.
        double gravity = acceleration();
        double tuned = TOLERANCE_SHARE * gravity * Math.min(gravity, 1e4) / sizing.massRatio();
        // Its solve for elasticity takes the same number as a relative one, and a loose one slows even a free fall.
        resolve(TOLERANCE, flexible ? FLEX_TOLERANCE : fitted ? tuned : MUJOCO_TOLERANCE);
        used.put(MEMORY.key(), chosen.count(MEMORY.key(), roomKb()));
    }

    /** Generous, since pages that are never touched cost nothing. The broad phase grows with the square of the bodies. */
    private int roomKb() {
        double colliders = scene.bodies().stream()
                .mapToInt(body -> body.colliders().size())
                .sum();
        double bodies = scene.bodies().size();
        return (int) (65_536 + 256 * colliders + 64 * scene.nodeCount() + bodies * bodies / 64);
    }

    private void resolve(Setting setting, double fallback) {
        used.put(setting.key(), chosen.number(setting.key(), fallback));
    }

    private void resolve(Setting setting, String fallback) {
        used.put(setting.key(), chosen.choice(setting.key(), fallback));
    }

    /** Gravity, or in a weightless scene a gentle acceleration at the scale of its speeds. */
    public double acceleration() {
        double gravity = scene.gravityMps2().length();
        double speed = Math.max(sizing.impactSpeedMps(), sizing.sizeM());
        return gravity > 0 ? gravity : 1e-4 * speed * speed / sizing.sizeM();
    }

    /** The speed of a body that has fallen by its own thickness. */
    private double fallSpeed() {
        return Math.sqrt(2 * acceleration() * sizing.thicknessM());
    }

    public double number(Setting setting) {
        return ((Number) value(setting)).doubleValue();
    }

    public Object value(Setting setting) {
        return Objects.requireNonNull(used.get(setting.key()), setting.key());
    }

    public Map<String, Object> used() {
        return Collections.unmodifiableMap(used);
    }

    public double frameSeconds() {
        return setup.frameSeconds();
    }

    public int fewestSteps() {
        return fewestSteps;
    }

    public double sizeM() {
        return sizing.sizeM();
    }

    public double thicknessM() {
        return sizing.thicknessM();
    }

    public boolean hasRigidContacts() {
        return rigid;
    }

    public boolean hasNativeContacts() {
        return flexible || setup.nativeContacts();
    }

    public double stickSpeedMps() {
        return STICK_SHARE * fallSpeed();
    }

    /** How closely convex collision is solved, in m; MuJoCo's own figure unless a body is too thin for it. */
    double collisionToleranceM() {
        return authored ? 1e-6 : Math.min(1e-6, 0.1 * SLOP * sizing.thinnestM());
    }

    double[] solref() {
        return rigid ? new double[] {2 * number(STEP), 1} : new double[] {number(TIME_CONSTANT), number(DAMPING_RATIO)};
    }

    double[] solimp() {
        double impedance = number(IMPEDANCE);
        double width = authored ? MUJOCO_IMPEDANCE_WIDTH : IMPEDANCE_WIDTH_PER_SIZE * sizing.sizeM();
        return new double[] {rigid || chosen.has(IMPEDANCE.key()) ? impedance : 0.9, impedance, width};
    }
}
