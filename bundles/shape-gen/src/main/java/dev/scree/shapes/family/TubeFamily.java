package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Eigen;
import dev.scree.geometry.PrincipalExtents;
import dev.scree.shapes.mesh.Stretch;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Packing peanuts: a tube curled into an S or a C in the XY plane. Lengths are in halves of the centre line's span. */
@Component(service = ShapeFamily.class)
public final class TubeFamily implements ShapeFamily {
    private static final ShapeParameter RADIUS = ShapeParameter.number("radius", Aspect.SHAPE, 0.15, 0.5, 0.35);
    /** How far each bend turns, in degrees. */
    private static final ShapeParameter CURL = ShapeParameter.number("curl", Aspect.SHAPE, 60, 240, 180);
    /** From a half up, the tube is an S; below, a C. So a law from 0.25 to 0.75 gives as many of each. */
    private static final ShapeParameter REVERSAL = ShapeParameter.number("reversal", Aspect.SHAPE, 0, 2, 1);

    private static final double S_BEND_RADIUS = 0.55;
    private static final double C_BEND_RADIUS = 0.9;
    private static final int LINE_POINTS = 33;

    public TubeFamily() {}

    @Override
    public String id() {
        return "tube";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return List.of(RADIUS, Features.SECTION, CURL, REVERSAL, Relief.LUMPS, Relief.ROUGHNESS);
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        double curl = Math.toRadians(draw.value(CURL));
        Tube tube = new Tube(
                draw.value(REVERSAL) >= 0.5 ? new Arc(S_BEND_RADIUS, curl) : new Arc(C_BEND_RADIUS, curl / 2), draw);
        return GrainBody.regular(tube, tube.half);
    }

    /** Half of the centre line: it leaves the origin along X and turns towards Y. */
    private static final class Arc {
        private final double radius;
        private final double turn;
        private final Vec3 end;
        /** From the arc's centre towards its middle. */
        private final Vec3 middle;

        private final double cosHalfTurn;

        Arc(double radius, double turn) {
            this.radius = radius;
            this.turn = turn;
            end = point(1);
            middle = point(0.5).minus(new Vec3(0, radius, 0)).normalized();
            cosHalfTurn = StrictMath.cos(turn / 2);
        }

        Vec3 point(double part) {
            return new Vec3(StrictMath.sin(part * turn), 1 - StrictMath.cos(part * turn), 0).times(radius);
        }

        double squaredDistance(double x, double y) {
            double fromCentre = Math.sqrt(x * x + (y - radius) * (y - radius));
            if (x * middle.x() + (y - radius) * middle.y() >= fromCentre * cosHalfTurn) {
                return (fromCentre - radius) * (fromCentre - radius);
            }
            return Math.min(x * x + y * y, (x - end.x()) * (x - end.x()) + (y - end.y()) * (y - end.y()));
        }
    }

    private static final class Tube implements GrainBody.Field {
        private final Arc arc;
        /** The other half is this one mirrored in X, and for an S also in Y. */
        private final double mirrorY;

        private final double radius;
        private final Relief relief;
        /** The centre line's principal axis, which becomes the grain's X. */
        private final Vec3 along;

        private final Vec3 half;

        Tube(Arc arc, ShapeDraw draw) {
            this.arc = arc;
            mirrorY = draw.value(REVERSAL) >= 0.5 ? -1 : 1;
            radius = draw.value(RADIUS);
            relief = Relief.of(draw);
            double[] line = new double[6 * LINE_POINTS];
            for (int i = 0; i < LINE_POINTS; i++) {
                Vec3 point = arc.point(i / (LINE_POINTS - 1.0));
                Stretch.put(line, 6 * i, point);
                Stretch.put(line, 6 * i + 3, new Vec3(-point.x(), mirrorY * point.y(), 0));
            }
            Eigen axes = PrincipalExtents.axes(line);
            along = axes.vector(axes.values().x() >= axes.values().y() ? 0 : 1);
            half = new Vec3(
                    PrincipalExtents.along(line, along) / 2 + radius,
                    PrincipalExtents.along(line, Vec3.UNIT_Z.cross(along)) / 2 + radius,
                    radius * draw.value(Features.SECTION));
        }

        @Override
        public double level(double u, double v, double w) {
            double x = u * half.x() * along.x() - v * half.y() * along.y();
            double y = u * half.x() * along.y() + v * half.y() * along.x();
            double inPlane = Math.min(arc.squaredDistance(x, y), arc.squaredDistance(-x, mirrorY * y));
            return Math.sqrt(inPlane / (radius * radius) + w * w) - 1 - relief.height(x, y, w * radius);
        }
    }
}
