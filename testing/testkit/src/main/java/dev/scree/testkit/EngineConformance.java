package dev.scree.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.BodyStates;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineSetup;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Sizing;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.CombineMode;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.checks.conformance.ConformanceBench;
import dev.scree.checks.conformance.ConformanceCase;
import dev.scree.checks.conformance.ConformanceSuite;
import dev.scree.checks.conformance.Ramp;
import dev.scree.simulator.ScalingSimulator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The cases of {@code scree conformance} as JUnit tests, and a few more. Extend it once for an engine. A case that needs a
 * capability which the engine lacks passes only if it names that capability, or the missing decomposer.
 */
public abstract class EngineConformance {
    private static final int RANDOM_RAMPS = 12;
    private static final List<CombineMode> MODES = List.of(CombineMode.values());

    /** Nearer to the slope's tangent than this, the distance is too small to measure within 3 %. */
    private static final double FRICTION_CLEARANCE = 0.06;

    protected EngineConformance() {}

    /** The engine under test. It is asked for many times. */
    protected abstract Engine engine();

    /** For the case with a concave moving body, which is left out when there is none. */
    protected List<ConvexDecomposer> decomposers() {
        return List.of();
    }

    /** Opens a scene as every command does, in real units. */
    protected final Simulation open(Scene scene, SimulationOptions options) {
        return new ScalingSimulator(decomposers()).open(engine(), scene, options);
    }

    @TestFactory
    public final Stream<DynamicTest> meetsTheClosedForms() {
        return ConformanceSuite.cases().stream()
                .map(each -> DynamicTest.dynamicTest(each.name(), () -> assertNoFailure(each.run(bench()))));
    }

    @Test
    public final void cubesStickOrSlideOnLongRampsOfAnyAngleAndFriction() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < RANDOM_RAMPS; trial++) {
            double slopeDeg = random.nextDouble(10, 40);
            CombineMode mode = MODES.get(trial % MODES.size());
            Material surface = Material.builder()
                    .friction(random.nextDouble(0.1, 1))
                    .frictionCombine(mode)
                    .build();
            List<Material> cubes = random.doubles(8, 0.05, 1)
                    .mapToObj(PlainBodies::friction)
                    .filter(cube ->
                            Math.abs(cube.against(surface).dynamicFriction() - Math.tan(Math.toRadians(slopeDeg)))
                                    >= FRICTION_CLEARANCE)
                    .limit(3)
                    .toList();
            List<Material> contacts = cubes.stream().map(surface::against).toList();
            if (!cubes.isEmpty()) {
                assertNoFailure(new ConformanceCase("long ramp", bench -> new Ramp(slopeDeg, 20, surface, cubes)
                                .check(
                                        bench,
                                        1,
                                        contacts,
                                        cube -> slopeDeg + " degrees, friction "
                                                + contacts.get(cube).dynamicFriction()))
                        .run(bench()));
            }
        }
    }

    @Test
    public final void aClosedSimulationRefusesUseAndClosesAgain() {
        Scene scene = Scene.builder()
                .body(PlainBodies.solid("/Ball", new Shape.Sphere(0.5), Material.standard())
                        .build())
                .build();
        Simulation simulation = engine().open(
                        scene,
                        EngineSetup.builder(0.01, Sizing.builder(1, 1, 1).build())
                                .build());
        simulation.advance(1);
        simulation.close();
        simulation.close();
        assertThrows(IllegalStateException.class, () -> simulation.advance(1));
        assertThrows(IllegalStateException.class, () -> simulation.read(new BodyStates(scene)));
        assertThrows(IllegalStateException.class, () -> simulation.setVelocity(0, Vec3.ZERO, Vec3.ZERO));
        assertThrows(IllegalStateException.class, () -> simulation.cooked(0));
    }

    @Test
    public final void aGrainOfSandKeepsItsMassAndInertia() {
        Body grain = PlainBodies.solid("/Grain", new Shape.Sphere(1e-4), Material.standard())
                .build();
        MassProperties mass = grain.mass().orElseThrow();
        try (Simulation simulation = open(Scene.builder().body(grain).build(), SimulationOptions.standard())) {
            CookedBody cooked = simulation.cooked(0).orElseThrow();
            assertEquals(1, cooked.massKg() / mass.massKg(), 1e-6);
            assertEquals(1, cooked.inertiaKgM2().x() / mass.inertiaKgM2().x(), 1e-4);
            assertEquals(1, cooked.colliderCount());
        }
    }

    private ConformanceBench bench() {
        return new ConformanceBench(engine(), this::open, SimulationOptions.standard());
    }

    private void assertNoFailure(List<Check> checks) {
        for (Check check : checks) {
            boolean excused = check.status() == Status.SKIP
                    && (check.cause().contains("lacks a capability")
                            || check.cause().contains("no convex decomposer"));
            assertTrue(
                    check.status() == Status.PASS || excused,
                    () -> check.name() + ": " + check.value() + " against " + check.limit() + " " + check.unit() + ". "
                            + check.cause());
        }
    }
}
