package dev.scree.render;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.Surface;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.ShadedMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Some grains of a pack at their true sizes, lying close together on the floor. */
final class Tray {
    private static final Quat VIEW = Camera.lookingFrom(-90, 48);
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    /** Grains show each of their sides in turn, so that a crease or a hilum is seen. */
    private static final List<Double> ROLLS_DEGREES = List.of(0.0, 180.0, 25.0, 205.0, -40.0, 150.0);

    private static final int OUTLINE_DISCS = 5;
    /** Discs that overlap a little stand for grains that just touch. */
    private static final double SNUGNESS = 0.97;
    /** The search for a free place moves outward by this much of the largest grain's radius. */
    private static final double SEARCH_STEP = 0.2;
    /** Seen from above at a slant, a cluster this much wider than deep fills a landscape picture. */
    private static final double OVAL = 1.1;

    private record Disc(Vec3 center, double radius) {}

    private record Placed(Grain grain, ShadedMesh mesh, Pose pose) {}

    private final GrainPack pack;
    private final List<Placed> placed = new ArrayList<>();
    private final List<Disc> taken = new ArrayList<>();

    /** The largest grains go in the middle; {@code turn} picks how the first one lies. */
    Tray(GrainPack pack, List<Grain> grains, int turn) {
        this.pack = pack;
        grains.stream()
                .sorted(Comparator.comparingDouble(Grain::diameterM).reversed())
                .forEach(grain -> place(grain, turn + placed.size(), grains.size() == 1));
    }

    /** Up to {@code count} grains, each of a different shape. */
    static List<Grain> oneOfEachShape(GrainPack pack, int count) {
        Map<Integer, Grain> firsts = new TreeMap<>();
        pack.grains().forEach(grain -> firsts.putIfAbsent(grain.shape(), grain));
        return firsts.values().stream().limit(count).toList();
    }

    Picture picture(Moisture state, int width, int height) {
        Surface surface = Objects.requireNonNull(pack.surfaces().get(state));
        List<Model> models = placed.stream()
                .map(one -> new Model(
                        one.mesh(),
                        one.pose(),
                        one.grain().diameterM(),
                        new Finish(
                                one.grain().color().times(surface.albedoFactor()),
                                surface.roughness(),
                                surface.clearcoat(),
                                0)))
                .toList();
        double typicalM = placed.get(placed.size() / 4).grain().diameterM();
        return Studio.shoot(models, 0, Studio.framing(models, VIEW, width, height), typicalM / 2);
    }

    private void place(Grain grain, int turn, boolean alone) {
        TriangleMesh mesh = pack.shapes().get(grain.shape()).mesh();
        Quat roll = Quat.about(Vec3.UNIT_X, Math.toRadians(ROLLS_DEGREES.get(turn % ROLLS_DEGREES.size())));
        Quat yaw = Quat.about(Vec3.UNIT_Z, alone ? Math.toRadians(25) : turn * GOLDEN_ANGLE);
        List<Vec3> points = IntStream.range(0, mesh.pointCount())
                .mapToObj(index -> roll.rotate(mesh.point(index)).times(grain.diameterM()))
                .toList();
        Bounds extent = Bounds.of(points.stream());
        List<Disc> outline = outline(points, extent, yaw);
        Vec3 spot = freeSpot(outline);
        outline.forEach(disc -> taken.add(new Disc(disc.center().plus(spot), disc.radius())));
        Pose resting = new Pose(
                new Vec3(
                        -extent.center().x(),
                        -extent.center().y(),
                        -extent.min().z()),
                roll);
        placed.add(new Placed(
                grain, new ShadedMesh(mesh, Studio.GRAIN_CREASE_DEGREES), new Pose(spot, yaw).times(resting)));
    }

    /** A row of discs along the grain's length, each as wide as the part of the grain that is nearest to it. */
    private static List<Disc> outline(List<Vec3> points, Bounds extent, Quat yaw) {
        Vec3 size = extent.size();
        double width = Math.min(size.x(), size.y());
        Vec3 length = new Vec3(size.x() - width, size.y() - width, 0);
        List<Vec3> centers = IntStream.range(0, OUTLINE_DISCS)
                .mapToObj(index -> length.times(index / (OUTLINE_DISCS - 1.0) - 0.5))
                .toList();
        Map<Vec3, Double> radii = new LinkedHashMap<>();
        for (Vec3 point : points) {
            Vec3 flat = new Vec3(
                    point.x() - extent.center().x(), point.y() - extent.center().y(), 0);
            Vec3 nearest = Collections.min(centers, Comparator.comparingDouble(center -> center.minus(flat)
                    .length()));
            radii.merge(nearest, nearest.minus(flat).length(), Math::max);
        }
        return radii.entrySet().stream()
                .map(disc -> new Disc(yaw.rotate(disc.getKey()), disc.getValue()))
                .toList();
    }

    /** The first place on an outward spiral where the outline meets no other. */
    private Vec3 freeSpot(List<Disc> outline) {
        double width = taken.isEmpty() ? 0 : taken.get(0).radius();
        return IntStream.iterate(0, step -> step + 1)
                .mapToObj(step -> {
                    double distance = SEARCH_STEP * width * Math.sqrt(step);
                    return new Vec3(
                            OVAL * distance * Math.cos(step * GOLDEN_ANGLE),
                            distance * Math.sin(step * GOLDEN_ANGLE),
                            0);
                })
                .filter(spot ->
                        outline.stream().allMatch(disc -> isFree(disc.center().plus(spot), disc.radius())))
                .findFirst()
                .orElseThrow();
    }

    private boolean isFree(Vec3 center, double radius) {
        return taken.stream()
                .allMatch(disc -> disc.center().minus(center).length() >= SNUGNESS * (disc.radius() + radius));
    }
}
