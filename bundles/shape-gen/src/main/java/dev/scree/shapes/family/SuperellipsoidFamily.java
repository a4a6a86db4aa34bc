package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Kernels, seeds and fruit. X is the long axis, Y the width and Z the thickness. */
@Component(service = ShapeFamily.class)
public final class SuperellipsoidFamily implements ShapeFamily {
    /** 2 is an ellipsoid; more is boxier. */
    private static final ShapeParameter EXPONENT = ShapeParameter.number("exponent", Aspect.ROUNDNESS, 1.2, 20, 2);
    /** A taper of the width alone. */
    private static final ShapeParameter WEDGE = ShapeParameter.number("wedge", Aspect.SHAPE, 0, 0.6, 0);
    /** Curves both ends towards +Y. */
    private static final ShapeParameter BEND = ShapeParameter.number("bend", Aspect.SHAPE, 0, 1, 0);
    /** The depth of a groove along the +Z side, over the radius. */
    private static final ShapeParameter CREASE = ShapeParameter.number("crease", Aspect.SHAPE, 0, 0.8, 0);

    private static final List<Hollow> HOLLOWS = List.of(
            new Hollow("dent", new Vec3(1, 0, 0), new Vec3(0.7, 0.9, 0.85)),
            new Hollow("hilum", new Vec3(0, 1, 0), new Vec3(0.5, 0.7, 0.5)),
            new Hollow("notch", new Vec3(-0.85, 0.5, 0), new Vec3(0.35, 0.9, 1.5)),
            new Hollow("scar", new Vec3(0, 0, 1), new Vec3(0.45, 0.45, 0.7)));

    /** The bend eases off beyond the root of this, which leaves the ends round instead of sheared to points. */
    private static final double BEND_WIDTH = 0.5;

    private static final double CREASE_HALF_WIDTH = 0.55;

    public SuperellipsoidFamily() {}

    @Override
    public String id() {
        return "superellipsoid";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return Stream.concat(
                        Stream.of(
                                Features.ELONGATION,
                                Features.FLATNESS,
                                EXPONENT,
                                Features.TAPER,
                                WEDGE,
                                BEND,
                                CREASE,
                                Relief.LUMPS,
                                Relief.ROUGHNESS),
                        HOLLOWS.stream().map(Hollow::depth))
                .toList();
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        return GrainBody.regular(new Kernel(draw), Features.proportions(draw));
    }

    /** A smooth hollow at a place on the surface, whose parameter is its depth over the radius. */
    private record Hollow(ShapeParameter depth, Vec3 centre, Vec3 reach) {
        Hollow(String name, Vec3 centre, Vec3 reach) {
            this(ShapeParameter.number(name, Aspect.SHAPE, 0, 0.5, 0), centre, reach);
        }

        double profile(double x, double y, double z) {
            double dx = (x - centre.x()) / reach.x();
            double dy = (y - centre.y()) / reach.y();
            double dz = (z - centre.z()) / reach.z();
            return fade(dx * dx + dy * dy + dz * dz);
        }
    }

    /** Falls from 1 at 0 to nothing at 1, where it ends smoothly. */
    private static double fade(double distance) {
        double left = 1 - distance;
        return left > 0 ? left * left * left : 0;
    }

    private static final class Kernel implements GrainBody.Field {
        private final PNorm norm;
        private final Relief relief;
        private final double taper;
        private final double wedge;
        private final double bend;
        private final double creaseSlope;
        private final double[] depths;

        Kernel(ShapeDraw draw) {
            norm = new PNorm(draw.value(EXPONENT), 3);
            relief = Relief.of(draw);
            taper = draw.value(Features.TAPER);
            wedge = draw.value(WEDGE);
            bend = draw.value(BEND);
            creaseSlope = 1 / (1 - draw.value(CREASE)) - 1;
            depths = HOLLOWS.stream()
                    .mapToDouble(hollow -> draw.value(hollow.depth))
                    .toArray();
        }

        @Override
        public double level(double x, double bentY, double taperedZ) {
            double narrowing = Features.narrowing(taper, x);
            double y = (bentY - bend * x * x / (x * x + BEND_WIDTH)) * narrowing * Features.narrowing(wedge, x);
            double z = taperedZ * narrowing;
            double level = norm.of(x, y, z) - 1 - relief.height(x, y, z);
            if (z > 0) {
                level += creaseSlope * z * fade(Math.abs(y) / CREASE_HALF_WIDTH);
            }
            for (int i = 0; i < depths.length; i++) {
                if (depths[i] > 0) {
                    level += depths[i] * HOLLOWS.get(i).profile(x, y, z);
                }
            }
            return level;
        }
    }
}
