package dev.scree.checks.drop;

import dev.scree.api.asset.Asset;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.geometry.Scenery;
import dev.scree.jobs.Verdicts;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What keeps an asset from being dropped at all. */
public final class PreChecks {
    private PreChecks() {}

    /** A skip or a failure, or nothing when the asset can be dropped. */
    public static Optional<Check> of(Asset asset) {
        Scene scene = asset.scene();
        List<Body> free =
                FreeBodies.of(scene).stream().mapToObj(scene.bodies()::get).toList();
        Optional<Joint> anchor = FreeBodies.anchor(scene);
        // A robot's loose frames, which have nothing to land with, do not make it a thing to drop.
        if (anchor.isPresent()
                && free.stream()
                        .allMatch(body ->
                                body.colliders().isEmpty() && body.visuals().isEmpty())) {
            return skipped(
                    anchor.get().path(),
                    "The joint " + anchor.get().path()
                            + " anchors the asset to the world, so it is not meant to fall.");
        }
        if (scene.engineModel().isPresent() && scene.gravityMps2().length() == 0) {
            return skipped("", "The model has no gravity, so it is not meant to fall.");
        }
        if (Scenery.isWorld(scene) && scene.deformables().isEmpty()) {
            return skipped("", "The asset is a world of static colliders, so nothing in it is meant to fall.");
        }
        Optional<Body> locked =
                scene.bodies().stream().filter(FreeBodies::isHeldUp).findFirst();
        if (free.isEmpty() && locked.isPresent()) {
            return skipped(locked.get().path(), "Its position is locked along an axis, so it is not meant to fall.");
        }
        if (free.isEmpty()) {
            Optional<Body> driven = scene.bodies().stream()
                    .filter(body -> body.motion() == Body.Motion.KINEMATIC)
                    .findFirst();
            return driven.isPresent()
                    ? skipped(driven.get().path(), "Its rigid bodies are all kinematic, so it is not meant to fall.")
                    : Optional.of(Verdicts.noRigidBody(asset.scene()));
        }
        for (Map.Entry<String, String> broken : asset.brokenColliders().entrySet()) {
            if (free.stream().anyMatch(body -> (broken.getKey() + "/").startsWith(body.path() + "/"))) {
                return Optional.of(Verdicts.brokenCollider(broken.getKey(), broken.getValue()));
            }
        }
        return free.stream().allMatch(body -> body.colliders().isEmpty())
                ? Optional.of(Verdicts.noCollider(free.get(0).path()))
                : Optional.empty();
    }

    private static Optional<Check> skipped(String prim, String why) {
        return Optional.of(
                Check.builder("free", Status.SKIP).prim(prim).cause(why).build());
    }
}
