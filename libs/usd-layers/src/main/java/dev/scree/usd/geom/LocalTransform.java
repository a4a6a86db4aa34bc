package dev.scree.usd.geom;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The product of a prim's transform ops.
 *
 * @param resets whether it starts from the world rather than from the prim's parent
 */
public record LocalTransform(Affine matrix, boolean resets) {
    public static final LocalTransform NONE = new LocalTransform(Affine.IDENTITY, false);

    private static final String PREFIX = "xformOp:";
    private static final String INVERT = "!invert!";
    private static final String RESET = "!resetXformStack!";
    private static final String ROTATE = "rotate";
    private static final double SHORTEST_AXIS = 1e-10;

    public static LocalTransform of(Prim prim) {
        return of(prim, op -> Optional.ofNullable(prim.value(op)).map(LocalTransform::numbers));
    }

    /** The components of an op's value; none if it has the wrong type. */
    public static double[] numbers(Object value) {
        return value instanceof Numeric numeric && !numeric.isArray()
                ? numeric.doubles()
                : UsdValues.number(value).stream().toArray();
    }

    /** With the ops' values from elsewhere, such as another time. */
    public static LocalTransform of(Prim prim, Function<String, Optional<double[]>> values) {
        List<String> order = Types.isXformable(prim) ? UsdValues.texts(prim.value("xformOpOrder")) : List.of();
        if (order.isEmpty()) {
            return NONE;
        }
        int reset = order.lastIndexOf(RESET);
        Affine product = Affine.IDENTITY;
        for (int i = reset + 1; i < order.size(); i++) {
            String op = order.get(i);
            // An op and its inverse cancel even where it has none, as a zero scale does not.
            if (i + 1 < order.size()
                    && order.get(i + 1).startsWith(INVERT)
                    && order.get(i + 1).equals(INVERT + op)) {
                i++;
            } else {
                product = product.times(
                        op.startsWith(INVERT)
                                ? op(prim, op.substring(INVERT.length()), values)
                                        .inverse()
                                : op(prim, op, values));
            }
        }
        return new LocalTransform(product, reset >= 0);
    }

    private static Affine op(Prim prim, String name, Function<String, Optional<double[]>> values) {
        double[] numbers = name.startsWith(PREFIX) ? values.apply(name).orElse(null) : null;
        if (numbers == null) {
            return Affine.IDENTITY;
        }
        int suffix = name.indexOf(':', PREFIX.length());
        String kind = name.substring(PREFIX.length(), suffix < 0 ? name.length() : suffix);
        Affine matrix = matrix(kind, numbers);
        if (matrix == null) {
            throw prim.error(
                    name + " is no transform op, or its value has the wrong type",
                    "Correct it, or take it out of xformOpOrder");
        }
        return matrix;
    }

    private static @Nullable Affine matrix(String kind, double[] v) {
        if (v.length == 1) {
            return oneAxis(kind, v[0]);
        }
        if (v.length == 3) {
            return switch (kind) {
                case "translate" -> Affine.translation(Vec3.from(v, 0));
                case "scale" -> Affine.scaling(Vec3.from(v, 0));
                case "rotateXYZ", "rotateXZY", "rotateYXZ", "rotateYZX", "rotateZXY", "rotateZYX" -> euler(kind, v);
                default -> null;
            };
        }
        if (v.length == 4 && kind.equals("orient")) {
            return orient(v);
        }
        return v.length == 16 && kind.equals("transform")
                ? new Affine(Vec3.from(v, 0), Vec3.from(v, 4), Vec3.from(v, 8), Vec3.from(v, 12))
                : null;
    }

    private static @Nullable Affine oneAxis(String kind, double amount) {
        int axis = kind.isEmpty() ? -1 : "XYZ".indexOf(kind.charAt(kind.length() - 1));
        if (axis < 0) {
            return null;
        }
        return switch (kind.substring(0, kind.length() - 1)) {
            case "translate" -> Affine.translation(Affine.IDENTITY.axis(axis).times(amount));
            case "scale" ->
                Affine.scaling(new Vec3(axis == 0 ? amount : 1, axis == 1 ? amount : 1, axis == 2 ? amount : 1));
            case ROTATE -> Affine.of(about(axis, amount));
            default -> null;
        };
    }

    /** The angles are always given as x, y and z; the op's name says which is applied first. */
    private static Affine euler(String kind, double[] degrees) {
        Quat rotation = Quat.IDENTITY;
        for (int i = ROTATE.length(); i < kind.length(); i++) {
            int axis = kind.charAt(i) - 'X';
            rotation = about(axis, degrees[axis]).times(rotation);
        }
        return Affine.of(rotation);
    }

    private static Quat about(int axis, double degrees) {
        return Quat.about(Affine.IDENTITY.axis(axis), Math.toRadians(degrees));
    }

    /** OpenUSD takes the angle from the real part alone, which shows where a quaternion's length is not 1. */
    private static Affine orient(double[] wxyz) {
        Vec3 axis = Vec3.from(wxyz, 1);
        return axis.length() <= SHORTEST_AXIS
                ? Affine.IDENTITY
                : Affine.of(Quat.about(axis, 2 * StrictMath.acos(Math.max(-1, Math.min(1, wxyz[0])))));
    }
}
