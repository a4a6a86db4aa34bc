package dev.scree.export;

import dev.scree.api.Setting;
import dev.scree.api.asset.Asset;
import dev.scree.api.engine.Capability;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Sizing;
import dev.scree.api.engine.Tuning;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.Visual;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import dev.scree.support.adapter.StepRule;
import dev.scree.support.joints.Unfolding;
import dev.scree.support.scene.ConvexPieces;
import dev.scree.support.scene.EngineUnits;
import dev.scree.support.scene.Requirements;
import dev.scree.support.scene.SceneAdapter;
import dev.scree.support.scene.SceneMeasure;
import dev.scree.support.scene.Substitutions;
import dev.scree.support.stock.ExportGround;
import dev.scree.support.stock.FixedStep;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An asset made ready to run outside Scree: with a ground, a fixed step, and the units that a format chose. */
final class ExportScene {
    private final String formatId;
    private final SimulationOptions options;
    private final List<Setting> declared;
    private final ConvexPieces pieces;
    private final ExportGround footing;
    private final SceneMeasure measure;
    private final UnitScale scale;
    private final Optional<FootLoad> load;

    ExportScene(Asset asset, ExportFormat format, ExportOptions wanted, List<Engine> engines, ConvexPieces pieces) {
        this.pieces = pieces;
        formatId = format.id();
        options = wanted.simulation();
        declared = Stream.concat(
                        Stream.of(StepRule.STEP),
                        engines.stream()
                                .filter(engine -> format.engine().equals(Optional.of(engine.id())))
                                .flatMap(engine -> engine.settings().stream()))
                .toList();
        footing = new ExportGround(asset, wanted.floor());
        load = wanted.loadKg().stream()
                .mapToObj(massKg -> new FootLoad(massKg, footing.scene()))
                .findFirst();
        measure = new SceneMeasure(withSomethingToMeasure(footing.onPlane()));
        scale = options.tuning() == Tuning.AS_AUTHORED && wanted.lengthScale().isEmpty()
                ? UnitScale.REAL
                : format.scaleFor(footing.scene(), unloaded(UnitScale.REAL), wanted.lengthScale());
    }

    UnitScale scale() {
        return scale;
    }

    ExportGround footing() {
        return footing;
    }

    EngineSetup setup() {
        return setup(scale);
    }

    Optional<String> loadNote() {
        return load.map(foot -> foot.note(scale));
    }

    /** What a step of the user's risks, if it is longer than the scene calls for. */
    Optional<String> stepRisk() {
        EngineSetup real = setup(UnitScale.REAL);
        double step = real.settings().number(StepRule.STEP.key(), 0);
        Sizing sizing = real.sizing();
        return step <= real.frameSeconds()
                ? Optional.empty()
                : Optional.of("The step is " + Numbers.brief(step / real.frameSeconds()) + " times the "
                        + Numbers.brief(real.frameSeconds())
                        + " s that the scene calls for. Bodies may tremble at rest, and those that are faster than "
                        + Numbers.brief(StepRule.TRAVEL * sizing.thicknessM() / step)
                        + " m/s may sink into or pass through others. The longest fall here ends at "
                        + Numbers.brief(sizing.impactSpeedMps()) + " m/s.");
    }

    Scene scene() {
        return scaled(footing.scene());
    }

    Scene within(Set<Capability> capabilities, Substitutions substitutions) {
        Scene adapted =
                new SceneAdapter("the format", capabilities, options, pieces, substitutions).adapt(footing.onPlane());
        Requirements.check(formatId, "format", capabilities, adapted, substitutions);
        return scaled(new Unfolding(adapted, capabilities, true, substitutions).scene());
    }

    Material typicalMaterial() {
        Material typical = SceneAdapter.adapt(SceneMeasure.typicalMaterial(footing.scene()), options);
        return typical.toBuilder()
                .rollingResistanceM(typical.rollingResistanceM() * scale.length())
                .build();
    }

    /** Where nothing falls, as on a baked bed, the boxes around the fixed bodies give the sizes. */
    private static Scene withSomethingToMeasure(Scene scene) {
        if (!scene.deformables().isEmpty() || scene.bodies().stream().anyMatch(ExportGround::falls)) {
            return scene;
        }
        Scene.Builder boxes = Scene.builder().gravityMps2(scene.gravityMps2());
        for (Body body : scene.bodies()) {
            Bounds bounds = BodyOutline.ofColliders(body).bounds(Pose.IDENTITY);
            if (!bounds.isEmpty() && bounds.shortestSide() > 0) {
                Shape box = new Shape.Box(bounds.size().times(0.5));
                boxes.body(Body.builder(body.path(), Body.Motion.DYNAMIC)
                        .mass(Solid.of(box).toMassProperties())
                        .collider(Collider.builder(body.path(), box).build())
                        .build());
            }
        }
        return boxes.build();
    }

    private EngineSetup setup(UnitScale in) {
        return load.map(foot -> foot.on(unloaded(in), in)).orElseGet(() -> unloaded(in));
    }

    /** A load leaves the units alone, so that a bed keeps the margins that it was settled with. */
    private EngineSetup unloaded(UnitScale in) {
        return FixedStep.setup(footing.scene(), measure, options, EngineUnits.of(in), declared);
    }

    /** An engine's units leave out visuals, which a file has. */
    private Scene scaled(Scene real) {
        Scene scaled = EngineUnits.of(scale).toEngine(real);
        return scaled.toBuilder()
                .bodies(IntStream.range(0, scaled.bodies().size())
                        .mapToObj(index -> scaled.bodies().get(index).toBuilder()
                                .visuals(visualsOf(index).stream()
                                        .map(this::scaled)
                                        .toList())
                                .build())
                        .toList())
                .build();
    }

    /** None for a body that unfolding the joints has added. */
    private List<Visual> visualsOf(int body) {
        List<Body> given = footing.scene().bodies();
        return body < given.size() ? given.get(body).visuals() : List.of();
    }

    private Visual scaled(Visual visual) {
        return visual.toBuilder()
                .pose(visual.pose().scaled(scale.length()))
                .scale(visual.scale() * scale.length())
                .build();
    }
}
