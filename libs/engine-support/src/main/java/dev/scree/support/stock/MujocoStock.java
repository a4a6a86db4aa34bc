package dev.scree.support.stock;

import static dev.scree.support.mjcf.MujocoSettings.AUTO;
import static dev.scree.support.mjcf.MujocoSettings.CONE;
import static dev.scree.support.mjcf.MujocoSettings.CONTACTS;
import static dev.scree.support.mjcf.MujocoSettings.DAMPING_RATIO;
import static dev.scree.support.mjcf.MujocoSettings.IMPEDANCE;
import static dev.scree.support.mjcf.MujocoSettings.IMPRATIO;
import static dev.scree.support.mjcf.MujocoSettings.INTEGRATOR;
import static dev.scree.support.mjcf.MujocoSettings.ITERATIONS;
import static dev.scree.support.mjcf.MujocoSettings.NOSLIP;
import static dev.scree.support.mjcf.MujocoSettings.SOFT;
import static dev.scree.support.mjcf.MujocoSettings.SOLVER;
import static dev.scree.support.mjcf.MujocoSettings.STEP;
import static dev.scree.support.mjcf.MujocoSettings.TIME_CONSTANT;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.StockModel;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Enlargement;
import dev.scree.support.joints.Kinematics;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.MujocoParameters;
import dev.scree.support.mjcf.StandaloneEdition;
import dev.scree.support.scene.SceneMeasure;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;

/** A scene as a model that a plain {@code mj_step} runs, with MuJoCo's own soft contacts. */
public final class MujocoStock implements StockModel {
    /** Well above MuJoCo's floor of 1e-15. */
    private static final double LEAST_INERTIA = 1e-12;

    /** MuJoCo's own step, which the robots that users add are made for. */
    private static final double OWN_STEP_S = 0.002;

    /** Past this many bodies in a heap, Newton's method costs more than conjugate gradients. */
    private static final int MOST_FOR_NEWTON = 30;

    private static final List<Setting> STATED = List.of(
            STEP,
            INTEGRATOR,
            SOLVER,
            ITERATIONS,
            NOSLIP,
            CONTACTS,
            CONE,
            IMPRATIO,
            IMPEDANCE,
            TIME_CONSTANT,
            DAMPING_RATIO);

    public MujocoStock() {}

    /**
     * A document, and what it says.
     *
     * @param scene as the model has it
     */
    public record Model(Scene scene, MujocoParameters parameters, MjcfModel mjcf) {
        public Map<String, Object> settings() {
            Map<String, Object> stated = new LinkedHashMap<>();
            STATED.forEach(setting -> stated.put(setting.key(), parameters.value(setting)));
            return stated;
        }
    }

    @Override
    public Set<Capability> capabilities() {
        Set<Capability> capabilities = EnumSet.copyOf(MjcfModel.CAPABILITIES);
        capabilities.removeAll(List.of(Capability.STATIC_FRICTION, Capability.RESTITUTION));
        return capabilities;
    }

    @Override
    public boolean runs(EngineModel model) {
        return model.engine().equals("mujoco");
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        double length = lengthScale.orElse(FineBodies.enlargement(setup.sizing().sizeM()));
        return new UnitScale(length, Enlargement.ofMass(scene, length, LEAST_INERTIA), 1);
    }

    @Override
    public double stepSeconds(EngineSetup setup) {
        return FixedStep.chosen(setup, OWN_STEP_S, Math.min(OWN_STEP_S, setup.frameSeconds()));
    }

    /**
     * Writes the model of a scene that is within the capabilities, and in the export's units.
     *
     * @param setup its frame is the step
     */
    public static Model model(Scene given, EngineSetup setup, StandaloneEdition.Dress dress, Consumer<String> notes) {
        Scene scene = withStillBodiesStatic(given, notes);
        MujocoParameters parameters = new MujocoParameters(scene, softened(setup, scene));
        MjcfModel mjcf = new MjcfModel(scene, parameters, new StandaloneEdition(scene, setup, dress, notes));
        mjcf.substitutions().forEach(notes);
        return new Model(scene, parameters, mjcf);
    }

    /** A kinematic body is a very heavy free one, which is a burden on the solver that only a moving one is worth. */
    private static Scene withStillBodiesStatic(Scene scene, Consumer<String> notes) {
        return scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> {
                            if (body.motion() != Body.Motion.KINEMATIC) {
                                return body;
                            }
                            notes.accept(
                                    "A kinematic body is static if it starts at rest, and else a very heavy free body without weight.");
                            if (body.conveys() || body.trajectory().isPresent()) {
                                notes.accept(
                                        "MJCF holds no belts or paths. Set such a body's qvel before each step, and put a belt's qpos back after it.");
                            }
                            return Kinematics.isStill(body)
                                    ? body.toBuilder()
                                            .motion(Body.Motion.STATIC)
                                            .build()
                                    : body;
                        })
                        .toList())
                .build();
    }

    /** Rigid contacts, adaptive steps and the choice of solver by step are the binding's work, which a file lacks. */
    private static EngineSetup softened(EngineSetup setup, Scene scene) {
        Settings settings = setup.settings().with(CONTACTS.key(), SOFT);
        if (setup.tuning() == Tuning.STOCK && scene.deformables().isEmpty()) {
            if (settings.choice(SOLVER.key(), AUTO).equals(AUTO)) {
                settings =
                        settings.with(SOLVER.key(), SceneMeasure.looseCount(scene) > MOST_FOR_NEWTON ? "cg" : "newton");
            }
            // In older versions, implicitfast lets a small grain that tumbles fast gain energy until it blows up.
            settings = settings.with(INTEGRATOR.key(), settings.choice(INTEGRATOR.key(), "implicit"));
        }
        return setup.withFrame(setup.frameSeconds()).settings(settings).build();
    }
}
