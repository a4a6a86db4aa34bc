package dev.scree.sand.solver;

import dev.scree.api.bulk.Form;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.ShapeProbe;
import dev.scree.geometry.TriangleTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Triangles that grains meet from either side. A grain in a hollow touches them in up to three places. */
public final class MeshSurface implements ObstacleSurface {
    private static final int MOST_TOUCHES = 3;

    /** Of the distance within which touches are sought. It covers the rounding of a flat face's corners. */
    private static final double FLATNESS = 1e-3;

    private final TriangleMesh mesh;
    private final ShapeProbe probe;
    private final TriangleTree tree;
    private final boolean solid;
    private final double reach;

    /** Unless it is hollow, a closed mesh keeps new grains out of its inside. */
    public MeshSurface(TriangleMesh mesh, boolean hollow) {
        this.mesh = mesh;
        probe = new ShapeProbe(new Shape.Mesh(mesh));
        tree = probe.surface();
        solid = !hollow && probe.isClosed();
        reach = points().mapToDouble(Vec3::length).max().orElseThrow();
    }

    @Override
    public Form form() {
        return Form.MESH;
    }

    @Override
    public Vec3 size() {
        return tree.bounds().size().times(0.5);
    }

    @Override
    public Touch nearest(Vec3 point) {
        Touch touch =
                Touch.along(tree.toward(tree.nearest(point).triangle(), point).times(-1));
        return solid && probe.encloses(point) ? new Touch(touch.normal().times(-1), -touch.height()) : touch;
    }

    @Override
    public double extent(Vec3 direction) {
        return points().mapToDouble(direction::dot).max().orElseThrow();
    }

    @Override
    public double reach() {
        return reach;
    }

    @Override
    public int mostTouches() {
        return MOST_TOUCHES;
    }

    /** A touch keeps its place in the array, and so its springs, as it passes from one triangle to the next. */
    @Override
    public @Nullable Touch[] touches(Vec3 point, double within) {
        List<Touch> kept = new ArrayList<>();
        tree.near(Bounds.around(point, new Vec3(within, within, within)), triangle -> {
            Touch touch = Touch.along(tree.toward(triangle, point).times(-1));
            if (touch.height() < within && kept.stream().noneMatch(other -> other.hides(touch, FLATNESS * within))) {
                kept.removeIf(other -> touch.hides(other, FLATNESS * within));
                kept.add(touch);
                if (kept.size() > MOST_TOUCHES) {
                    kept.remove(Collections.max(kept, Comparator.comparingDouble(Touch::height)));
                }
            }
        });
        Touch[] touches = new Touch[MOST_TOUCHES];
        for (Touch touch : kept) {
            int entry = touch.facing();
            while (touches[entry] != null) {
                entry = (entry + 1) % MOST_TOUCHES;
            }
            touches[entry] = touch;
        }
        return touches;
    }

    public TriangleMesh mesh() {
        return mesh;
    }

    /** The nine coordinates of each triangle. */
    DoubleStream corners() {
        return Arrays.stream(mesh.triangles())
                .mapToObj(mesh::point)
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()));
    }

    private Stream<Vec3> points() {
        return IntStream.range(0, mesh.pointCount()).mapToObj(mesh::point);
    }
}
