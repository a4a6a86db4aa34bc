package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import dev.scree.shapes.draw.Streams;
import java.util.List;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Pellets: a cylinder along X with rounded rims, whose ends may be snapped off. */
@Component(service = ShapeFamily.class)
public final class CylinderFamily implements ShapeFamily {
    /** Over the length. */
    private static final ShapeParameter WIDTH = ShapeParameter.number("width", Aspect.SHAPE, 0.05, 10, 1);
    /** 2 gives domed ends; more gives sharper rims. */
    private static final ShapeParameter EXPONENT = ShapeParameter.number("exponent", Aspect.ROUNDNESS, 2, 40, 8);

    private static final ShapeParameter BROKEN_ENDS = ShapeParameter.count("brokenEnds", Aspect.ROUNDNESS, 0, 2, 0);

    // Of a break, in radii.
    private static final double LEAST_SLOPE = 0.15;
    private static final double MOST_SLOPE = 0.55;
    private static final double RAGGEDNESS = 0.16;
    private static final double BREAK_EASE = 0.15;

    public CylinderFamily() {}

    @Override
    public String id() {
        return "cylinder";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return List.of(WIDTH, Features.SECTION, EXPONENT, BROKEN_ENDS, Relief.LUMPS, Relief.ROUGHNESS);
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        double width = draw.value(WIDTH);
        return GrainBody.regular(new Pellet(draw), new Vec3(1, width, width * draw.value(Features.SECTION)));
    }

    /** Works in radii, so that a long pellet has the same rims as a short one. */
    private static final class Pellet implements GrainBody.Field {
        private final double halfLength;
        private final PNorm rim;
        private final Relief relief;
        private final Relief fracture;
        /** For each break, the end that it is at as x, and its slopes as y and z. */
        private final Vec3[] breaks;

        Pellet(ShapeDraw draw) {
            halfLength = Math.max(1, 1 / draw.value(WIDTH));
            rim = new PNorm(draw.value(EXPONENT), 3);
            relief = Relief.of(draw);
            fracture = Relief.fracture(draw, RAGGEDNESS);
            breaks = new Vec3[draw.count(BROKEN_ENDS)];
            RandomGenerator random = draw.random("breaks");
            for (int end = 0; end < breaks.length; end++) {
                double slope = Streams.between(random, LEAST_SLOPE, MOST_SLOPE);
                double angle = Streams.between(random, 0, 2 * Math.PI);
                breaks[end] = new Vec3(end == 0 ? 1 : -1, slope * StrictMath.cos(angle), slope * StrictMath.sin(angle));
            }
        }

        @Override
        public double level(double x, double y, double z) {
            double along = x * halfLength;
            double intoEnd = Math.max(0, Math.abs(along) - halfLength + 1);
            double level = rim.of(intoEnd, Math.sqrt(y * y + z * z), 0) - 1 - relief.height(along, y, z);
            for (Vec3 cut : breaks) {
                double beyond = cut.x() * along + cut.y() * y + cut.z() * z - (halfLength - MOST_SLOPE);
                level = Features.intersect(level, beyond - fracture.height(along, y, z), BREAK_EASE);
            }
            return level;
        }
    }
}
