package dev.scree.support.stock;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Enlargement;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.scene.Requirements;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A scene as PyBullet runs its URDF files. URDF has no words for a step, a margin or gravity, so small bodies are enlarged,
 * and their time slowed, until PyBullet's own step and margin suit them under the Earth's gravity.
 */
public final class BulletStock implements StockModel {
    public static final double OWN_STEP_S = 1.0 / 240;
    public static final double OWN_MARGIN_M = 0.001;

    /** From here on, bodies keep their real size. PyBullet's margin of 1 mm is then at most 2 % of it. */
    public static final double LEAST_REAL_SIZE_M = 0.05;

    private static final double ENLARGED_SIZE_M = 0.15;

    /** Bullet takes steps this much longer than Scree's choice, and a larger scene would take longer to come to rest. */
    private static final double STEP_ALLOWANCE = 2;

    /** Well above the 2e-16 at which Bullet takes an inertia for none. */
    private static final double LEAST_INERTIA = 1e-13;

    private static final int OWN_ITERATIONS = 50;

    public BulletStock() {}

    @Override
    public Set<Capability> capabilities() {
        return EnumSet.complementOf(EnumSet.of(
                Capability.CONE,
                Capability.PLANE,
                Capability.STATIC_FRICTION,
                Capability.DEFORMABLE,
                Capability.CCD,
                Capability.SWING_LIMIT,
                Capability.ARMATURE,
                Capability.BODY_DAMPING));
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        double length = lengthScale.orElse(enlargement(setup.sizing(), setup.frameSeconds()));
        return new UnitScale(length, Enlargement.ofMass(scene, length, LEAST_INERTIA), Math.sqrt(length));
    }

    @Override
    public double stepSeconds(EngineSetup setup) {
        return FixedStep.chosen(
                setup, OWN_STEP_S, Math.min(OWN_STEP_S, allowance(setup.sizing()) * setup.frameSeconds()));
    }

    private static double allowance(Sizing sizing) {
        return FixedStep.crushes(sizing) ? 1 : STEP_ALLOWANCE;
    }

    public static int iterations(EngineSetup setup) {
        return setup.settings().count("iterations", OWN_ITERATIONS);
    }

    /**
     * Whether shapes are loaded with their faces, so that a contact has all its points at once. With one new point a step, a
     * prism that PyBullet has made of a cylinder is kicked at each edge, and rolls for ever.
     */
    public static boolean clipsFaces(Scene scene, EngineSetup setup) {
        return setup.tuning() != Tuning.AS_AUTHORED
                && scene.bodies().stream()
                        .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                        .flatMap(body -> body.colliders().stream())
                        .anyMatch(collider -> collider.shape() instanceof Shape.Cylinder);
    }

    /** What a user of the export must do that its files do not say. */
    public static List<String> notes(Scene scene) {
        List<String> notes = new ArrayList<>();
        if (scene.coordinates().stream().anyMatch(each -> !each.isPlain())
                || scene.bodies().stream().anyMatch(Requirements::isDamped)) {
            notes.add(
                    "URDF holds no springs or damping of bodies. The function drive of load.py applies them, before each step.");
        }
        if (scene.bodies().stream()
                        .anyMatch(body -> body.motion() == Body.Motion.KINEMATIC && !Kinematics.isStill(body))
                || scene.coordinates().stream()
                        .anyMatch(each -> each.drive().filter(Drive::isAnimated).isPresent())) {
            notes.add(
                    "URDF holds no belts, paths or animated targets. Set such a body's pose and velocity, or a drive's target, before each step.");
        }
        return notes;
    }

    /** What lengths are multiplied by, for bodies of these sizes that call for this step. */
    public static double enlargement(Sizing sizing, double stepSeconds) {
        double sizeM = sizing.sizeM();
        double slowing = OWN_STEP_S / (allowance(sizing) * stepSeconds);
        return sizeM < LEAST_REAL_SIZE_M
                ? Enlargement.ofLength(Math.max(ENLARGED_SIZE_M / sizeM, slowing * slowing))
                : 1;
    }
}
