package dev.scree.sand.output;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.Numbers;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tessellation;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Lettering;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.Renderer;
import dev.scree.raster.ScaleBar;
import dev.scree.raster.ShadedMesh;
import dev.scree.sand.run.FrameFigures;
import dev.scree.sand.run.PresentGrains;
import dev.scree.sand.run.Recording;
import dev.scree.sand.scene.SandScene;
import dev.scree.sand.wind.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run's frames as pictures. */
final class SandView {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 600;
    private static final int MARGIN = 16;
    private static final Quat USUAL_VIEW = Camera.lookingFrom(22, 20);

    /** Tools mostly work along x, and are best seen from the side. */
    private static final Quat SIDE_VIEW = Camera.lookingFrom(-68, 20);

    private static final double FILL = 0.86;
    /** The camera ignores this share of the grains on each side, so that a few strays do not shrink the rest. */
    private static final double STRAYS = 0.003;

    private static final int MOST_SAMPLED = 20_000;
    /** Grains of a smaller radius, in pixels, are drawn as octahedra. */
    private static final double ROUND_FROM = 1.5;

    private static final double SMOOTH_DEGREES = 80;
    private static final double SHADE_RADII = 3;
    private static final int TINTS = 7;
    private static final Color FLOOR = new Color(0.62, 0.64, 0.67);
    private static final Color FIXTURE = new Color(0.2, 0.27, 0.38);

    private static final Color GAUGE = new Color(0.1, 0.5, 0.25);
    private static final Color SINK = new Color(0.6, 0.12, 0.1);
    private static final double TOOL_SMOOTH_DEGREES = 30;

    private final Recording recording;
    private final Pose upright;
    private final Quat view;
    private final Camera camera;
    private final ShadedMesh ball;
    private final List<ShadedMesh> fixtures;
    private final List<Model> gauges;

    /** Frames the grains of some sample frames. */
    SandView(Recording recording, Stream<float[]> samples) {
        this.recording = recording;
        SandScene scene = recording.scene();
        upright = ObstacleModels.upright(scene);
        view = scene.props().stream().anyMatch(prop -> prop.shell() != null) ? SIDE_VIEW : USUAL_VIEW;
        camera = Camera.framing(
                Stream.concat(
                        samples.map(positions -> new PresentGrains(positions).pick(positions, 3))
                                .flatMap(this::framed),
                        toolCorners()),
                view,
                FILL,
                WIDTH,
                HEIGHT);
        ball = new ShadedMesh(
                ball(scene.largestRadius() < ROUND_FROM * camera.metersPerPixel() ? 6 : 42), SMOOTH_DEGREES);
        fixtures = ObstacleModels.visible(recording.last().obstacles()).stream()
                .map(obstacle -> obstacle.tool()
                        .map(tool -> new ShadedMesh(tool.look(), TOOL_SMOOTH_DEGREES))
                        .orElseGet(() -> new ShadedMesh(ObstacleModels.mesh(obstacle, scene), SMOOTH_DEGREES)))
                .toList();
        gauges = recording.last().gauges().stream()
                .map(gauge -> new Model(
                        new ShadedMesh(ObstacleModels.outline(gauge), SMOOTH_DEGREES),
                        upright,
                        1,
                        Finish.of(gauge.sink() ? SINK : GAUGE, 1)))
                .toList();
    }

    Picture draw(int frame, float[] positions, Renderer.Quality quality) {
        FrameFigures figures = recording.figures().get(frame);
        List<Model> models = new ArrayList<>(gauges);
        List<SandObstacle> obstacles = ObstacleModels.visible(figures.obstacles());
        for (int index = 0; index < obstacles.size(); index++) {
            boolean floor = index == 0
                    && obstacles.get(index).sizeM().z() == 0
                    && obstacles.get(index).tool().isEmpty();
            models.add(new Model(
                    fixtures.get(index),
                    upright.times(obstacles.get(index).pose()),
                    1,
                    Finish.of(floor ? FLOOR : FIXTURE, floor ? 1 : 0.6)));
        }
        SandFrame last = recording.last();
        for (int grain : new PresentGrains(positions).ids()) {
            // Tints let the eye follow single grains.
            Finish finish = Finish.of(last.color(grain).times(0.8 + 0.4 * (grain % TINTS) / TINTS), 0.8);
            models.add(new Model(
                    ball,
                    new Pose(upright.transform(ObstacleModels.point(positions, grain)), Quat.IDENTITY),
                    last.radiiM()[grain],
                    finish));
        }
        Picture picture =
                Renderer.render(models, camera, SHADE_RADII * recording.scene().largestRadius(), quality);
        Lettering.LABEL.draw(
                picture,
                figures.present() + " grains at " + Numbers.brief(figures.seconds()) + " s",
                MARGIN,
                1.5 * MARGIN);
        ScaleBar.draw(picture, camera.metersPerPixel(), WIDTH / 6.0, WIDTH - MARGIN, HEIGHT - MARGIN);
        return picture;
    }

    /** Where the tools end up, unless one has left the scene. */
    private Stream<Vec3> toolCorners() {
        Region bounds = recording.scene().bounds();
        Region near = Region.around(bounds.center(), bounds.size().length());
        return recording.last().obstacles().stream()
                .flatMap(obstacle -> obstacle.tool().stream().flatMap(tool -> IntStream.range(
                                0, tool.look().pointCount())
                        .mapToObj(point -> obstacle.pose().transform(tool.look().point(point)))))
                .filter(near::contains)
                .map(upright::transform);
    }

    /** The grains, and the bottom of the scene beneath them, so that a cloud is seen with its ground. */
    private Stream<Vec3> framed(float[] positions) {
        List<Vec3> corners = corners(positions).toList();
        if (corners.isEmpty()) {
            return Stream.of();
        }
        Vec3 middle = corners.get(0).plus(corners.get(1)).times(0.5);
        double bottom = upright.transform(recording.scene().bounds().min()).z();
        return Stream.concat(corners.stream(), Stream.of(new Vec3(middle.x(), middle.y(), bottom)));
    }

    /** Two opposite corners of the rectangle that nearly all the grains fill on the screen. */
    private Stream<Vec3> corners(float[] positions) {
        int count = positions.length / 3;
        List<Vec3> seen = IntStream.iterate(0, grain -> grain < count, grain -> grain + 1 + count / MOST_SAMPLED)
                .mapToObj(grain -> view.inverse().rotate(upright.transform(ObstacleModels.point(positions, grain))))
                .toList();
        double radius = recording.scene().largestRadius();
        return seen.isEmpty()
                ? Stream.of()
                : Stream.of(quantile(seen, STRAYS, -2 * radius), quantile(seen, 1 - STRAYS, 2 * radius))
                        .map(view::rotate);
    }

    private static Vec3 quantile(List<Vec3> points, double share, double offset) {
        double[] parts = new double[3];
        Arrays.setAll(
                parts,
                axis -> offset
                        + points.stream()
                                .mapToDouble(point -> point.get(axis))
                                .sorted()
                                .toArray()[(int) (share * points.size())]);
        return Vec3.from(parts, 0);
    }

    private static TriangleMesh ball(int points) {
        TriangleMesh fine = Tessellation.mesh(new Shape.Sphere(1));
        double[] coordinates = new double[3 * fine.pointCount()];
        Arrays.setAll(coordinates, at -> fine.point(at / 3).get(at % 3));
        return ConvexHull.reduced(coordinates, points).toMesh();
    }
}
