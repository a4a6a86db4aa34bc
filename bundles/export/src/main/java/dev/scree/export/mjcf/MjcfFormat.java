package dev.scree.export.mjcf;

import dev.scree.api.engine.EngineSetup;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Scene;
import dev.scree.files.WholeFile;
import dev.scree.geometry.ObjWriter;
import dev.scree.support.mjcf.StandaloneEdition;
import dev.scree.support.stock.FineBodies;
import dev.scree.support.stock.MujocoStock;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.osgi.service.component.annotations.Component;

/** A model that a plain {@code mj_step} runs, with MuJoCo's own soft contacts. Writing it needs no native library. */
@Component
public final class MjcfFormat implements ExportFormat {
    private static final MujocoStock STOCK = new MujocoStock();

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
        return STOCK.scaleFor(scene, setup, lengthScale);
    }

    @Override
    public String write(ExportContext context) {
        Scene scene = context.sceneWithin(STOCK.capabilities());
        EngineSetup setup =
                context.setup().withFrame(STOCK.stepSeconds(context.setup())).build();
        MujocoStock.Model model = MujocoStock.model(scene, setup, dress(context), context::note);
        if (!scene.deformables().isEmpty()) {
            context.note("The step of deformable bodies is made for MuJoCo 3.12. In 3.3 they blow up.");
        }
        if (setup.sizing().sizeM() < FineBodies.LEAST_SIZE_M) {
            context.note(
                    "Bodies under 2 mm come near MuJoCo's fixed tolerances. If they misbehave, enlarge them with --scale.");
        }
        if (context.options().loadKg().isPresent()) {
            context.note(
                    "The bed's geoms have priority, so their stiffness and friction hold against a foot, whatever it states.");
        } else if (context.asset().grainPack()) {
            context.note("A robot's foot may sink through grains this light. --load KG prepares them for one.");
        }
        model.settings().forEach(context::setting);
        String name = context.name() + ".xml";
        model.mjcf().document().save(context.draft(name), context.remarks());
        return name;
    }

    private static StandaloneEdition.Dress dress(ExportContext context) {
        AtomicInteger saved = new AtomicInteger();
        return new StandaloneEdition.Dress(
                context.name(),
                context.options()
                        .look()
                        .filter(ExportOptions.Look.RENDER::equals)
                        .map(look -> mesh -> {
                            String name = context.name() + "_meshes/render_" + saved.getAndIncrement() + ".obj";
                            WholeFile.writeText(context.draft(name), text -> new ObjWriter(text)
                                    .add(mesh, UnaryOperator.identity()));
                            return name;
                        }),
                context.options().loadKg().isPresent());
    }
}
