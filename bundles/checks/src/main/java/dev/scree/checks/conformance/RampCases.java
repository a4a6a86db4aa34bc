package dev.scree.checks.conformance;

import dev.scree.api.check.Check;
import dev.scree.api.engine.Capability;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.Material;
import dev.scree.checks.PlainBodies;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Friction on a 25 degree ramp: the four combine modes, their priority, the friction scale, and static against dynamic. */
final class RampCases {
    private static final double SLOPE_DEG = 25;
    private static final double LENGTH_M = 1.8;
    private static final double SECONDS = 0.5;
    private static final double RAMP_FRICTION = 0.4;
    private static final List<Double> CUBE_FRICTIONS = List.of(0.1, 0.4, 0.9);

    private RampCases() {}

    static List<ConformanceCase> all() {
        List<ConformanceCase> cases = new ArrayList<>();
        for (CombineMode mode : CombineMode.values()) {
            cases.add(new ConformanceCase(nameOf(mode), bench -> forced(bench, mode)));
        }
        cases.add(new ConformanceCase("combine-priority", RampCases::priority));
        cases.add(new ConformanceCase("friction-scale", RampCases::scaled));
        cases.add(new ConformanceCase("static-friction", RampCases::staticAndDynamic));
        return cases;
    }

    private static String nameOf(CombineMode mode) {
        return "ramp-" + mode.name().toLowerCase(Locale.ROOT);
    }

    private static List<Check> forced(ConformanceBench bench, CombineMode mode) {
        Ramp ramp = new Ramp(
                SLOPE_DEG,
                LENGTH_M,
                PlainBodies.friction(RAMP_FRICTION),
                CUBE_FRICTIONS.stream().map(PlainBodies::friction).toList());
        List<Material> contacts = CUBE_FRICTIONS.stream()
                .map(friction -> PlainBodies.friction(mode.combine(friction, RAMP_FRICTION)))
                .toList();
        return ramp.check(
                bench.with(options -> options.frictionCombine(mode)),
                SECONDS,
                contacts,
                cube -> nameOf(mode) + "-" + CUBE_FRICTIONS.get(cube));
    }

    /** Against a ramp that asks for the minimum, three cubes of friction 0.8 ask for a lower mode and two higher ones. */
    private static List<Check> priority(ConformanceBench bench) {
        List<CombineMode> modes = List.of(CombineMode.AVERAGE, CombineMode.MULTIPLY, CombineMode.MAX);
        Material surface = Material.builder()
                .friction(0.3)
                .frictionCombine(CombineMode.MIN)
                .build();
        Ramp ramp = new Ramp(
                SLOPE_DEG,
                LENGTH_M,
                surface,
                modes.stream()
                        .map(mode -> Material.builder()
                                .friction(0.8)
                                .frictionCombine(mode)
                                .build())
                        .toList());
        return ramp.check(
                bench,
                SECONDS,
                Stream.of(0.3, 0.24, 0.8).map(PlainBodies::friction).toList(),
                cube -> "combine-priority-" + modes.get(cube).name().toLowerCase(Locale.ROOT));
    }

    /** The scale acts before the product, so it counts twice. */
    private static List<Check> scaled(ConformanceBench bench) {
        Ramp ramp = new Ramp(SLOPE_DEG, LENGTH_M, PlainBodies.friction(1), List.of(PlainBodies.friction(0.8)));
        return ramp.check(
                bench.with(
                        options -> options.frictionCombine(CombineMode.MULTIPLY).frictionScale(0.5)),
                SECONDS,
                List.of(PlainBodies.friction(0.2)),
                cube -> "friction-scale");
    }

    private static List<Check> staticAndDynamic(ConformanceBench bench) {
        bench.require(Capability.STATIC_FRICTION);
        List<Material> cubes = Stream.of(new double[] {0.7, 0.42}, new double[] {0.35, 0.2})
                .map(pair -> Material.builder()
                        .staticFriction(pair[0])
                        .dynamicFriction(pair[1])
                        .frictionCombine(CombineMode.MIN)
                        .build())
                .toList();
        return new Ramp(SLOPE_DEG, LENGTH_M, PlainBodies.friction(1), cubes)
                .check(bench, SECONDS, cubes, cube -> cube == 0 ? "static-friction" : "dynamic-friction");
    }
}
