package dev.scree.checks.conformance;

import static dev.scree.checks.PlainBodies.GRAVITY_MPS2;

import dev.scree.api.engine.ContactLoads;
import dev.scree.api.engine.JointStates;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.support.joints.Kinematics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Drives, mimics, stacked hinges and contact loads. Each runs at the size of a robot, and a hundredth of that. */
final class DriveCases {
    private static final double TOLERANCE = 0.02;

    /** A ball on an arm along Y from the world's origin, whose X axis is the hinge's. */
    private record Arm(ConformanceBench bench, double size) {
        double lengthM() {
            return 0.5 * size;
        }

        /** Times shrink with the root of the size, as under gravity they must. */
        double pace() {
            return Math.sqrt(size);
        }

        Body ball(String path, double sideways) {
            return PlainBodies.solid(path, new Shape.Sphere(0.05 * size), Material.standard())
                    .pose(Pose.at(sideways * size, lengthM(), 0))
                    .build();
        }

        double massKg() {
            return ball("/Ball", 0).mass().orElseThrow().massKg();
        }

        double inertia() {
            return massKg() * lengthM() * lengthM()
                    + ball("/Ball", 0).mass().orElseThrow().inertiaKgM2().x();
        }

        /** Of the level arm. */
        double moment() {
            return massKg() * GRAVITY_MPS2 * lengthM();
        }

        Joint hinge(String path, int body, double sideways, Coordinate.Builder coordinate) {
            return Joint.builder(path, Joint.Type.REVOLUTE, Joint.WORLD, body)
                    .frameA(Pose.at(sideways * size, 0, 0))
                    .frameB(Pose.at(0, -lengthM(), 0))
                    .coordinates(List.of(coordinate.build()))
                    .build();
        }

        Scene.Builder with(Coordinate.Builder coordinate) {
            return ConformanceBench.sceneOf(ball("/Ball", 0)).joint(hinge("/Hinge", 0, 0, coordinate));
        }

        /** The positions, velocities and efforts after each frame. */
        List<double[][]> joints(Scene.Builder scene, double seconds) {
            List<double[][]> frames = new ArrayList<>();
            Scene built = scene.build();
            bench.measure(built, seconds * pace(), JointStates.class, states -> {
                double[][] found = new double[3][built.coordinates().size()];
                states.read(found[0], found[1], found[2]);
                frames.add(found);
            });
            return frames;
        }

        double[][] end(Scene.Builder scene, double seconds) {
            List<double[][]> frames = joints(scene, seconds);
            return frames.get(frames.size() - 1);
        }
    }

    private DriveCases() {}

    static List<ConformanceCase> all() {
        return List.of(
                sized(
                        "drive-sag",
                        DriveCases::sag,
                        "a sprung arm sags until k q = m g l cos q, which is then its effort"),
                sized(
                        "drive-oscillator",
                        DriveCases::oscillator,
                        "a spring and a damper ring down as exp(-z w t) cos(w' t - p)"),
                sized(
                        "drive-force-limit",
                        DriveCases::forceLimit,
                        "a drive at its limit F turns an arm by F t^2 / 2 I"),
                sized(
                        "drive-velocity",
                        DriveCases::velocity,
                        "a motor against damping c and friction f runs at (d v - f) / (d + c)"),
                sized(
                        "mimic",
                        DriveCases::mimic,
                        "a follower keeps its ratio and offset, and its leader bears its weight"),
                sized(
                        "two-axis-hip",
                        DriveCases::hip,
                        "two hinges between the same bodies each reach their own target"),
                sized("contact-load", DriveCases::load, "the contacts of a box at rest on a slope bear its weight"));
    }

    private static ConformanceCase sized(String name, ToDoubleFunction<Arm> error, String expectation) {
        return ConformanceCase.single(
                name,
                bench -> ConformanceBench.error(
                        DoubleStream.of(1, 0.01)
                                .map(size -> error.applyAsDouble(new Arm(
                                        bench.with(options ->
                                                options.frameSeconds(bench.frameSeconds() * Math.sqrt(size))),
                                        size)))
                                .max()
                                .orElseThrow(),
                        TOLERANCE,
                        "relative"),
                expectation);
    }

    private static Coordinate.Builder turn() {
        return Coordinate.builder("", Axis.ROT_X);
    }

    private static double off(double measured, double expected) {
        return Math.abs(measured / expected - 1);
    }

    private static Drive critical(double target, double stiffness, double inertia) {
        return Drive.toPosition(target, stiffness, 2 * Math.sqrt(stiffness * inertia));
    }

    private static double sag(Arm arm) {
        double sag = 0.2;
        double stiffness = arm.moment() * Math.cos(sag) / sag;
        double[][] end = arm.end(arm.with(turn().drive(critical(0, stiffness, arm.inertia()))), 1.5);
        return Math.max(off(end[0][0], -sag), off(end[2][0], stiffness * sag));
    }

    /** Half of the damping is the joint's own. */
    private static double oscillator(Arm arm) {
        double frequency = 2 / arm.pace();
        double ratio = 0.25;
        double damping = ratio * frequency * arm.inertia();
        double ringing = frequency * Math.sqrt(1 - ratio * ratio);
        List<double[][]> frames = arm.joints(
                arm.with(turn().damping(damping)
                                .drive(Drive.toPosition(1, arm.inertia() * frequency * frequency, damping)))
                        .gravityMps2(Vec3.ZERO),
                3);
        return IntStream.range(0, frames.size())
                .mapToDouble(frame -> {
                    double time = (frame + 1) * arm.bench.frameSeconds();
                    double left = Math.exp(-ratio * frequency * time)
                            * (Math.cos(ringing * time) + ratio * frequency / ringing * Math.sin(ringing * time));
                    return Math.abs(frames.get(frame)[0][0] - (1 - left));
                })
                .max()
                .orElseThrow();
    }

    private static double forceLimit(Arm arm) {
        double limit = 0.1 * arm.moment();
        double[][] end = arm.end(
                arm.with(turn().drive(critical(100, 100 * arm.moment(), arm.inertia())
                                .limitedTo(limit)))
                        .gravityMps2(Vec3.ZERO),
                1);
        return Math.max(off(end[0][0], limit / arm.inertia() * arm.size / 2), off(end[2][0], limit));
    }

    private static double velocity(Arm arm) {
        double speed = 10 / arm.pace();
        double damping = 6 * arm.inertia() / arm.pace();
        double[][] end = arm.end(
                arm.with(turn().damping(damping / 2)
                                .friction(damping * speed / 4)
                                .drive(Drive.toVelocity(speed, damping)))
                        .gravityMps2(Vec3.ZERO),
                1.5);
        return Math.max(off(end[1][0], speed / 2), off(end[2][0], damping * speed / 2));
    }

    private static double mimic(Arm arm) {
        double ratio = -0.5;
        double offset = 0.1;
        double leader = 0.6;
        double follower = ratio * leader + offset;
        double effort = arm.moment() * (Math.cos(leader) + ratio * Math.cos(follower));
        double stiffness = 5 * arm.moment();
        double[][] end = arm.end(
                arm.with(turn().drive(critical(leader + effort / stiffness, stiffness, 1.25 * arm.inertia())))
                        .body(arm.ball("/Other", 1))
                        .joint(arm.hinge("/Follower", 1, 1, turn().mimic(new Mimic("/Hinge", ratio, offset)))),
                1.5);
        return Math.max(off(end[0][1], follower), Math.max(off(end[0][0], leader), off(end[2][0], effort)));
    }

    /** The second hinge is about Z, and is carried by the first. */
    private static double hip(Arm arm) {
        double pitch = 0.5;
        double yaw = -0.8;
        Pose aboutZ = new Pose(Vec3.ZERO, Kinematics.pointing(Vec3.UNIT_Z));
        Joint second = arm.hinge("/Yaw", 0, 0, turn().drive(critical(yaw, 5 * arm.moment(), arm.inertia())));
        Scene scene = arm.with(turn().drive(critical(pitch, 5 * arm.moment(), arm.inertia())))
                .joint(second.toBuilder()
                        .frameA(aboutZ)
                        .frameB(second.frameB().times(aboutZ))
                        .build())
                .gravityMps2(Vec3.ZERO)
                .build();
        Vec3 expected = Quat.about(Vec3.UNIT_X, pitch)
                .times(Quat.about(Vec3.UNIT_Z, yaw))
                .rotate(Vec3.UNIT_Y);
        return arm.bench
                .run(scene, 2 * arm.pace())
                .center(0)
                .times(1 / arm.lengthM())
                .minus(expected)
                .length();
    }

    /** The slope is a tilt of gravity, so that friction bears a part. */
    private static double load(Arm arm) {
        Body box = PlainBodies.solid(
                        "/Box", new Shape.Box(new Vec3(0.1, 0.1, 0.05).times(arm.size)), PlainBodies.friction(0.8))
                .pose(Pose.at(0, 0, 0.05 * arm.size))
                .build();
        Vec3 gravity = Quat.about(Vec3.UNIT_Y, 0.25).rotate(new Vec3(0, 0, -GRAVITY_MPS2));
        List<Vec3> loads = new ArrayList<>();
        arm.bench.measure(
                ConformanceBench.sceneOf(box, PlainBodies.floor(PlainBodies.friction(0.8)))
                        .gravityMps2(gravity)
                        .build(),
                arm.pace(),
                ContactLoads.class,
                contacts -> {
                    double[] forces = new double[6];
                    contacts.read(forces);
                    loads.add(Vec3.from(forces, 0));
                });
        Vec3 weight = gravity.times(box.mass().orElseThrow().massKg());
        return loads.get(loads.size() - 1).plus(weight).length() / weight.length();
    }
}
