package dev.scree.sweep.plan;

import dev.scree.api.check.Job;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A setting and the values that a plan gives it.
 *
 * @param concerns whether it bears on a job; a job that it does not bear on runs once, not once for each value
 */
record PlanAxis(String name, Predicate<Job> concerns, List<Value> values) {
    /** One value: as reports show it, and what it does to a job. */
    record Value(Object shown, UnaryOperator<Job> change) {}

    /** A job with one value of each setting that bears on it, and those of the values that the plan varies. */
    record Point(Job job, Map<String, Object> parameters) {}

    /** How many combinations of values there are. */
    static double combinations(List<PlanAxis> axes) {
        return axes.stream().mapToDouble(axis -> axis.values.size()).reduce(1, (product, size) -> product * size);
    }

    /** The job in one combination, counted with the last axis fastest. Empty if an earlier one gave the same job. */
    static Optional<Point> apply(List<PlanAxis> axes, int combination, Job base) {
        Job job = base;
        Map<String, Object> parameters = new LinkedHashMap<>();
        int stride = (int) combinations(axes);
        for (PlanAxis axis : axes) {
            stride /= axis.values.size();
            int index = combination / stride % axis.values.size();
            if (axis.concerns.test(base)) {
                Value value = axis.values.get(index);
                job = value.change.apply(job);
                if (axis.values.size() > 1) {
                    parameters.put(axis.name, value.shown);
                }
            } else if (index > 0) {
                return Optional.empty();
            }
        }
        return Optional.of(new Point(job, parameters));
    }
}
