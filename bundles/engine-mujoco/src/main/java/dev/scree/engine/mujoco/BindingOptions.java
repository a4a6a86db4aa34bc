package dev.scree.engine.mujoco;

import static dev.scree.support.mjcf.MujocoSettings.AUTO;
import static dev.scree.support.mjcf.MujocoSettings.BOUNCE_THRESHOLD;
import static dev.scree.support.mjcf.MujocoSettings.IMPEDANCE;
import static dev.scree.support.mjcf.MujocoSettings.SOLVER;
import static dev.scree.support.mjcf.MujocoSettings.TRAVEL;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.mjcf.MujocoParameters;

/** Tells the binding what MJCF has no words for: rigid contacts, the choice of solver and adaptive steps. */
final class BindingOptions {
    private static final double THINNEST_SHARE = 0.25;

    /** About 60 contacts. In a deep bed, Newton's method costs tens of times as much as conjugate gradients. */
    private static final int MOST_NEWTON_ROWS = 360;

    /** No contact is softer than that of a body this many times lighter than the heaviest. */
    private static final double SOFTEST_MASS_RATIO = 15;

    private BindingOptions() {}

    static void applyTo(MujocoWorld world, Scene scene, MujocoParameters parameters) {
        if (parameters.hasRigidContacts()) {
            double impedance = parameters.number(IMPEDANCE);
            double heaviest = MjcfLink.dynamicMassesKg(scene).max().orElse(1);
            world.useRigidContacts(
                    MujocoParameters.SLOP,
                    parameters.number(BOUNCE_THRESHOLD),
                    parameters.acceleration(),
                    (1 - impedance) / impedance * SOFTEST_MASS_RATIO / heaviest);
        }
        if (parameters.value(SOLVER).equals(AUTO)) {
            world.limitNewton(MOST_NEWTON_ROWS);
        }
        if (parameters.number(TRAVEL) > 0) {
            world.adaptSteps(
                    parameters.number(TRAVEL),
                    THINNEST_SHARE * parameters.thicknessM(),
                    Math.max(parameters.thicknessM(), thinnestObstacleM(scene)));
        }
    }

    /** A lone plate that moves edge first may cover more than its thickness, but not more than a box that it could hit. */
    private static double thinnestObstacleM(Scene scene) {
        if (MjcfLink.dynamicMassesKg(scene).count() > 1) {
            return 0;
        }
        return scene.bodies().stream()
                .filter(body -> body.motion() != Body.Motion.DYNAMIC)
                .flatMap(body -> body.colliders().stream())
                .mapToDouble(collider -> depthM(collider.shape()))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    private static double depthM(Shape shape) {
        if (shape instanceof Shape.Box box) {
            Vec3 half = box.halfExtentsM();
            return 2 * Math.min(half.x(), Math.min(half.y(), half.z()));
        }
        return shape instanceof Shape.Plane ? Double.MAX_VALUE : 0;
    }
}
