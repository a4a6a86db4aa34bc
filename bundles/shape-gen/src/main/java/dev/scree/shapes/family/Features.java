package dev.scree.shapes.family;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;

/** The parameters and the operations that several families share. */
final class Features {
    /** The intermediate axis over the long one. */
    static final ShapeParameter ELONGATION = ShapeParameter.number("elongation", Aspect.SHAPE, 0.05, 1, 0.75);
    /** The short axis over the intermediate one. */
    static final ShapeParameter FLATNESS = ShapeParameter.number("flatness", Aspect.SHAPE, 0.05, 1, 0.75);
    /** How much thicker one end is than the middle. */
    static final ShapeParameter TAPER = ShapeParameter.number("taper", Aspect.SHAPE, 0, 0.5, 0);
    /** The thickness of a cross-section over its width. */
    static final ShapeParameter SECTION = ShapeParameter.number("section", Aspect.SHAPE, 0.1, 1, 1);

    private Features() {}

    static Vec3 proportions(ShapeDraw draw) {
        double elongation = draw.value(ELONGATION);
        return new Vec3(1, elongation, elongation * draw.value(FLATNESS));
    }

    /** What to multiply a coordinate across the long axis by, so that the body widens towards x = 1. */
    static double narrowing(double taper, double x) {
        return 1 / (1 + taper * (x < -1 ? -1 : x > 1 ? 1 : x));
    }

    /** The level of what is inside both bodies. Their edge is eased over {@code ease}, or the grid would show as steps. */
    static double intersect(double first, double second, double ease) {
        double larger = first > second ? first : second;
        double near = ease - Math.abs(first - second);
        return near > 0 ? larger + near * near / (4 * ease) : larger;
    }
}
