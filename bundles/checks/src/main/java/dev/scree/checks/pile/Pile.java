package dev.scree.checks.pile;

import dev.scree.api.asset.Asset;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Scene;
import dev.scree.checks.PlainBodies;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Medians;
import dev.scree.support.stock.ExportGround;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The scene that is dropped, and the scales of length, speed and time that its grains set. */
final class Pile {
    /** After the fall, a pile has this many grain times to come to rest. */
    private static final double SETTLING_GRAIN_TIMES = 200;

    /** What an untuned simulator steps at. */
    private static final double AS_AUTHORED_FRAME_SECONDS = 1.0 / 60;

    private final List<Member> grains = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final PileGround ground;
    private final Scene scene;
    private final double gravity;
    private final double thicknessM;
    private final double diameterM;
    private final double dropHeightM;
    private final double rollingResistanceM;

    /** A grain, with its index in the scene. */
    record Member(int index, Body body, BodyOutline outline, BodySize size) {
        Pose pose(BodyStates states) {
            return states.pose(index, body);
        }
    }

    Pile(Asset asset, double rollingPerThickness, boolean keepsGroundBox) {
        List<Body> bodies = asset.scene().bodies();
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            if (isGrain(body)) {
                grains.add(new Member(index, body, BodyOutline.ofColliders(body), BodySize.of(body)));
            }
        }
        thicknessM =
                Medians.of(grains.stream().mapToDouble(grain -> grain.size().thicknessM()));
        diameterM = Medians.of(grains.stream().mapToDouble(grain -> grain.size().diameterM()));
        rollingResistanceM = rollingPerThickness * thicknessM;
        gravity = downwardGravity(asset.scene().gravityMps2());
        Bounds spread = grains.stream()
                .map(grain -> grain.outline().bounds(grain.body().pose()))
                .reduce(Bounds.EMPTY, Bounds::union);
        ground = PileGround.of(
                new ExportGround(asset, !asset.grainPack(), rollingPerThickness), spread, keepsGroundBox, notes);
        double highest = grains.stream()
                .mapToDouble(grain -> grain.body()
                        .pose()
                        .transform(grain.body().centerOfMassM())
                        .z())
                .max()
                .orElseThrow();
        dropHeightM = Math.max(thicknessM, highest - ground.levelM());
        scene = asset.scene().toBuilder()
                .gravityMps2(new Vec3(0, 0, -gravity))
                .bodies(ground.bodies())
                .build();
    }

    static boolean isGrain(Body body) {
        return body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty();
    }

    Scene scene() {
        return scene;
    }

    List<Member> grains() {
        return grains;
    }

    PileGround ground() {
        return ground;
    }

    List<String> notes() {
        return notes;
    }

    double gravityMps2() {
        return gravity;
    }

    /** The median of the grains' thicknesses. */
    double thicknessM() {
        return thicknessM;
    }

    double rollingResistanceM() {
        return rollingResistanceM;
    }

    double impactSpeedMps() {
        return Math.sqrt(2 * gravity * dropHeightM);
    }

    /** The natural unit of time of a grain under gravity. */
    double grainSeconds() {
        return Math.sqrt(diameterM / gravity);
    }

    double fallSeconds() {
        return Math.sqrt(2 * dropHeightM / gravity);
    }

    double longestSeconds() {
        return fallSeconds() + SETTLING_GRAIN_TIMES * grainSeconds();
    }

    /** The pile is measured each time that its fastest grain can have moved one thickness. */
    double frameSeconds(Tuning tuning) {
        return tuning == Tuning.AS_AUTHORED ? AS_AUTHORED_FRAME_SECONDS : thicknessM / impactSpeedMps();
    }

    Map<String, Object> metrics() {
        Map<String, Object> metrics = new LinkedHashMap<>();
        metrics.put("grains", grains.size());
        metrics.put("diameterM", diameterM);
        metrics.put("thicknessM", thicknessM);
        metrics.put("dropHeightM", dropHeightM);
        return metrics;
    }

    private double downwardGravity(Vec3 authored) {
        if (authored.z() < 0 && Math.hypot(authored.x(), authored.y()) < 1e-6 * authored.length()) {
            return -authored.z();
        }
        notes.add(
                "The file's gravity does not point down, so the pile falls at " + PlainBodies.GRAVITY_MPS2 + " m/s2.");
        return PlainBodies.GRAVITY_MPS2;
    }
}
