package dev.scree.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.scene.Body;
import dev.scree.files.JsonValue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewtonLayerTest {
    private static final Path ROOM = Bench.SCENES.resolve("drawer.usda");

    @TempDir
    Path folder;

    @Test
    void inMetresAndWithoutInstancersItIsStillTheSameScene() {
        List<Body> before = Bench.dynamicBodies(ROOM);
        Path layer = Bench.export(ROOM, "newton", folder).file();
        List<Body> after = Bench.dynamicBodies(layer);

        assertThat(after)
                .extracting(Body::path)
                .containsExactly("/Room/Box", "/Room/Drawer", "/Room/Balls_0", "/Room/Balls_1");
        for (int index = 0; index < before.size(); index++) {
            Body was = before.get(index);
            Body is = after.get(index);
            assertThat(is.pose().position().minus(was.pose().position()).length())
                    .isLessThan(1e-6);
            assertThat(is.linearVelocityMps().minus(was.linearVelocityMps()).length())
                    .isLessThan(1e-6);
            assertThat(is.mass().orElseThrow().massKg())
                    .isCloseTo(was.mass().orElseThrow().massKg(), withinPercentage(1e-3));
        }
        assertThat(Bench.read(layer).scene().joints().get(0).upperLimit()).isCloseTo(0.3, within(1e-6));
    }

    @Test
    @Tag("peer")
    void newtonImportsItsMassesPlacesFrictionsAndLimits() throws Exception {
        JsonValue model = Bench.pythonOf(
                "envs/newest",
                "import_in_newton.py",
                Bench.export(ROOM, "newton", folder).file());

        double ballKg = 2000 * 4 / 3.0 * Math.PI * Math.pow(0.05, 3);
        assertThat(Arrays.stream(model.get("masses").numbers()).sorted().toArray())
                .containsExactly(new double[] {0.5, ballKg, 8, 8 * ballKg}, within(1e-3));
        assertThat(model.get("places").items().stream()
                        .mapToDouble(place -> place.vector().x())
                        .sorted()
                        .toArray())
                .containsExactly(new double[] {0, 0.2, 1, 2}, within(1e-5));
        assertThat(model.get("frictions").numbers())
                .as("the ice, three bodies and the floor")
                .containsExactlyInAnyOrder(0.125, 0.5, 0.5, 0.5, 0.5);
        assertThat(model.get("highestStop").number()).isCloseTo(0.3, within(1e-6));
        assertThat(model.get("gravity").vector().z()).isCloseTo(-9.81, within(1e-3));
    }
}
