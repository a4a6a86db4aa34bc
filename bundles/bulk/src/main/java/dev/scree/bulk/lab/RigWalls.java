package dev.scree.bulk.lab;

import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Shape;
import dev.scree.bulk.pour.GrainUnits;
import java.util.List;
import java.util.stream.Stream;

/**
 * The ground and the walls of a rig.
 *
 * @param boxes false for an engine that has only planes
 */
record RigWalls(GrainUnits units, boolean boxes) {
    static final String FIXTURES = "/World/Fixtures/";

    /** In grain sizes. No grain passes through this in a step. */
    private static final double GROUND_THICKNESS = 4;

    private static final double WALL_THICKNESS = 1.5;
    private static final Material SURFACE = Material.builder()
            .staticFriction(0.6)
            .dynamicFriction(0.5)
            .restitution(0.1)
            .build();

    /** Gives a pack its ground, which reaches well beyond the extent, and these other fixtures. */
    GrainPack.Builder furnish(GrainPack.Builder pack, double extentM, List<Body> others) {
        if (!boxes) {
            return pack.fixtures(Stream.concat(
                            Stream.of(fixed(FIXTURES + "Ground", new Shape.Plane(), Pose.IDENTITY)), others.stream())
                    .toList());
        }
        Vec3 half = new Vec3(extentM, extentM, GROUND_THICKNESS * units.sizeM() / 2);
        return pack.ground(fixed("/World/Ground", new Shape.Box(half), Pose.at(0, 0, -half.z())))
                .fixtures(others);
    }

    /** One side of a prism about the Z axis, whose neighbours stand {@code besideM} from the axis. */
    Body wall(int side, int sides, double fromAxisM, double besideM, double heightM) {
        String path = FIXTURES + "Wall_" + side;
        Pose facing = new Pose(Vec3.ZERO, Quat.about(Vec3.UNIT_Z, 2 * Math.PI * side / sides));
        if (!boxes) {
            return fixed(
                    path,
                    new Shape.Plane(),
                    facing.times(new Pose(new Vec3(fromAxisM, 0, 0), Quat.about(Vec3.UNIT_Y, -Math.PI / 2))));
        }
        double thickM = WALL_THICKNESS * units.sizeM();
        Vec3 half = new Vec3(thickM / 2, (besideM + thickM) * StrictMath.tan(Math.PI / sides), heightM / 2);
        return fixed(path, new Shape.Box(half), facing.times(Pose.at(fromAxisM + half.x(), 0, half.z())));
    }

    private static Body fixed(String path, Shape shape, Pose pose) {
        return Body.builder(path, Body.Motion.STATIC)
                .pose(pose)
                .collider(Collider.builder(path, shape).material(SURFACE).build())
                .build();
    }
}
