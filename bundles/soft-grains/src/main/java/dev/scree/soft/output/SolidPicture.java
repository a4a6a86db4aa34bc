package dev.scree.soft.output;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBox;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Tessellation;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.Renderer;
import dev.scree.raster.ShadedMesh;
import dev.scree.soft.body.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a packing in 3D: each body's surface and nodes, in the frame of the box. */
final class SolidPicture {
    private static final double AZIMUTH_DEGREES = 30;
    private static final double ELEVATION_DEGREES = 22;
    private static final double FILL = 0.94;
    private static final double ROUGHNESS = 0.45;
    private static final double SKIN_SHADE = 0.6;
    private static final double GAMMA = 2.2;
    /** Half the thickness of the box's frame, in diagonals. */
    private static final double BAR = 0.0012;

    private static final double SMOOTH_DEGREES = 80;
    /** With more nodes, each is a few pixels wide and an icosahedron will do. */
    private static final int MANY_NODES = 20_000;

    private static final int BALL_POINTS = 162;
    private static final int ICOSAHEDRON_POINTS = 12;

    private SolidPicture() {}

    static Picture of(Packing packing, int pixels) {
        List<ShownBody> bodies = ShownBody.all(packing);
        ShadedMesh ball = new ShadedMesh(
                ConvexHull.of(Layouts.flat(
                                Layouts.icosphere(packing.nodeCount() > MANY_NODES ? ICOSAHEDRON_POINTS : BALL_POINTS)))
                        .toMesh(),
                SMOOTH_DEGREES);
        List<Model> models = frame(packing.box());
        for (ShownBody body : bodies) {
            addBody(body, ball, models);
        }
        double size = packing.bodies().get(0).shape().boundingRadiusM();
        Quat view = Camera.lookingFrom(AZIMUTH_DEGREES, ELEVATION_DEGREES);
        Stream<Vec3> outline = Stream.concat(
                ShownBody.corners(packing.box()).stream(), bodies.stream().flatMap(body -> rims(body, view)));
        return Renderer.render(
                models, Camera.framing(outline, view, FILL, pixels, pixels), size, Renderer.Quality.STILL);
    }

    /** The points of each node that lie farthest out in the picture. */
    private static Stream<Vec3> rims(ShownBody body, Quat view) {
        Vec3 diagonal = view.rotate(new Vec3(1, 1, 0));
        return IntStream.range(0, body.points().size()).boxed().flatMap(node -> Stream.of(-1, 1)
                .map(sign -> body.points().get(node).plus(diagonal.times(sign * body.radius(node)))));
    }

    private static void addBody(ShownBody body, ShadedMesh ball, List<Model> models) {
        Color color = new Color(linear(body.color() >> 16), linear(body.color() >> 8), linear(body.color()));
        Finish finish = Finish.of(color, ROUGHNESS);
        for (int node = 0; node < body.points().size(); node++) {
            models.add(new Model(ball, new Pose(body.points().get(node), Quat.IDENTITY), body.radius(node), finish));
        }
        int[] triangles =
                body.body().mesh().elements().stream().mapToInt(node -> node).toArray();
        if (triangles.length > 0) {
            models.add(new Model(
                    new ShadedMesh(new TriangleMesh(ShownBody.coordinates(List.of(body)), triangles), 0),
                    Pose.IDENTITY,
                    1,
                    Finish.of(color.times(SKIN_SHADE), ROUGHNESS)));
        }
    }

    private static List<Model> frame(SoftBox box) {
        List<Vec3> corners = ShownBody.corners(box);
        int[] ends = ShownBody.boxEdges(box);
        Vec3 thickness = new Vec3(1, 1, 1).times(BAR * box.cornerM().length());
        List<Model> bars = new ArrayList<>();
        for (int end = 0; end < ends.length; end += 2) {
            Vec3 start = corners.get(ends[end]);
            Vec3 half = corners.get(ends[end + 1]).minus(start).times(0.5);
            bars.add(new Model(
                    new ShadedMesh(Tessellation.mesh(new Shape.Box(half.plus(thickness))), 0),
                    new Pose(start.plus(half), Quat.IDENTITY),
                    1,
                    Finish.of(Color.GREY.times(SKIN_SHADE), 1)));
        }
        return bars;
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xFF) / 255.0, GAMMA);
    }
}
