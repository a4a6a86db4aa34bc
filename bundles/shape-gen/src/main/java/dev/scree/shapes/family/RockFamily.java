package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Coordinates;
import dev.scree.shapes.draw.Streams;
import dev.scree.shapes.mesh.Stretch;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Stones and sand: a random polyhedron, rounded, chipped, tapered, pitted and roughened. */
@Component(service = ShapeFamily.class)
public final class RockFamily implements ShapeFamily {
    /** The points whose hull is the base body; few give an angular grain. */
    private static final ShapeParameter CORNERS = ShapeParameter.count("corners", Aspect.ROUNDNESS, 5, 100, 14);
    /** The exponent of the norm over its faces: 1.5 is a river pebble, 40 has sharp edges. */
    private static final ShapeParameter SHARPNESS = ShapeParameter.number("sharpness", Aspect.ROUNDNESS, 1, 100, 8);

    private static final ShapeParameter CHIPS = ShapeParameter.count("chips", Aspect.ROUNDNESS, 0, 30, 0);
    private static final ShapeParameter PITS = ShapeParameter.count("pits", Aspect.ROUNDNESS, 0, 100, 0);

    private static final double SMALLEST_PIT = 0.16;
    private static final double LARGEST_PIT = 0.36;
    /** A pit's radius over its distance from the centre, which it must leave solid. */
    private static final double DEEPEST_PIT = 0.5;

    private static final double PIT_EASE = 0.08;
    /** Towards the faces, edges and corners of a cube. */
    private static final double[] COMPASS = IntStream.range(0, 27)
            .filter(cell -> cell != 13)
            .flatMap(cell -> IntStream.of(cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1))
            .asDoubleStream()
            .toArray();

    public RockFamily() {}

    @Override
    public String id() {
        return "rock";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return List.of(
                Features.ELONGATION,
                Features.FLATNESS,
                Features.TAPER,
                Relief.LUMPS,
                CORNERS,
                SHARPNESS,
                CHIPS,
                PITS,
                Relief.ROUGHNESS);
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        double[] corners = corners(draw);
        double[] probes = Arrays.copyOf(corners, corners.length + COMPASS.length);
        System.arraycopy(COMPASS, 0, probes, corners.length, COMPASS.length);
        Gauge gauge =
                Gauge.rounded(corners, draw.value(SHARPNESS)).chipped(draw.count(CHIPS), draw.random("chips"), probes);
        // Rounding and chips shrink the body, so it is grown back to fill the grid.
        Vec3 half = Stretch.extents(gauge.skin(probes)).times(0.5);
        return GrainBody.irregular(new Rock(gauge, half, draw), Features.proportions(draw));
    }

    /** Random points on a sphere, evened out, since a few of them may well make a sliver. */
    private static double[] corners(ShapeDraw draw) {
        RandomGenerator random = draw.random("corners");
        double[] corners = new double[3 * draw.count(CORNERS)];
        for (int i = 0; i < corners.length; i += 3) {
            Stretch.put(corners, i, Streams.direction(random));
        }
        Stretch.alongPrincipalAxes(corners, new Vec3(2, 2, 2));
        Stretch.about(corners, Coordinates.mean(corners), 1);
        return corners;
    }

    private static final class Rock implements GrainBody.Field {
        private final Gauge gauge;
        private final Vec3 half;
        private final double taper;
        private final Relief relief;
        /** The centre and the radius of each. */
        private final double[] pits;

        Rock(Gauge gauge, Vec3 half, ShapeDraw draw) {
            this.gauge = gauge;
            this.half = half;
            taper = draw.value(Features.TAPER);
            relief = Relief.of(draw);
            pits = new double[4 * draw.count(PITS)];
            RandomGenerator random = draw.random("pits");
            for (int i = 0; i < pits.length; i += 4) {
                Vec3 ray = Streams.direction(random);
                double distance = 1 / gauge.at(ray.x() * half.x(), ray.y() * half.y(), ray.z() * half.z());
                Stretch.put(pits, i, ray.times(distance));
                pits[i + 3] = Math.min(Streams.between(random, SMALLEST_PIT, LARGEST_PIT), DEEPEST_PIT * distance);
            }
        }

        @Override
        public double level(double x, double taperedY, double taperedZ) {
            double narrowing = Features.narrowing(taper, x);
            double y = taperedY * narrowing;
            double z = taperedZ * narrowing;
            double level = gauge.at(x * half.x(), y * half.y(), z * half.z()) - 1;
            for (int i = 0; i < pits.length; i += 4) {
                double dx = x - pits[i];
                double dy = y - pits[i + 1];
                double dz = z - pits[i + 2];
                level = Features.intersect(level, pits[i + 3] - Math.sqrt(dx * dx + dy * dy + dz * dz), PIT_EASE);
            }
            return level - relief.height(x, y, z);
        }
    }
}
