package dev.scree.soft.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.api.soft.Minimizer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.api.soft.SoftMaterial;
import dev.scree.api.soft.SoftSimulation;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.soft.Samples;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against numbers that JaxDEM computed, within the tolerances that come with them. */
@Tag("shared")
class ReferenceTest {
    private final JsonValue reference =
            JsonReader.read(Path.of(System.getProperty("scree.shared"), "soft-grains-reference.json"));
    private final double energyTolerance =
            reference.get("absolute_tolerance").get("energy").number();
    private final double forceTolerance =
            reference.get("absolute_tolerance").get("forces").number();
    private final double pathTolerance =
            reference.get("absolute_tolerance").get("trajectory").number();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void eachEnergyAndForceMatches(int index) {
        JsonValue particle = reference.get("particles").items().get(index);
        JsonValue expected = particle.get("expected");
        expected.get("energy").members().forEach((term, energy) -> {
            SoftBody listed = body(particle, 0, 1, material(particle, term).build());
            SoftBody hulled =
                    new SoftBody(listed.shape(), Samples.MAKER.mesh(listed.shape(), BodyMaker.FAN), listed.material());
            for (SoftBody body : List.of(listed, hulled)) {
                SoftSimulation simulation = Samples.SIMULATOR.open(alone(particle, body));
                assertThat(simulation.measure().bondEnergyJ())
                        .as(term)
                        .isCloseTo(energy.number(), within(energyTolerance));
                assertThat(simulation.forcesN())
                        .as(term)
                        .containsExactly(vectors(expected.get("forces").get(term)), within(forceTolerance));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theGeometryMatches(int index) {
        JsonValue particle = reference.get("particles").items().get(index);
        JsonValue expected = particle.get("expected");
        Assembly assembly = new Assembly(
                alone(particle, body(particle, 0, 1, SoftMaterial.builder().build())));
        SurfaceGeometry surface = assembly.skin.surface;
        assertThat(surface.contents[0]).isCloseTo(expected.get("rest_content").number(), within(energyTolerance));
        assertMatches(assembly.skin.restAngles, expected.get("rest_angles"));
        assembly.evaluate(0);
        assertMatches(surface.angles, expected.get("angles"));
        System.arraycopy(
                vectors(particle.get("rest_positions")), 0, assembly.nodes.positions, 0, 3 * assembly.nodes.count);
        surface.survey();
        assertMatches(
                IntStream.range(0, surface.angles.length)
                        .mapToDouble(surface::weight)
                        .toArray(),
                expected.get("hinge_weights"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void onePlasticUpdateMatches(int index) {
        JsonValue particle = reference.get("particles").items().get(index);
        JsonValue update = particle.get("expected").get("one_plastic_update");
        Function<SoftMaterial.Plasticity, Packing> updated = plasticity -> {
            Assembly assembly = new Assembly(alone(
                    particle,
                    body(
                            particle,
                            0,
                            1,
                            material(particle, "total")
                                    .plasticity(plasticity)
                                    .relaxationSeconds(update.get("tau_s").number())
                                    .build())));
            assembly.evaluate(update.get("dt").number());
            return assembly.save();
        };
        assertMatches(updated.apply(SoftMaterial.Plasticity.EDGE).restLengthsM(), update.get("edge_rest_lengths"));
        assertMatches(
                updated.apply(SoftMaterial.Plasticity.PERIMETER).restLengthsM(), update.get("perimeter_rest_lengths"));
        assertMatches(
                updated.apply(SoftMaterial.Plasticity.BENDING).restAnglesRad(), update.get("bending_rest_angles"));
    }

    @Test
    void contactsAcrossTheBoundaryMatch() {
        JsonValue expected = reference.get("pair").get("expected");
        SoftSimulation pair = pair();
        assertThat(pair.measure().contactEnergyJ())
                .isCloseTo(expected.get("contact_energy").number(), within(energyTolerance));
        assertThat(pair.measure().potentialEnergyJ())
                .isCloseTo(expected.get("total_energy").number(), within(energyTolerance));
        assertThat(pair.forcesN()).containsExactly(vectors(expected.get("total_forces")), within(forceTolerance));
    }

    @Test
    void fireTakesTheSamePath() throws InterruptedException {
        JsonValue fire = reference.get("pair").get("expected").get("fire");
        SoftSimulation pair = pair();
        pair.minimize(new Minimizer(
                fire.get("dt").number(), 0, (int) fire.get("iterations").number()));
        assertThat(pair.packing().positionsM()).containsExactly(vectors(fire.get("positions")), within(pathTolerance));
        assertThat(pair.measure().potentialEnergyJ())
                .isCloseTo(fire.get("total_energy").number(), within(energyTolerance));
    }

    @Test
    void verletTakesTheSamePath() throws InterruptedException {
        JsonValue verlet = reference.get("pair").get("expected").get("verlet");
        SoftSimulation pair = pair();
        pair.advance((int) verlet.get("steps").number(), verlet.get("dt").number());
        assertThat(pair.packing().positionsM())
                .containsExactly(vectors(verlet.get("positions")), within(pathTolerance));
        assertThat(pair.packing().velocitiesMps())
                .containsExactly(vectors(verlet.get("velocities")), within(pathTolerance));
    }

    private SoftSimulation pair() {
        JsonValue pair = reference.get("pair");
        double[] young = pair.get("young_per_body").numbers();
        List<SoftBody> bodies = IntStream.range(0, 2)
                .mapToObj(index -> body(
                        pair,
                        index,
                        2,
                        material(pair, "total").young(young[index]).build()))
                .toList();
        SoftBox box =
                new SoftBox(Arrays.stream(pair.get("box").numbers()).boxed().toList(), true);
        return Samples.SIMULATOR.open(Packing.builder(bodies, box, vectors(pair.get("positions")))
                .velocitiesMps(vectors(pair.get("velocities")))
                .build());
    }

    private void assertMatches(double[] found, JsonValue expected) {
        assertThat(found).containsExactly(expected.numbers(), within(energyTolerance));
    }

    private static Packing alone(JsonValue particle, SoftBody body) {
        return Packing.builder(
                        List.of(body),
                        new SoftBox(Collections.nCopies(body.shape().dimensions(), 10.0), true),
                        vectors(particle.get("positions")))
                .build();
    }

    /** One of a case's bodies, which are all of one size, with a mass of 1. */
    private static SoftBody body(JsonValue json, int index, int bodies, SoftMaterial material) {
        int dimensions = json.get("dim").count(2, 3);
        double[] rest = vectors(json.get("rest_positions"));
        int count = rest.length / 3 / bodies;
        List<BodyShape.Node> nodes = IntStream.range(0, count)
                .mapToObj(node -> new BodyShape.Node(
                        Vec3.from(rest, 3 * (index * count + node)),
                        json.find("radii")
                                .map(radii -> radii.numbers()[index * count + node])
                                .orElse(0.1)))
                .toList();
        Function<String, List<Integer>> own = key -> {
            int size = json.get(key).items().size() / bodies;
            return json.get(key).items().subList(index * size, (index + 1) * size).stream()
                    .flatMap(row -> row.items().stream())
                    .map(entry -> (int) entry.number() - index * count)
                    .toList();
        };
        MassProperties unit =
                Samples.MAKER.shape(BodyRecipe.builder(2, 1).build()).mass();
        return new SoftBody(
                new BodyShape(dimensions, nodes, 1, unit),
                new BodyMesh(own.apply("elements"), own.apply("edges"), own.apply("hinges")),
                material);
    }

    private static SoftMaterial.Builder material(JsonValue json, String term) {
        BiFunction<String, String, Double> value = (name, key) -> term.equals(name) || term.equals("total")
                ? json.get("coefficients").find(key).map(JsonValue::number).orElse(0.0)
                : 0.0;
        return SoftMaterial.builder()
                .measure(value.apply("measure", "em"))
                .content(value.apply("content", "ec"))
                .bending(value.apply("bending", "eb"))
                .edge(value.apply("edge", "el"))
                .tension(value.apply("surface", "gamma"));
    }

    private static double[] vectors(JsonValue rows) {
        return rows.items().stream()
                .flatMapToDouble(row -> Arrays.stream(Arrays.copyOf(row.numbers(), 3)))
                .toArray();
    }
}
