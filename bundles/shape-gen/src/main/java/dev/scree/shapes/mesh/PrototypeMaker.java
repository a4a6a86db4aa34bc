package dev.scree.shapes.mesh;

import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.GrainShape;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Coordinates;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.geometry.Solid;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Meshes bodies, brings them to their proportions and to unit size, and measures them. For one thread. */
public final class PrototypeMaker {
    /** PhysX rebuilds a hull of more points, and then engines would collide different shapes. */
    private static final int COLLIDER_POINTS = 64;
    /** The grid's length over the body's. */
    private static final double MARGIN = 1.36;
    /** A thin axis gets at least this share of the long axis's cells, so that its features still show. */
    private static final double FEWEST_CELLS = 0.4;

    private final MarchingCubes mesher;
    private final double bodyCells;

    public PrototypeMaker(int cells) {
        bodyCells = cells / MARGIN;
        mesher = new MarchingCubes(bodyCells);
    }

    /** {@code drawn} starts the shape's ground truth. */
    public Prototype make(String name, GrainBody body, Map<String, Object> drawn) {
        MarchingCubes.Mesh mesh = mesher.mesh(body.field(), cellsAcross(body.proportions()));
        double[] points = mesh.points();
        Vec3 wanted = longestFirst(body.proportions());
        if (body.fit() == GrainBody.Fit.PRINCIPAL_AXES) {
            Stretch.by(points, body.proportions());
            Stretch.alongPrincipalAxes(points, wanted);
        } else {
            Stretch.alongOwnAxes(points, body.proportions());
        }
        Map<String, Object> truth = new LinkedHashMap<>(drawn);
        truth.put("drawn_elongation", wanted.y() / wanted.x());
        truth.put("drawn_flatness", wanted.z() / wanted.y());
        return measured(name, points, mesh.triangles(), body.fit() == GrainBody.Fit.SPHERE, truth);
    }

    /** A closed mesh keeps its proportions, and is turned so that its longest axis is X. */
    public static Prototype of(String name, TriangleMesh closed, Map<String, Object> truth) {
        double[] points = Coordinates.toDoubles(closed.points());
        Stretch.about(points, Solid.of(points, closed.triangles()).center(), 1);
        Stretch.alongPrincipalAxes(points, longestFirst(PrincipalExtents.of(points)));
        return measured(name, points, closed.triangles(), false, truth);
    }

    private static Prototype measured(
            String name, double[] points, int[] triangles, boolean sphere, Map<String, Object> truth) {
        Solid solid = Solid.of(points, triangles);
        double scale = StrictMath.cbrt(Prototype.VOLUME / solid.mass());
        Stretch.about(points, solid.center(), scale);

        SurfaceMeasures surface = SurfaceMeasures.of(points, triangles);
        Measures measures = sphere
                ? Measures.ofSphere()
                : Measures.of(
                        points,
                        surface.area(),
                        new Solid(1, Vec3.ZERO, solid.inertia().times(scale * scale / solid.mass())));
        TriangleMesh rendered = new TriangleMesh(Coordinates.toFloats(points), triangles);
        GrainShape shape = GrainShape.builder(name, rendered, measures.collider, measures.unitMass.toMassProperties())
                .groundTruth(truth)
                .groundTruth(measures.columns())
                .groundTruth("angularity_deg", surface.angularityDeg())
                .groundTruth("triangles", rendered.triangleCount())
                .build();
        return new Prototype(
                shape,
                measures.axes,
                measures.area,
                measures.sieveSize,
                Math.max(measures.colliderRadius, radius(points)));
    }

    private Vec3 cellsAcross(Vec3 proportions) {
        Vec3 shares = proportions.times(1 / longestFirst(proportions).x());
        return new Vec3(
                        Math.max(shares.x(), FEWEST_CELLS),
                        Math.max(shares.y(), FEWEST_CELLS),
                        Math.max(shares.z(), FEWEST_CELLS))
                .times(bodyCells);
    }

    private static Vec3 longestFirst(Vec3 lengths) {
        double[] sorted = {lengths.x(), lengths.y(), lengths.z()};
        Arrays.sort(sorted);
        return new Vec3(sorted[2], sorted[1], sorted[0]);
    }

    private static double radius(double[] points) {
        double farthest = 0;
        for (int i = 0; i < points.length; i += 3) {
            double squared = points[i] * points[i] + points[i + 1] * points[i + 1] + points[i + 2] * points[i + 2];
            if (squared > farthest) {
                farthest = squared;
            }
        }
        return Math.sqrt(farthest);
    }

    private record Measures(
            Shape collider,
            double colliderRadius,
            Solid unitMass,
            Vec3 axes,
            double area,
            double hullVolume,
            double sieveSize) {
        static Measures ofSphere() {
            Shape ball = new Shape.Sphere(0.5);
            return new Measures(ball, 0.5, Solid.of(ball).withMass(1), new Vec3(1, 1, 1), Math.PI, Prototype.VOLUME, 1);
        }

        static Measures of(double[] points, double area, Solid unitMass) {
            ConvexHull.Reduction hulls = ConvexHull.withReduced(points, COLLIDER_POINTS);
            ConvexHull hull = hulls.full();
            ConvexHull collider = hulls.reduced();
            double[] corners = collider.points();
            return new Measures(
                    collider.toShape(),
                    radius(corners),
                    unitMass,
                    PrincipalExtents.of(points),
                    area,
                    hull.volume(),
                    SieveSize.of(corners, hull.points()));
        }

        Map<String, Object> columns() {
            Map<String, Object> columns = new LinkedHashMap<>();
            columns.put("volume", Prototype.VOLUME);
            columns.put("area", area);
            columns.put("long_axis", axes.x());
            columns.put("intermediate_axis", axes.y());
            columns.put("short_axis", axes.z());
            columns.put("sieve_size", sieveSize);
            columns.put("elongation", axes.y() / axes.x());
            columns.put("flatness", axes.z() / axes.y());
            columns.put("sphericity", Math.PI / area);
            columns.put("convexity", Prototype.VOLUME / hullVolume);
            return columns;
        }
    }
}
