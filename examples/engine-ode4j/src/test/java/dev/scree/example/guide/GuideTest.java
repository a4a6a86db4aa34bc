package dev.scree.example.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.Job;
import dev.scree.api.check.Status;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulation;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.checks.PlainBodies;
import dev.scree.example.ode4j.Ode4jEngine;
import dev.scree.simulator.ScalingSimulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuideTest {
    private static final Path ROOT = Path.of(System.getProperty("scree.root"));

    @Test
    void everyJavaSampleOfTheGuideIsCompiledCode() throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(ROOT.resolve("examples/engine-ode4j/src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.append(withoutSpace(Files.readString(file)));
            }
        }
        List<String> samples = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/program/extending.md")))
                .results()
                .map(sample -> sample.group(1))
                .toList();

        assertThat(samples).isNotEmpty().allMatch(sample -> sources.indexOf(withoutSpace(sample)) >= 0);
    }

    @ParameterizedTest
    @CsvSource({"0.05, PASS", "0.5, FAIL"})
    void theSuiteFailsABallThatStartsInTheAir(double heightM, Status expected) {
        Scene scene = Scene.builder()
                .body(PlainBodies.solid("/Ball", new Shape.Sphere(0.05), Material.standard())
                        .pose(Pose.at(0, 0, heightM))
                        .build())
                .body(PlainBodies.floor(Material.standard()))
                .build();

        assertThat(new StandsStillSuite().run(new InMemory(scene)).status()).isEqualTo(expected);
    }

    @Test
    void theRingHoldsTheOriginAndHasAHole() {
        GrainBody.Field field = new RingFamily().body(new Fallbacks()).field();

        assertThat(field.level(0, 0, 0)).isNegative();
        assertThat(field.level(0.7, 0, 0)).isPositive();
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }

    private record Fallbacks() implements ShapeDraw {
        @Override
        public double value(ShapeParameter parameter) {
            return parameter.fallback();
        }

        @Override
        public SplittableRandom random(String purpose) {
            return new SplittableRandom(purpose.hashCode());
        }
    }

    private record InMemory(Scene scene) implements CheckContext {
        @Override
        public Job job() {
            return Job.builder("stands-still").build();
        }

        @Override
        public Asset asset() {
            return Asset.builder(Path.of("ball.usda"), scene).build();
        }

        @Override
        public Asset asset(ReadOptions options) {
            return asset();
        }

        @Override
        public Engine engine() {
            return new Ode4jEngine();
        }

        @Override
        public Simulation open(Scene opened, SimulationOptions options) {
            return new ScalingSimulator(List.of()).open(engine(), opened, options);
        }

        @Override
        public Progress progress() {
            return (task, done, total) -> {};
        }
    }
}
