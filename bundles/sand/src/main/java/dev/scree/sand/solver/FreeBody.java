package dev.scree.sand.solver;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import java.util.List;

/**
 * How a tool answers to its loads. Axes 0 to 2 run along the world's x, y and z, and 3 to 5 turn about them through the
 * tool's position.
 *
 * @param solid in the tool's own frame
 * @param launch the velocity and spin with which the free axes are let go, and when
 * @param force what pushes it besides its weight and the grains
 */
public record FreeBody(Solid solid, List<Integer> freeAxes, Obstacle.Leg launch, Vec3 force, Vec3 torque) {
    /** Sets the free axes of a step's motion, from the last step's motion and the grains' wrench at its end. */
    void move(
            double[] motion, double[] last, double[] wrench, Quat rotation, Vec3 gravity, double now, double seconds) {
        if (now + seconds / 2 < launch.startSeconds()) {
            freeAxes.forEach(axis -> motion[axis] = 0);
            return;
        }
        double[] before = now - seconds / 2 < launch.startSeconds() ? join(launch.velocity(), launch.spin()) : last;
        Solid turned = solid.transformed(new Pose(Vec3.ZERO, rotation));
        SymmetricMatrix inertia = turned.inertiaAbout(Vec3.ZERO);
        Vec3 moment = turned.center().times(turned.mass());
        Vec3 spin = Vec3.from(before, 3);
        double[] loads = join(
                force.plus(gravity.times(turned.mass())).minus(spin.cross(spin.cross(moment))),
                torque.plus(moment.cross(gravity)).minus(spin.cross(inertia.times(spin))));

        int count = freeAxes.size();
        double[][] rows = new double[count][count + 1];
        for (int row = 0; row < count; row++) {
            int axis = freeAxes.get(row);
            Vec3 unit = List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z).get(axis % 3);
            double[] masses = axis < 3
                    ? join(unit.times(turned.mass()), moment.cross(unit))
                    : join(unit.cross(moment), inertia.times(unit));
            for (int column = 0; column < count; column++) {
                rows[row][column] = masses[freeAxes.get(column)];
            }
            rows[row][count] = loads[axis] + wrench[axis];
        }
        eliminate(rows);
        for (int row = 0; row < count; row++) {
            motion[freeAxes.get(row)] = before[freeAxes.get(row)] + seconds * rows[row][count] / rows[row][row];
        }
    }

    /** Leaves only the diagonal. A mass matrix needs no pivots. */
    private static void eliminate(double[][] rows) {
        for (int pivot = 0; pivot < rows.length; pivot++) {
            for (int row = 0; row < rows.length; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = pivot; column <= rows.length; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
    }

    private static double[] join(Vec3 linear, Vec3 angular) {
        return new double[] {linear.x(), linear.y(), linear.z(), angular.x(), angular.y(), angular.z()};
    }
}
