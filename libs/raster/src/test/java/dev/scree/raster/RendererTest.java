package dev.scree.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Tessellation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RendererTest {
    private static final Color RED = new Color(0.6, 0, 0);
    private static final Color BLUE = new Color(0, 0, 0.6);
    private static final ShadedMesh BALL = new ShadedMesh(Tessellation.mesh(new Shape.Sphere(1)), 40);
    private static final ShadedMesh CUBE = new ShadedMesh(Tessellation.mesh(new Shape.Box(new Vec3(1, 1, 1))), 40);

    private static Camera above(double size) {
        return new Camera(Vec3.ZERO, Camera.lookingFrom(-90, 90), size / 20, 100, 100);
    }

    private static Picture render(Camera camera, Model... models) {
        return Renderer.render(List.of(models), camera, 20 * camera.metersPerPixel(), Renderer.Quality.STILL);
    }

    private static Model ball(Pose pose, double radius, Color color) {
        return new Model(BALL, pose, radius, Finish.of(color, 1));
    }

    private static IntStream pixels(Picture picture) {
        return IntStream.range(0, 100 * 100).map(index -> picture.get(index % 100, index / 100));
    }

    private static int green(int color) {
        return (color >> 8) & 0xFF;
    }

    @ParameterizedTest
    @ValueSource(doubles = {3.5e-5, 1, 200})
    void aBallCoversItsDiscAtAnyScale(double radius) {
        Picture picture = render(above(radius), ball(Pose.IDENTITY, radius, RED));
        assertThat((double) pixels(picture).filter(color -> green(color) < 175).count())
                .isCloseTo(Math.PI * 20 * 20, withinPercentage(3));
        assertThat(pixels(picture)
                        .filter(color -> green(color) > 100 && green(color) < 225)
                        .count())
                .as("blended edge pixels")
                .isGreaterThan(40);
    }

    @Test
    void theNearerModelHidesTheFartherInEitherOrder() {
        Model near = ball(Pose.at(0, 0, 3), 1, RED);
        Model far = ball(Pose.IDENTITY, 1, BLUE);
        int seen = render(above(1), near, far).get(50, 50);
        assertThat(seen).isEqualTo(render(above(1), far, near).get(50, 50));
        assertThat(seen >> 16).isGreaterThan(100 + (seen & 0xFF));
    }

    @Test
    void aViewerOnXSeesYToTheRightAndZUp() {
        Vec3 pixel = new Camera(Vec3.ZERO, Camera.lookingFrom(0, 0), 0.1, 100, 100).project(new Vec3(3, 1, 2));
        assertThat(pixel.minus(new Vec3(60, 30, 30)).length()).isLessThan(1e-9);
    }

    @Test
    void aBallShadesTheFloorAwayFromTheLightButTheFloorDoesNotShadeItself() {
        Model floor = Model.plane(Pose.IDENTITY, above(1), Finish.of(Color.GREY, 1));
        Picture picture = render(above(1), floor, ball(Pose.at(0, 0, 1), 1, RED));
        assertThat(pixels(render(above(1), floor)).distinct().count()).isEqualTo(1);
        assertThat(green(picture.get(73, 43))).isLessThan(green(picture.get(27, 57)) - 30);
    }

    @Test
    void aFilmAddsAHighlight() {
        Model wet = new Model(BALL, Pose.IDENTITY, 4, new Finish(RED, 1, 1, 0));
        assertThat(pixels(render(above(1), wet)).map(RendererTest::green).max().orElseThrow())
                .isGreaterThan(200);
        assertThat(pixels(render(above(1), ball(Pose.IDENTITY, 4, RED)))
                        .map(RendererTest::green)
                        .max()
                        .orElseThrow())
                .isLessThan(60);
    }

    @Test
    void aCubeKeepsFlatFaces() {
        Picture picture = render(above(1), new Model(CUBE, Pose.IDENTITY, 1, Finish.of(RED, 1)));
        assertThat(picture.get(33, 33)).isEqualTo(picture.get(66, 66));
    }

    @Test
    void aBlownUpBodyIsLeftOut() {
        assertThat(pixels(render(above(1), ball(Pose.at(Double.NaN, 0, 0), 1, RED), ball(Pose.at(1e30, 0, 0), 1, RED)))
                        .distinct()
                        .count())
                .isEqualTo(1);
    }
}
