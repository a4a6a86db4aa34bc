package dev.scree.export.urdf;

import dev.scree.api.engine.Capability;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.JsonWriter;
import dev.scree.files.UniqueNames;
import dev.scree.files.WholeFile;
import dev.scree.geometry.Enlargement;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/**
 * A URDF file for each free body or tree of joints. URDF has no words for a step, a margin or gravity, so small bodies are
 * enlarged, and their time slowed, until PyBullet's own step and margin suit them under the Earth's gravity.
 */
@Component
public final class UrdfFormat implements ExportFormat {
    static final double PYBULLET_STEP_S = 1.0 / 240;

    private static final Set<Capability> CAPABILITIES = EnumSet.complementOf(EnumSet.of(
            Capability.CONE, Capability.PLANE, Capability.STATIC_FRICTION, Capability.DEFORMABLE, Capability.CCD));

    /** From here on, bodies keep their real size. PyBullet's margin of 1 mm is then at most 2 % of it. */
    private static final double LEAST_REAL_SIZE_M = 0.05;

    private static final double ENLARGED_SIZE_M = 0.15;

    /** Bullet takes steps this much longer than Scree's choice, and a larger scene would take longer to come to rest. */
    private static final double STEP_ALLOWANCE = 2;

    /** Well above the 2e-16 at which Bullet takes an inertia for none. */
    private static final double LEAST_INERTIA = 1e-13;

    private static final String LOADER = "load.py";

    public UrdfFormat() {}

    @Override
    public String id() {
        return "urdf";
    }

    @Override
    public String summary() {
        return "A URDF file for each body, made for PyBullet, and a script that loads them.";
    }

    @Override
    public UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale) {
        double sizeM = setup.sizing().sizeM();
        double slowing = PYBULLET_STEP_S / (STEP_ALLOWANCE * setup.frameSeconds());
        double length = lengthScale.orElse(
                sizeM < LEAST_REAL_SIZE_M
                        ? Enlargement.ofLength(Math.max(ENLARGED_SIZE_M / sizeM, slowing * slowing))
                        : 1);
        return new UnitScale(length, Enlargement.ofMass(scene, length, LEAST_INERTIA), Math.sqrt(length));
    }

    @Override
    public String write(ExportContext context) {
        Scene scene = context.sceneWithin(CAPABILITIES);
        String folder = context.name() + "_urdf/";
        UniqueNames unique = new UniqueNames();
        List<String> names =
                scene.bodies().stream().map(body -> unique.take(body.path())).toList();
        List<JointTree> trees = JointTree.allOf(scene, context.asset().file());

        double step = Math.min(PYBULLET_STEP_S, STEP_ALLOWANCE * context.setup().frameSeconds());
        context.setting("step", step);
        if (step < PYBULLET_STEP_S) {
            context.note("PyBullet's own step is too long for this scene. " + LOADER + " sets a shorter one.");
        }
        if (context.setup().sizing().sizeM() < LEAST_REAL_SIZE_M) {
            context.note(
                    "PyBullet keeps hulls 2 mm apart, which is much for bodies this small. Enlarge them with --scale.");
        }
        LoaderScene sceneFile = new LoaderScene(context, scene, step);
        RobotWriter robots = new RobotWriter(context, scene, names, new UrdfGeometry(context, folder));
        // The notes of one body would be noise at the top of every other.
        List<String> header = context.remarks().subList(0, 2);
        for (JointTree tree : trees) {
            String file = names.get(tree.firstBody()) + ".urdf";
            robots.robot(tree).save(context.draft(folder + file), header);
            sceneFile.add(file, tree);
        }
        JsonWriter.save(sceneFile.json(robots), context.draft(folder + "scene.json"));
        WholeFile.write(context.draft(folder + LOADER), target -> {
            try (InputStream loader = Objects.requireNonNull(UrdfFormat.class.getResourceAsStream(LOADER))) {
                loader.transferTo(target);
            }
        });
        return folder + LOADER;
    }
}
