package dev.scree.export.mjcf;

import static dev.scree.support.mjcf.MujocoSettings.CONE;
import static dev.scree.support.mjcf.MujocoSettings.CONTACTS;
import static dev.scree.support.mjcf.MujocoSettings.DAMPING_RATIO;
import static dev.scree.support.mjcf.MujocoSettings.IMPRATIO;
import static dev.scree.support.mjcf.MujocoSettings.INTEGRATOR;
import static dev.scree.support.mjcf.MujocoSettings.ITERATIONS;
import static dev.scree.support.mjcf.MujocoSettings.SOFT;
import static dev.scree.support.mjcf.MujocoSettings.SOLVER;
import static dev.scree.support.mjcf.MujocoSettings.STEP;
import static dev.scree.support.mjcf.MujocoSettings.TIME_CONSTANT;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Enlargement;
import dev.scree.support.mjcf.MjcfLink;
import dev.scree.support.mjcf.MjcfModel;
import dev.scree.support.mjcf.MujocoParameters;
import dev.scree.support.mjcf.MujocoSettings;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** A model that a plain {@code mj_step} runs, with MuJoCo's own soft contacts. Writing it needs no native library. */
@Component
public final class MjcfFormat implements ExportFormat {
    /** Below this, a pack's finest grains come near MuJoCo's fixed floor of 1e-15 on areas and volumes. */
    private static final double LEAST_SIZE_M = 0.002;

    private static final double ENLARGED_SIZE_M = 0.02;

    /** Well above MuJoCo's floor of 1e-15. */
    private static final double LEAST_INERTIA = 1e-12;

    /** MuJoCo's own step, which the robots that users add are made for. */
    private static final double LONGEST_STEP_S = 0.002;

    /** Past this many bodies in a heap, Newton's method costs more than conjugate gradients. */
    private static final int MOST_FOR_NEWTON = 30;

    public MjcfFormat() {}

    @Override
    public String id() {
        return "mjcf";
    }

    @Override
    public String summary() {
        return "A MuJoCo model, with its step and contact settings.";
    }

    @Override
    public Optional<String> engine() {
        return Optional.of("mujoco");
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        double sizeM = setup.sizing().sizeM();
        double length = lengthScale.orElse(sizeM < LEAST_SIZE_M ? Enlargement.ofLength(ENLARGED_SIZE_M / sizeM) : 1);
        return new UnitScale(length, Enlargement.ofMass(scene, length, LEAST_INERTIA), 1);
    }

    @Override
    public String write(ExportContext context) {
        Set<Capability> capabilities = EnumSet.copyOf(MjcfModel.CAPABILITIES);
        capabilities.removeAll(List.of(Capability.STATIC_FRICTION, Capability.RESTITUTION));
        Scene scene = withStillBodiesStatic(context.sceneWithin(capabilities), context);
        MujocoParameters parameters = new MujocoParameters(scene, softened(context.setup(), scene));
        MjcfModel model = new MjcfModel(scene, parameters, new StandaloneEdition(context, scene));
        model.substitutions().forEach(context::note);
        if (!scene.deformables().isEmpty()) {
            context.note("The step of deformable bodies is made for MuJoCo 3.12. In 3.3 they blow up.");
        }
        if (parameters.sizeM() < LEAST_SIZE_M) {
            context.note(
                    "Bodies under 2 mm come near MuJoCo's fixed tolerances. If they misbehave, enlarge them with --scale.");
        }
        for (Setting setting :
                List.of(STEP, INTEGRATOR, SOLVER, ITERATIONS, CONE, IMPRATIO, TIME_CONSTANT, DAMPING_RATIO)) {
            context.setting(setting.key(), parameters.value(setting));
        }
        String name = context.name() + ".xml";
        model.document().save(context.draft(name), context.remarks());
        return name;
    }

    /** A kinematic body is a very heavy free one, which is a burden on the solver that only a moving one is worth. */
    private static Scene withStillBodiesStatic(Scene scene, ExportContext context) {
        return scene.toBuilder()
                .bodies(scene.bodies().stream()
                        .map(body -> {
                            if (body.motion() != Body.Motion.KINEMATIC) {
                                return body;
                            }
                            context.note(
                                    "A kinematic body is static if it starts at rest, and else a very heavy free body without weight.");
                            return StandaloneEdition.moves(body)
                                    ? body
                                    : body.toBuilder()
                                            .motion(Body.Motion.STATIC)
                                            .build();
                        })
                        .toList())
                .build();
    }

    /** Rigid contacts, adaptive steps and the choice of solver by step are the binding's work, which a file lacks. */
    private static EngineSetup softened(EngineSetup setup, Scene scene) {
        Settings settings = setup.settings().with(CONTACTS.key(), SOFT);
        if (setup.tuning() == Tuning.TUNED && scene.deformables().isEmpty()) {
            if (settings.choice(SOLVER.key(), MujocoSettings.AUTO).equals(MujocoSettings.AUTO)) {
                settings = settings.with(
                        SOLVER.key(), MjcfLink.dynamicMassesKg(scene).count() > MOST_FOR_NEWTON ? "cg" : "newton");
            }
            // In older versions, implicitfast lets a small grain that tumbles fast gain energy until it blows up.
            settings = settings.with(INTEGRATOR.key(), settings.choice(INTEGRATOR.key(), "implicit"));
        }
        double step = setup.tuning() == Tuning.AS_AUTHORED
                ? setup.frameSeconds()
                : Math.min(LONGEST_STEP_S, setup.frameSeconds());
        return EngineSetup.builder(settings.number(STEP.key(), step), setup.sizing())
                .tuning(setup.tuning())
                .settings(settings)
                .build();
    }
}
