package dev.scree.terrain;

import dev.scree.api.grain.Moisture;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Pours beds of spheres, and presses and drags plates in them. Lengths are in grains, and times in ticks.
 *
 * @param side of the square bed that the plate is pressed into
 */
record PlateLab(SceneRunner runner, boolean packed, double side) {
    /** Grains overlap by about a hundredth of their size under the plate. */
    static final double HARDNESS = 5e4;

    /** Five plates wide. */
    static final double USUAL_SIDE = 40;

    private static final double DEPTH = 22;
    private static final double SMALL_SIDE = 14;
    private static final double SMALL_DEPTH = 14;
    private static final double POURING = 14;

    /** Grains that slide freely as they land pack as tapped ones do. */
    private static final double TAPPED_FRICTION = 0.05;

    /** Where the plate goes in, in sides of the bed. */
    private static final List<Vec3> SPOTS =
            List.of(new Vec3(0.2, 0.2, 0), new Vec3(0.8, 0.375, 0), new Vec3(0.425, 0.8, 0));

    private static final double PRESS_DEPTH = 0.75 * Spheres.PLATE;

    /** The sled's load, in layers of grains. It is about what a foot bears. */
    private static final double SLED_LOAD = 100;

    private static final double SLED_SPEED = 0.3;
    private static final double SLED_START = 24;
    private static final int SLED_LEGS = 3;
    private static final double SLED_LEG = 8;

    /** A poured bed, and the share of it that is solid. */
    record Bed(Spheres spheres, SandFrame grains, double packing) {}

    /** The share of a small, dry, loose bed that is solid. */
    double loosePacking(Spheres spheres) throws InterruptedException {
        return pour(
                        "matching the density",
                        spheres.withSurface(spheres.friction(), spheres.rolling(), Moisture.DRY),
                        SMALL_SIDE,
                        SMALL_DEPTH)
                .packing;
    }

    Bed pour(Spheres spheres) throws InterruptedException {
        Bed bed = pour("pouring the bed", asPoured(spheres), side, DEPTH);
        return new Bed(spheres, bed.grains, bed.packing);
    }

    private Spheres asPoured(Spheres spheres) {
        return packed ? spheres.withSurface(TAPPED_FRICTION, 0, Moisture.DRY) : spheres;
    }

    private Bed pour(String task, Spheres spheres, double width, double depth) throws InterruptedException {
        Map<String, Object> scene = Map.of(
                "box", box(spheres, width),
                "fill", SceneRunner.cloud(spheres, width, width, 0, depth),
                "gauge", Map.of("min", spheres.at(-1, -1, 2), "max", spheres.at(width + 1, width + 1, 0.75 * depth)));
        SandFrame end = runner.run(task, spheres, HARDNESS, scene, null, POURING, frame -> {});
        double volume = width * width * (0.75 * depth - 2) * Math.pow(spheres.diameter(), 3);
        return new Bed(spheres, end, end.gauges().get(0).massKg() / spheres.density() / volume);
    }

    /** In the units of the real thing. */
    List<Press> press(Bed bed) throws InterruptedException {
        Spheres spheres = bed.spheres;
        float[] centers = bed.grains.positionsM();
        double top = IntStream.range(0, bed.grains.count())
                                .mapToDouble(grain -> centers[3 * grain + 2])
                                .max()
                                .orElseThrow()
                        / spheres.diameter()
                + 0.6;
        double area = Math.PI / 4 * Math.pow(Spheres.PLATE * spheres.diameter(), 2) * spheres.rimExcess();
        List<Press> presses = new ArrayList<>();
        for (Vec3 spot : SPOTS) {
            Map<String, Object> plate = Map.of(
                    "shape",
                    "cylinder",
                    "radius",
                    Spheres.PLATE / 2 * spheres.diameter(),
                    "height",
                    2 * Spheres.PLATE * spheres.diameter(),
                    "position",
                    spheres.at(side * spot.x(), side * spot.y(), top + Spheres.PLATE),
                    "velocity",
                    spheres.moving(0, 0, -1));
            List<SandObstacle> seen = new ArrayList<>();
            runner.run(
                    "pressing, " + (presses.size() + 1) + " of " + SPOTS.size(),
                    spheres,
                    HARDNESS,
                    Map.of("box", box(spheres, side), "tool", plate),
                    bed.grains,
                    PRESS_DEPTH + 2.5,
                    frame -> seen.add(toolOf(frame)));
            double surface = seen.get(0).pose().position().z()
                    + seen.get(0).tool().orElseThrow().depthM();
            // A load is the mean since the frame before.
            presses.add(new Press(IntStream.range(1, seen.size())
                    .mapToObj(at -> new Press.Reading(
                            spheres.enlargement()
                                    * (surface
                                            - (seen.get(at).pose().position().z()
                                                            + seen.get(at - 1)
                                                                    .pose()
                                                                    .position()
                                                                    .z())
                                                    / 2),
                            seen.get(at).loadN().z() / area))
                    .filter(each -> each.depthM() > 0
                            && each.depthM() <= PRESS_DEPTH * spheres.diameter() * spheres.enlargement())
                    .toList()));
        }
        return presses;
    }

    /** A loaded plate that covers a whole periodic bed is dragged over it, so that it ploughs nothing. */
    Spread drag(Spheres spheres) throws InterruptedException {
        double area = Math.pow(SMALL_SIDE * spheres.diameter(), 2);
        double tall = 1.2 + SceneRunner.cloudHeight(SMALL_SIDE, SMALL_SIDE, SMALL_DEPTH / 2);
        Map<String, Object> scene = Map.of(
                "box", box(spheres, SMALL_SIDE),
                "fill_base",
                        Map.of(
                                "min",
                                spheres.at(0, 0, 0),
                                "max",
                                spheres.at(SMALL_SIDE, SMALL_SIDE, 1.2),
                                "fixed",
                                true),
                "fill_bed", SceneRunner.cloud(spheres, SMALL_SIDE, SMALL_SIDE, 1.2, SMALL_DEPTH / 2),
                "tool",
                        Map.of(
                                "shape",
                                "box",
                                "size",
                                spheres.at(8 * SMALL_SIDE, 2 * SMALL_SIDE, 2),
                                "position",
                                spheres.at(0, SMALL_SIDE / 2, tall + 1),
                                "velocity",
                                spheres.moving(SLED_SPEED, 0, 0),
                                "mass",
                                3 * spheres.density() * spheres.diameter() * area,
                                "force",
                                new Vec3(0, 0, -SLED_LOAD * spheres.layerStress() * area),
                                "free",
                                "z"));
        Vec3[] loads = Collections.nCopies(SLED_LEGS, Vec3.ZERO).toArray(Vec3[]::new);
        runner.run("dragging", spheres, HARDNESS, scene, null, SLED_START + SLED_LEGS * SLED_LEG, frame -> {
            int leg = (int) Math.floor((frame.seconds() / spheres.tick() - SLED_START) / SLED_LEG);
            if (leg >= 0) {
                loads[leg] = loads[leg].plus(toolOf(frame).loadN());
            }
        });
        return Spread.of(Arrays.stream(loads).mapToDouble(load -> -load.x() / load.z()));
    }

    private static Map<String, Object> box(Spheres spheres, double side) {
        return Map.of(
                "min", spheres.at(0, 0, 0), "max", spheres.at(side, side, DEPTH), "periodic", "xy", "friction", 2);
    }

    private static SandObstacle toolOf(SandFrame frame) {
        return frame.obstacles().get(frame.obstacles().size() - 1);
    }
}
