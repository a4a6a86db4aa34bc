package dev.scree.soft.body;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Packer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.SoftSimulator;
import dev.scree.files.Numbers;
import dev.scree.soft.solver.LeastBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Places bodies, and parts their bounding spheres by minimising them as plain spheres. */
@Component
public final class RandomPacker implements Packer {
    private static final SoftMaterial SPRING = SoftMaterial.builder().build();
    private static final double RELAXING_STEP = 0.1;
    private static final int RELAXING_ITERATIONS = 2000;
    /** The overlap that may remain, in box sides. */
    private static final double RELAXED = 1e-12;

    private final SoftSimulator simulator;

    @Activate
    public RandomPacker(@Reference SoftSimulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Packing scatter(List<SoftBody> bodies, double boundingPhi, boolean periodic, long seed)
            throws InterruptedException {
        if (bodies.isEmpty() || !(boundingPhi > 0)) {
            throw new IllegalArgumentException("a packing needs a body, and a packing fraction above 0");
        }
        int dimensions = bodies.get(0).shape().dimensions();
        List<SoftBody> spheres =
                bodies.stream().map(body -> boundingSphere(body.shape())).toList();
        double side = Math.pow(
                spheres.stream()
                                .mapToDouble(sphere -> sphere.shape().volumeM3())
                                .sum()
                        / boundingPhi,
                1.0 / dimensions);
        SoftBox box = new SoftBox(Collections.nCopies(dimensions, side), periodic);
        requireRoom(bodies, box);

        SplittableRandom random = new SplittableRandom(seed);
        double[] centers = new double[3 * bodies.size()];
        Arrays.setAll(centers, index -> index % 3 < dimensions ? random.nextDouble(side) : 0);
        SoftSimulation parting =
                simulator.open(Packing.builder(spheres, box, centers).build());
        parting.minimize(new Minimizer(RELAXING_STEP, RELAXED * side, RELAXING_ITERATIONS));
        Packing parted = parting.packing();

        List<Pose> poses = new ArrayList<>();
        for (int body = 0; body < bodies.size(); body++) {
            Quat rotation = rotation(dimensions, random);
            poses.add(new Pose(
                    parted.position(body)
                            .minus(rotation.rotate(bodies.get(body).shape().middleM())),
                    rotation));
        }
        return place(bodies, poses, box);
    }

    @Override
    public Packing place(List<SoftBody> bodies, List<Pose> poses, SoftBox box) {
        if (poses.size() != bodies.size()) {
            throw new IllegalArgumentException("there are " + poses.size() + " poses for " + bodies.size() + " bodies");
        }
        requireRoom(bodies, box);
        List<Vec3> points = new ArrayList<>();
        for (int body = 0; body < bodies.size(); body++) {
            for (BodyShape.Node node : bodies.get(body).shape().nodes()) {
                points.add(poses.get(body).transform(node.centerM()));
            }
        }
        return Packing.builder(bodies, box, Layouts.flat(points))
                .rotations(poses.stream().map(Pose::rotation).toList())
                .build();
    }

    /** Uniform among all rotations of the plane or of space. */
    static Quat rotation(int dimensions, SplittableRandom random) {
        return dimensions == 2
                ? Quat.about(Vec3.UNIT_Z, random.nextDouble(2 * Math.PI))
                : new Quat(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .normalized();
    }

    private static SoftBody boundingSphere(BodyShape shape) {
        double radius = shape.boundingRadiusM();
        double volume = Math.PI * radius * radius * (shape.dimensions() == 2 ? 1 : 4 * radius / 3);
        return new SoftBody(
                new BodyShape(shape.dimensions(), List.of(new BodyShape.Node(Vec3.ZERO, radius)), volume, shape.mass()),
                BodyMesh.NONE,
                SPRING);
    }

    private static void requireRoom(List<SoftBody> bodies, SoftBox box) {
        double side = Collections.min(box.sidesM());
        double needed = LeastBox.narrowestSide(bodies, box.periodic());
        if (side < needed) {
            throw new IllegalArgumentException(
                    "the box is " + Numbers.brief(side) + " wide, and these bodies need " + Numbers.brief(needed));
        }
    }
}
