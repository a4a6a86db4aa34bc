package dev.scree.soft.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.Measures;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Outcome;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.api.soft.Stepping;
import dev.scree.api.soft.StopReason;
import dev.scree.soft.Samples;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StagesTest {
    private static final Minimizer FIRE = new Minimizer(0.05, 1e-9, 200_000);

    private static double energy(SoftSimulation simulation) {
        Measures measures = simulation.measure();
        return measures.potentialEnergyJ() + measures.kineticEnergyJ();
    }

    private static SoftSimulation discs(int count, double phi) throws InterruptedException {
        return Samples.SIMULATOR.open(Samples.PACKER.scatter(
                Collections.nCopies(count, Samples.body(BodyRecipe.builder(2, 0.5), SoftMaterial.builder())),
                phi,
                true,
                1));
    }

    @ParameterizedTest
    @CsvSource({"2,true,false", "3,true,false", "2,false,false", "3,false,true", "2,true,true", "3,true,true"})
    void verletConservesEnergy(int dimensions, boolean periodic, boolean rigid) throws InterruptedException {
        SoftSimulation simulation = Samples.SIMULATOR.open(
                Samples.crowd(dimensions, Samples.elastic().tension(0.01), periodic, rigid));
        double start = energy(simulation);
        double kinetic = simulation.measure().kineticEnergyJ();
        assertThat(simulation.advance(4000, 5e-4).steps()).isEqualTo(4000);
        assertThat(simulation.measure().kineticEnergyJ()).isNotCloseTo(kinetic, withinPercentage(1));
        assertThat(energy(simulation)).isCloseTo(start, withinPercentage(0.02));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void clumpsKeepTheirShapeAndTheirPlane(int dimensions) throws InterruptedException {
        Packing start = Samples.crowd(dimensions, Samples.elastic(), true, true);
        SoftSimulation simulation = Samples.SIMULATOR.open(start);
        assertThat(simulation.minimize(FIRE).reason()).isEqualTo(StopReason.FORCE_TOLERANCE);
        simulation.advance(500, 0.01);
        Packing end = simulation.packing();
        Vec3 chord = end.position(0).minus(end.position(4));
        Vec3 before = start.position(0).minus(start.position(4));
        assertThat(chord.length()).isCloseTo(before.length(), within(1e-12));
        assertThat(chord.minus(before).length()).isGreaterThan(0.01);
        assertThat(end.position(0).z() == 0).isEqualTo(dimensions == 2);
    }

    @ParameterizedTest
    @CsvSource({"EDGE,false", "PERIMETER,false", "BENDING,false", "NONE,true"})
    void aSavedStateGoesOnAsTheRunDoes(SoftMaterial.Plasticity plasticity, boolean rigid) throws InterruptedException {
        SoftSimulation whole = Samples.SIMULATOR.open(
                Samples.crowd(3, Samples.elastic().plasticity(plasticity).relaxationSeconds(0.2), true, rigid));
        whole.advance(100, 0.002);
        SoftSimulation resumed = Samples.SIMULATOR.open(whole.packing());
        whole.advance(100, 0.002);
        resumed.advance(100, 0.002);
        assertThat(resumed.packing().positionsM())
                .containsExactly(whole.packing().positionsM(), within(1e-11));
    }

    @ParameterizedTest
    @EnumSource(names = {"EDGE", "PERIMETER", "BENDING"})
    void plasticityTakesEnergyAway(SoftMaterial.Plasticity plasticity) throws InterruptedException {
        SoftSimulation simulation = Samples.SIMULATOR.open(
                Samples.crowd(2, Samples.elastic().plasticity(plasticity).relaxationSeconds(0.2), true, false));
        double start = energy(simulation);
        simulation.advance(4000, 5e-4);
        assertThat(energy(simulation)).isLessThan(0.995 * start);
    }

    @Test
    void compressionSquashesBodiesAndTheySpringBack() throws InterruptedException {
        SoftBody ring = Samples.body(Samples.recipe(2, 12), Samples.elastic().bending(0.01));
        SoftSimulation simulation =
                Samples.SIMULATOR.open(Samples.PACKER.scatter(Collections.nCopies(6, ring), 0.5, false, 1));
        Measures loose = simulation.measure();
        Stepping stepping = new Stepping(0.05, 100, FIRE);
        assertThat(simulation.compress(0.75, stepping, () -> {}).reason()).isEqualTo(StopReason.TARGET_REACHED);
        Measures tight = simulation.measure();
        assertThat(tight.phi()).isCloseTo(0.75, within(1e-10));
        assertThat(tight.pressurePa()).isGreaterThan(1e-4);
        assertThat(tight.enclosedPhi() / tight.phi()).isLessThan(0.995 * loose.enclosedPhi() / loose.phi());
        simulation.compress(loose.phi(), stepping, () -> {});
        assertThat(simulation.measure().enclosedPhi()).isCloseTo(loose.enclosedPhi(), within(1e-6));
    }

    @Test
    void aSquareLatticeJamsAtAQuarterOfPi() throws InterruptedException {
        SoftBody disc = Samples.body(BodyRecipe.builder(2, 0.5), SoftMaterial.builder());
        List<Pose> sites = List.of(Pose.at(1, 1, 0), Pose.at(3, 1, 0), Pose.at(1, 3, 0), Pose.at(3, 3, 0));
        SoftSimulation simulation = Samples.SIMULATOR.open(
                Samples.PACKER.place(Collections.nCopies(4, disc), sites, new SoftBox(List.of(4.0, 4.0), false)));
        assertThat(simulation
                        .jam(new Stepping(0.01, 1000, new Minimizer(0.1, 1e-12, 100_000)), () -> {})
                        .reason())
                .isEqualTo(StopReason.BRACKET_CONVERGED);
        assertThat(simulation.measure().phi()).isCloseTo(Math.PI / 4, within(1e-6));
        assertThat(simulation.measure().contactNumber()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"16,2,1000,BOX_FULL,1", "3,0.9,1000,BOX_TOO_SMALL,0.5", "16,0.7,2,MAX_STEPS,0.5"})
    void anImpossibleTargetLeavesTheLastGoodState(
            int count, double target, int maxSteps, StopReason reason, double reached) throws InterruptedException {
        SoftSimulation simulation = discs(count, 0.3);
        assertThat(simulation
                        .compress(target, new Stepping(0.1, maxSteps, FIRE), () -> {})
                        .reason())
                .isEqualTo(reason);
        assertThat(simulation.measure().phi()).isCloseTo(reached, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0.05,3,MAX_STEPS", "1e9,1000,NONFINITE"})
    void aFailedMinimisationLeavesTheLastGoodState(double dt, int iterations, StopReason reason)
            throws InterruptedException {
        SoftSimulation simulation = discs(16, 0.3);
        Outcome outcome =
                simulation.compress(0.9, new Stepping(0.5, 10, new Minimizer(dt, 1e-9, iterations)), () -> {});
        assertThat(outcome.reason()).isEqualTo(StopReason.MINIMIZATION_FAILED);
        assertThat(outcome.minimizerReason()).isEqualTo(reason);
        assertThat(simulation.measure().phi()).isCloseTo(0.3, within(1e-12));
    }

    @Test
    void jammingRefusesAJammedStart() throws InterruptedException {
        assertThat(discs(16, 0.98).jam(new Stepping(0.01, 100, FIRE), () -> {}).reason())
                .isEqualTo(StopReason.INITIAL_OVERCOMPRESSED);
    }

    @ParameterizedTest
    @CsvSource({"1,UNSTABLE", "1000,NONFINITE"})
    void stepsThatBlowUpAreNotKept(int steps, StopReason reason) throws InterruptedException {
        Packing start = Samples.crowd(2, Samples.elastic(), true, false);
        SoftSimulation simulation = Samples.SIMULATOR.open(start);
        assertThat(simulation.advance(steps, 1).reason()).isEqualTo(reason);
        assertThat(simulation.packing().positionsM()).isEqualTo(start.positionsM());
    }
}
