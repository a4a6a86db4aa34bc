package dev.scree.export.urdf;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.JsonWriter;
import dev.scree.files.UniqueNames;
import dev.scree.files.WholeFile;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointLosses;
import dev.scree.support.joints.JointTree;
import dev.scree.support.stock.BulletStock;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;

/** A URDF file for each free body or tree of joints, and a script that loads them. */
@Component
public final class UrdfFormat implements ExportFormat {
    private static final BulletStock STOCK = new BulletStock();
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
        return STOCK.scaleFor(scene, setup, lengthScale);
    }

    @Override
    public String write(ExportContext context) {
        Scene scene = JointLosses.withoutAccelerations(context.sceneWithin(STOCK.capabilities()), context::note);
        BulletStock.notes(scene).forEach(context::note);
        String folder = context.name() + "_urdf/";
        UniqueNames unique = new UniqueNames();
        List<String> names =
                scene.bodies().stream().map(body -> unique.take(body.path())).toList();
        List<JointTree> trees = new Forest(scene).trees();

        double step = STOCK.stepSeconds(context.setup());
        context.setting("step", step);
        if (step < BulletStock.OWN_STEP_S) {
            context.note("PyBullet's own step is too long for this scene. " + LOADER + " sets a shorter one.");
        }
        if (context.setup().sizing().sizeM() < BulletStock.LEAST_REAL_SIZE_M) {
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
