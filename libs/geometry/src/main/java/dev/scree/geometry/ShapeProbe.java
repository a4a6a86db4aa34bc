package dev.scree.geometry;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shape of any kind but a plane, made ready to say how deep points lie in it. For use by one thread. */
public final class ShapeProbe {
    /** Skew, so that they run along no edge of a mesh that is drawn on a grid. */
    private static final List<Vec3> RAYS = Stream.of(
                    new Vec3(0.5377, 0.3188, 0.7805),
                    new Vec3(-0.8259, 0.5421, 0.1549),
                    new Vec3(0.3737, 0.7279, -0.5749))
            .flatMap(ray -> Stream.of(ray.normalized(), ray.normalized().times(-1)))
            .toList();

    private static final int MOST_BALLS = 200;

    private final Shape shape;
    private final boolean closed;
    private @Nullable TriangleTree surface;
    private @Nullable Convex hull;
    private @Nullable List<Ball> balls;

    /** A ball that lies within the shape. One of no radius is a point of its surface. */
    record Ball(Vec3 center, double radius) {}

    public ShapeProbe(Shape shape) {
        this.shape = shape;
        closed = !(shape instanceof Shape.Mesh mesh) || MeshTopology.isClosed(mesh.triangles());
    }

    public Shape shape() {
        return shape;
    }

    public boolean isClosed() {
        return closed;
    }

    public TriangleTree surface() {
        if (surface == null) {
            surface = new TriangleTree(Tessellation.mesh(shape));
        }
        return surface;
    }

    public Convex hull() {
        if (hull == null) {
            hull = Convex.of(shape);
        }
        return hull;
    }

    /** The distance from the surface: positive inside, and negative outside. */
    public double depth(Vec3 point) {
        if (shape instanceof Shape.Sphere || shape instanceof Shape.Capsule) {
            double half = shape instanceof Shape.Capsule capsule ? capsule.halfHeightM() : 0;
            return hull().radius() - new Vec3(point.x(), point.y(), Math.max(0, Math.abs(point.z()) - half)).length();
        }
        return surface().nearest(point).distance() * (encloses(point) ? 1 : -1);
    }

    /** Crossings count with their signs, so shells may overlap. An open mesh holds only what it hides from all sides. */
    public boolean encloses(Vec3 point) {
        if (!surface().bounds().contains(point)) {
            return false;
        }
        return closed
                ? surface().exits(point, RAYS.get(0)) != 0
                : RAYS.stream().allMatch(ray -> surface().exits(point, ray) != 0);
    }

    /** Some of its corners, and balls that lie midway through it behind points of its surface. */
    List<Ball> balls() {
        if (balls == null) {
            List<Ball> found = new ArrayList<>();
            double[] corners = hull().points();
            for (int at = 0; at < corners.length; at += 3 * (1 + hull().pointCount() / MOST_BALLS)) {
                found.add(new Ball(Vec3.from(corners, at), hull().radius()));
            }
            double skin = 1e-6 * surface().bounds().longestSide();
            surface().sample(MOST_BALLS, (point, triangle) -> {
                Vec3 inward = surface().doubleArea(triangle).normalized().times(-1);
                double through = closed ? surface().reach(point.plus(inward.times(skin)), inward) : 0;
                Vec3 center = point.plus(inward.times(Double.isFinite(through) ? through / 2 : 0));
                found.add(new Ball(center, Math.max(0, depth(center))));
            });
            balls = found;
        }
        return balls;
    }
}
