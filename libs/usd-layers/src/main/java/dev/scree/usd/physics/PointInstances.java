package dev.scree.usd.physics;

import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.Axes;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Prim;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The arrays of a PointInstancer, checked against each other. */
final class PointInstances {
    private final PlacedPrim instancer;
    private final int[] prototypes;
    private final double[] positions;
    private final double[] orientations;
    private final double[] scales;
    private final double[] velocities;
    private final double[] angularVelocities;
    private final long[] ids;
    private final Set<Object> inactive;

    PointInstances(PlacedPrim instancer, int prototypeCount) {
        this.instancer = instancer;
        Prim prim = instancer.prim();
        Numeric indices = prim.array("protoIndices", 1);
        Numeric points = prim.array("positions", 3);
        int count = indices == null ? 0 : indices.size();
        requireCount(prim, "positions", points == null ? 0 : points.size(), count);
        prototypes = indices == null ? new int[0] : indices.ints();
        for (int index : prototypes) {
            if (index < 0 || index >= prototypeCount) {
                throw prim.error(
                        "protoIndices holds index " + index + ", but there are only " + prototypeCount + " prototypes",
                        "Correct the index, or add the prototype");
            }
        }
        positions = numbers(prim, "positions", 3, count);
        double[] precise = numbers(prim, "orientationsf", 4, count);
        orientations = precise.length > 0 ? precise : numbers(prim, "orientations", 4, count);
        scales = numbers(prim, "scales", 3, count);
        velocities = numbers(prim, "velocities", 3, count);
        angularVelocities = numbers(prim, "angularVelocities", 3, count);
        Numeric idArray = prim.array("ids", 1);
        ids = idArray != null && idArray.size() == count ? idArray.longs() : new long[0];
        inactive = inactiveIds(prim);
    }

    int count() {
        return prototypes.length;
    }

    int prototype(int i) {
        return prototypes[i];
    }

    boolean isActive(int i) {
        return !inactive.contains(ids.length > 0 ? ids[i] : (long) i);
    }

    /** Takes the place of the transforms above the prototype. */
    Affine world(int i) {
        Quat turn = orientations.length > 0 ? Axes.rotation(orientations, 4 * i).orElse(Quat.IDENTITY) : Quat.IDENTITY;
        Affine placed = instancer
                .world()
                .times(Affine.translation(Vec3.from(positions, 3 * i)))
                .times(Affine.of(turn));
        return scales.length > 0 ? placed.times(Affine.scaling(Vec3.from(scales, 3 * i))) : placed;
    }

    Scope.Instance instance(int i, UsdPath prototype) {
        Vec3 linear = velocities.length > 0 ? instancer.world().direction(Vec3.from(velocities, 3 * i)) : Vec3.ZERO;
        Vec3 degrees = angularVelocities.length > 0
                ? instancer.world().rigid().rotation().rotate(Vec3.from(angularVelocities, 3 * i))
                : Vec3.ZERO;
        return new Scope.Instance(instancer, i, prototype, linear, degrees.times(Math.toRadians(1)));
    }

    /** Empty if the array is not authored. */
    private static double[] numbers(Prim prim, String name, int width, int count) {
        Numeric array = prim.array(name, width);
        if (array == null || array.size() == 0) {
            return new double[0];
        }
        requireCount(prim, name, array.size(), count);
        return array.doubles();
    }

    private static void requireCount(Prim prim, String name, int size, int count) {
        if (size != count) {
            throw prim.error(
                    name + " has " + size + " entries, but protoIndices has " + count, "Give one for each instance");
        }
    }

    private static Set<Object> inactiveIds(Prim prim) {
        List<Object> edits = prim.fields("inactiveIds");
        List<Object> ids = List.of();
        for (int i = edits.size() - 1; i >= 0; i--) {
            if (edits.get(i) instanceof ListOp<?> edit) {
                ids = edit.<Object>map(id -> id).applyTo(ids);
            }
        }
        return new HashSet<>(ids);
    }
}
