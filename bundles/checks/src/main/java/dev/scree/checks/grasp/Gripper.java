package dev.scree.checks.grasp;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.geometry.ShapeOverlap;
import dev.scree.geometry.Solid;
import dev.scree.support.joints.Kinematics;
import java.util.List;
import java.util.stream.IntStream;

/** Two flat jaws on a gantry that cannot turn. The jaws pass through the floor and each other. */
final class Gripper {
    /** The gantry's three coordinates, then one for each jaw. */
    static final int COORDINATES = 5;

    /** Each jaw's force in the asset's weights. With it, a friction of 0.1 holds twice the weight. */
    private static final double GRIP_WEIGHTS = 10;

    private static final double SQUEEZE_M = 0.005;
    private static final double LEAST_PAD_M = 0.02;
    private static final double PAD_PER_LINE = 0.25;
    private static final double PALM_MASSES = 20;

    /** In rad/s at full size. */
    private static final double GANTRY_FREQUENCY = 60;

    private static final int MOST_WIDENINGS = 200;
    private static final Material PAD = PlainBodies.friction(1);

    private final double scale;
    private final double assetKg;
    private final Pose middle;
    private final Shape.Box pad;
    private final double openM;

    /** The jaws start beyond the ends of the line, and as much farther as it takes to clear the bodies. */
    Gripper(List<Body> asset, Vec3 from, Vec3 to, double padLineM, double scale) {
        this.scale = scale;
        assetKg = asset.stream()
                .mapToDouble(body -> body.mass().orElseThrow().massKg())
                .sum();
        middle = new Pose(from.plus(to).times(0.5), Kinematics.pointing(to.minus(from)));
        double side = Math.max(LEAST_PAD_M * scale, PAD_PER_LINE * padLineM);
        pad = new Shape.Box(new Vec3(side / 4, side / 2, side / 2));
        ShapeOverlap overlap = new ShapeOverlap();
        double open = to.minus(from).length() / 2;
        for (int tries = 0; tries < MOST_WIDENINGS && touches(asset, open, overlap); tries++) {
            open += side / 4;
        }
        openM = open + squeezeM();
    }

    /** From the middle to each jaw's face. */
    double openM() {
        return openM;
    }

    /** How far past the surface the jaws aim when they have their full force. */
    double squeezeM() {
        return SQUEEZE_M * scale;
    }

    double gripN() {
        return GRIP_WEIGHTS * assetKg * PlainBodies.GRAVITY_MPS2;
    }

    /** What the gantry must aim higher to bear the gripper. */
    double sagM() {
        return PlainBodies.GRAVITY_MPS2 * scale / (GANTRY_FREQUENCY * GANTRY_FREQUENCY);
    }

    /** Adds the palm and then the jaws to a scene whose last body is the floor. */
    Scene in(Scene scene) {
        int floor = scene.bodies().size() - 1;
        int palm = floor + 1;
        Pose center = new Pose(middle.position(), Quat.IDENTITY);
        double wholeKg = (PALM_MASSES + 2) * assetKg;
        double frequency = GANTRY_FREQUENCY / Math.sqrt(scale);
        Scene.Builder with = scene.toBuilder()
                .body(Body.builder("/Rig/Palm", Body.Motion.DYNAMIC)
                        .pose(center)
                        .mass(Solid.of(pad).withMass(PALM_MASSES * assetKg).toMassProperties())
                        .build())
                .joint(Joint.builder("/Rig/Gantry", Joint.Type.D6, Joint.WORLD, palm)
                        .frameA(center)
                        .coordinates(IntStream.range(0, 3)
                                .mapToObj(axis -> Coordinate.builder("", Axis.of(false, axis))
                                        .drive(Drive.toPosition(
                                                axis == 2 ? sagM() : 0,
                                                wholeKg * frequency * frequency,
                                                2 * wholeKg * frequency))
                                        .build())
                                .toList())
                        .build())
                .filteredPair(new BodyPair(palm + 1, palm + 2));
        double stiffness = gripN() / squeezeM();
        for (int jaw = 1; jaw <= 2; jaw++) {
            String path = "/Rig/Jaw" + jaw;
            Pose pose = jawAt(jaw, openM);
            with.body(Body.builder(path, Body.Motion.DYNAMIC)
                            .pose(pose)
                            .mass(Solid.of(pad).withMass(assetKg).toMassProperties())
                            .collider(Collider.builder(path, pad).material(PAD).build())
                            .build())
                    .joint(Joint.builder(path + "/Slide", Joint.Type.PRISMATIC, palm, palm + jaw)
                            .frameA(center.inverse().times(pose))
                            .coordinates(List.of(Coordinate.builder("", Axis.TRANS_X)
                                    .drive(Drive.toPosition(0, stiffness, 2 * Math.sqrt(stiffness * assetKg)))
                                    .build()))
                            .build())
                    .filteredPair(new BodyPair(floor, palm + jaw));
        }
        return with.build();
    }

    /** Its X points at the middle. */
    private Pose jawAt(int jaw, double faceM) {
        Pose facing = jaw == 1 ? middle : middle.times(new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Z, Math.PI)));
        return facing.times(Pose.at(-faceM - pad.halfExtentsM().x(), 0, 0));
    }

    private boolean touches(List<Body> asset, double faceM, ShapeOverlap overlap) {
        return asset.stream().anyMatch(body -> body.colliders().stream().anyMatch(collider -> IntStream.of(1, 2)
                .anyMatch(jaw -> overlap.depth(
                                pad,
                                jawAt(jaw, faceM),
                                collider.shape(),
                                body.pose().times(collider.pose()))
                        > 1e-3 * squeezeM())));
    }
}
