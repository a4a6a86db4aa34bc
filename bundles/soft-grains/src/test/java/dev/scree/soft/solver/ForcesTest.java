package dev.scree.soft.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.Measures;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.particles.PeriodicBox;
import dev.scree.soft.Samples;
import dev.scree.soft.body.Layouts;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForcesTest {
    private static final double NUDGE = 1e-6;

    private static SoftMaterial.Builder only(String term) {
        SoftMaterial.Builder material = SoftMaterial.builder().young(0);
        return switch (term) {
            case "measure" -> material.measure(1.3);
            case "content" -> material.content(2);
            case "bending" -> material.bending(0.1);
            case "edge" -> material.edge(0.7);
            case "tension" -> material.tension(0.05);
            default -> material.young(2);
        };
    }

    static Stream<Object[]> terms() {
        return Stream.of("measure", "content", "bending", "edge", "tension", "contact")
                .flatMap(term -> Stream.of(new Object[] {term, 2}, new Object[] {term, 3}));
    }

    @ParameterizedTest
    @MethodSource("terms")
    void forcesAreTheDownhillGradient(String term, int dimensions) throws InterruptedException {
        for (boolean periodic : List.of(true, false)) {
            Assembly assembly = new Assembly(Samples.crowd(dimensions, only(term), periodic, false));
            assertThat(assembly.evaluate(0)).isGreaterThan(1e-4);
            double[] forces = assembly.nodes.forces.clone();
            double[] positions = assembly.nodes.positions;
            for (int index = 0; index < positions.length; index++) {
                positions[index] += NUDGE;
                double ahead = assembly.evaluate(0);
                positions[index] -= 2 * NUDGE;
                double behind = assembly.evaluate(0);
                positions[index] += NUDGE;
                assertThat(forces[index]).isCloseTo((behind - ahead) / (2 * NUDGE), within(1e-7));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("terms")
    void rigidMotionChangesNoEnergy(String term, int dimensions) throws InterruptedException {
        Packing crowd = Samples.crowd(dimensions, only(term), true, false);
        Assembly assembly =
                new Assembly(Packing.builder(crowd.bodies(), crowd.box().scaled(100), crowd.positionsM())
                        .build());
        double energy = assembly.evaluate(0);
        assertThat(energy).isPositive();
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 10; trial++) {
            Pose motion = new Pose(
                    Layouts.direction(dimensions, random).times(500),
                    Quat.about(dimensions == 2 ? Vec3.UNIT_Z : Layouts.direction(3, random), random.nextDouble(6)));
            for (int node = 0; node < crowd.nodeCount(); node++) {
                Nodes.put(assembly.nodes.positions, node, motion.transform(crowd.position(node)));
            }
            assertThat(assembly.evaluate(0)).isCloseTo(energy, within(1e-10));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,true", "2,false", "3,true", "3,false"})
    void pressureIsMinusTheEnergysDerivativeByVolume(int dimensions, boolean periodic) throws InterruptedException {
        Assembly assembly = new Assembly(Samples.crowd(dimensions, Samples.elastic(), periodic, false));
        Measures measures = PackingCensus.of(assembly);
        double volume = assembly.box().volumeM3();
        assembly.rescale(measures.phi() * (1 + 1e-7));
        double slope = (assembly.evaluate(0) - measures.potentialEnergyJ())
                / (assembly.box().volumeM3() - volume);
        assertThat(measures.pressurePa()).isPositive().isCloseTo(-slope, withinPercentage(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theNeighbourListFindsWhatAllPairsDo(int dimensions) throws InterruptedException {
        SoftSimulation simulation = Samples.SIMULATOR.open(Samples.crowd(dimensions, Samples.elastic(), true, false));
        for (int round = 0; round < 20; round++) {
            simulation.advance(137, 0.003);
            Nodes nodes = new Assembly(simulation.packing()).nodes;
            PeriodicBox space =
                    new PeriodicBox(Vec3.ZERO, simulation.packing().box().cornerM());
            double energy = 0;
            for (int one = 0; one < nodes.count; one++) {
                for (int other = 0; other < nodes.first(nodes.bodyOf[one]); other++) {
                    Vec3 apart = nodes.position(one).minus(nodes.position(other));
                    double distance = new Vec3(
                                    space.nearest(0, apart.x()),
                                    space.nearest(1, apart.y()),
                                    space.nearest(2, apart.z()))
                            .length();
                    energy += Math.pow(Math.max(0, nodes.radii[one] + nodes.radii[other] - distance), 2) / 2;
                }
            }
            assertThat(simulation.measure().contactEnergyJ()).isPositive().isCloseTo(energy, within(1e-13));
        }
    }

    @ParameterizedTest
    @CsvSource({"HARMONIC,3,1.5", "LINEAR,3,2", "HARMONIC,0,0", "LINEAR,0,0.5"})
    void stiffnessesMix(Packing.Mixing mixing, double young, double mixed) {
        List<SoftBody> discs = DoubleStream.of(1, young)
                .mapToObj(each -> Samples.body(
                        BodyRecipe.builder(2, 0.5), SoftMaterial.builder().young(each)))
                .toList();
        SoftSimulation pair = Samples.SIMULATOR.open(
                Packing.builder(discs, new SoftBox(List.of(5.0, 5.0), true), new double[] {0.4, 1, 0, 4.5, 1, 0})
                        .mixing(mixing)
                        .build());
        assertThat(pair.forcesN()).containsExactly(new double[] {0.1 * mixed, 0, 0, -0.1 * mixed, 0, 0}, within(1e-14));
        assertThat(pair.measure().contactNumber()).isEqualTo(1);
    }
}
