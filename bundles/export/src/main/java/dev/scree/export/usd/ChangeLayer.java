package dev.scree.export.usd;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Scene;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Specs;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A layer over a USD file that turns it into a suite's scene. */
final class ChangeLayer {
    private static final String RIG = "ScreeRig";

    private ChangeLayer() {}

    /** What is added goes into a second file beside it. */
    static void write(Stage stage, SceneChanges changes, Vec3 gravityMps2, Map<String, String> variants, Path file) {
        StagePhysics physics = StagePhysics.of(stage);
        StageUnits units = physics.units();
        Quat toStage = units.toZUp().inverse();
        Overrides overrides = new Overrides(stage);
        overrides.selectVariants(physics, variants);
        for (PlacedPrim placed : physics.prims()) {
            if (changes.removed().contains(placed.path())) {
                overrides.over(placed.prim()).spec().with(Fields.ACTIVE, false);
            } else if (changes.stopped().contains(placed.path())) {
                Stream.of("physics:velocity", "physics:angularVelocity")
                        .forEach(name ->
                                overrides.over(placed.prim()).replace(name, "vector3f", Specs.float3(Vec3.ZERO)));
            }
        }
        Vec3 gravity = toStage.rotate(gravityMps2);
        if (gravity.minus(physics.gravityMps2()).length() > 1e-9) {
            EngineLayer.sceneOf(physics, overrides)
                    .set(Overrides.number("physics:gravityMagnitude", gravity.length() / units.metersPerUnit()))
                    .replace(
                            "physics:gravityDirection",
                            "vector3f",
                            Specs.float3(
                                    gravity.length() > 0
                                            ? gravity.normalized()
                                            : units.up().times(-1)));
        }
        if (!changes.added().isEmpty()) {
            Path rig = file.resolveSibling(RIG + ".usda");
            Asset added = Asset.builder(
                            rig, Scene.builder().bodies(changes.added()).build())
                    .build();
            LayerFormat.USDA.write(new SceneLayer(added, RIG, note -> {}).layer(), rig);
            double scale = 1 / units.metersPerUnit();
            Specs.placed(
                            overrides.define(RIG, "Xform").spec(),
                            new Pose(Vec3.ZERO, toStage),
                            new Vec3(scale, scale, scale))
                    .with(
                            Fields.REFERENCES,
                            ListOp.of(
                                    ListOp.ItemType.REFERENCE,
                                    ListOp.Edit.PREPEND,
                                    List.of(new Reference("./" + rig.getFileName(), UsdPath.ROOT.child(RIG)))));
        }
        LayerFormat.USDA.write(overrides.layerIn(file.resolveSibling(""), units), file);
    }
}
