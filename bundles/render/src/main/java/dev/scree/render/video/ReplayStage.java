package dev.scree.render.video;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Model;
import dev.scree.raster.ScaleBar;
import dev.scree.raster.ShadedMesh;
import dev.scree.replay.Particles;
import dev.scree.replay.ReplayShape;
import dev.scree.replay.ReplayVariant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One run as models to draw at any time, and the camera that follows them. */
final class ReplayStage {
    private static final List<Color> BODY_COLORS = List.of(
            new Color(0.72, 0.3, 0.09),
            new Color(0.1, 0.28, 0.55),
            new Color(0.62, 0.47, 0.2),
            new Color(0.14, 0.38, 0.3),
            new Color(0.45, 0.17, 0.14));
    private static final Color FLOOR = new Color(0.62, 0.64, 0.67);
    private static final Color FIXTURE = new Color(0.42, 0.47, 0.54);
    private static final Color VISUAL = new Color(0.8, 0.68, 0.45);
    private static final double ROUGHNESS = 0.55;
    private static final double SQUARES_IN_VIEW = 4;
    private static final double EMPTY_SCENE_RADIUS_M = 0.5;
    private static final ShadedMesh PARTICLE = new ShadedMesh(ShapeMeshes.particle(), ShapeMeshes.SMOOTH_DEGREES);

    private record Part(ReplayShape shape, ShadedMesh mesh) {}

    private final ReplayVariant run;
    private final List<Part> parts = new ArrayList<>();
    /** The box around each moving body's shapes, in its own frame. */
    private final Map<Integer, Bounds> extents = new TreeMap<>();

    private final double bodyRadiusM;
    private final Follower follower;

    ReplayStage(ReplayVariant run) {
        this.run = run;
        run.shapes().forEach(shape -> ShapeMeshes.of(shape)
                .ifPresent(mesh -> parts.add(new Part(shape, new ShadedMesh(mesh, ShapeMeshes.CREASE_DEGREES)))));
        parts.stream()
                .filter(part -> part.shape().body() != ReplayShape.STATIC)
                .collect(Collectors.groupingBy(part -> part.shape().body()))
                .forEach((body, own) -> extents.put(
                        body, Bounds.of(own.stream().flatMap(part -> model(part, Pose.IDENTITY, Finish.of(FIXTURE, 1))
                                .points()))));
        Particles particles = run.particles();
        double radius = extents.isEmpty() && particles != null
                ? particles.radiusM()
                : Follower.quantile(
                        extents.values().stream()
                                .mapToDouble(extent -> extent.size().length() / 2),
                        0.9);
        bodyRadiusM = radius > 0 ? radius : EMPTY_SCENE_RADIUS_M;
        follower = particles != null && particles.triangles().isEmpty()
                ? Follower.still(run.frames(), this::centers, bodyRadiusM)
                : new Follower(run.frames(), this::centers, bodyRadiusM);
    }

    ReplayVariant run() {
        return run;
    }

    double bodyRadiusM() {
        return bodyRadiusM;
    }

    Camera camera(double seconds) {
        return follower.at(FrameBlend.of(run, seconds));
    }

    List<Model> models(double seconds, Camera camera) {
        FrameBlend moment = FrameBlend.of(run, seconds);
        double squareM = ScaleBar.roundDown(follower.viewHeightM() / SQUARES_IN_VIEW);
        List<Model> models = new ArrayList<>();
        run.shapes().stream()
                .filter(shape -> ShapeMeshes.isEndless(shape) && !shape.visualOnly())
                .forEach(plane -> models.add(Model.plane(plane.pose(), camera, new Finish(FLOOR, 1, 0, squareM))));
        for (Part part : parts) {
            int body = part.shape().body();
            models.add(
                    body == ReplayShape.STATIC
                            ? model(
                                    part,
                                    Pose.IDENTITY,
                                    new Finish(isLevel(part.shape()) ? FLOOR : FIXTURE, 1, 0, squareM))
                            : model(
                                    part,
                                    moment.pose(run, body),
                                    part.shape().visualOnly() ? Finish.of(VISUAL, 1) : finish(body)));
        }
        if (run.particles() != null) {
            models.addAll(particles(run.particles(), moment));
        }
        return models;
    }

    private static boolean isLevel(ReplayShape shape) {
        return shape.pose().rotation().rotate(Vec3.UNIT_Z).z() > 0.999;
    }

    private static List<Model> particles(Particles particles, FrameBlend moment) {
        List<Vec3> points = IntStream.range(0, particles.positions().items())
                .mapToObj(index -> moment.between(frame -> particles.positions().position(frame, index)))
                .toList();
        if (particles.triangles().isEmpty() || !points.stream().allMatch(Vec3::isFinite)) {
            return points.stream()
                    .map(point -> new Model(PARTICLE, new Pose(point, Quat.IDENTITY), particles.radiusM(), finish(2)))
                    .toList();
        }
        TriangleMesh skin = ShapeMeshes.mesh(
                points,
                particles.triangles().stream().mapToInt(Integer::intValue).toArray());
        return List.of(new Model(new ShadedMesh(skin, ShapeMeshes.SMOOTH_DEGREES), Pose.IDENTITY, 1, finish(0)));
    }

    private List<Vec3> centers(int frame) {
        List<Vec3> centers = new ArrayList<>();
        extents.forEach((body, extent) -> centers.add(run.pose(frame, body).transform(extent.center())));
        Particles particles = run.particles();
        for (int index = 0; particles != null && index < particles.positions().items(); index++) {
            centers.add(particles.positions().position(frame, index));
        }
        return centers;
    }

    private static Model model(Part part, Pose body, Finish finish) {
        return new Model(part.mesh(), body.times(part.shape().pose()), 1, finish);
    }

    private static Finish finish(int body) {
        return Finish.of(BODY_COLORS.get(body % BODY_COLORS.size()), ROUGHNESS);
    }
}
