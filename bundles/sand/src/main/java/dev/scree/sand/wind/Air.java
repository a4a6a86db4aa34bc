package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.Medium;
import dev.scree.sand.solver.SphereArray;
import java.util.List;

/**
 * Drags on each grain by Schiller and Naumann's law. Grains do not move the air.
 *
 * @param density in kg/m3
 * @param viscosity in Pa s
 */
public record Air(double density, double viscosity, List<Wind> winds, PeriodicBox box) implements Medium {
    private static final double TURBULENT_REYNOLDS = 1000;
    private static final double TURBULENT_DRAG = 0.44;

    public Air still() {
        return new Air(density, viscosity, List.of(), box);
    }

    /** The drag over the speed through the air, in kg/s. */
    public double resistance(double radius, double speed) {
        double reynolds = 2 * radius * density * speed / viscosity;
        return reynolds < TURBULENT_REYNOLDS
                ? 6 * Math.PI * viscosity * radius * (1 + 0.15 * Math.pow(reynolds, 0.687))
                : TURBULENT_DRAG * density * Math.PI * radius * radius * speed / 2;
    }

    @Override
    public void survey(SphereArray grains) {
        winds.forEach(wind -> wind.survey(grains));
    }

    @Override
    public void sample(SphereArray grains, int slot, double seconds, double[] samples) {
        double radius = grains.radius(slot);
        Vec3 position = new Vec3(
                box.wrap(0, grains.coordinate(slot, 0)),
                box.wrap(1, grains.coordinate(slot, 1)),
                box.wrap(2, grains.coordinate(slot, 2)));
        Vec3 flow = Vec3.ZERO;
        Vec3 push = Vec3.ZERO;
        for (Wind wind : winds) {
            if (wind.region().contains(position)) {
                flow = flow.plus(wind.velocity(position, radius, seconds));
                push = push.plus(wind.acceleration(position));
            }
        }
        double resistance = resistance(radius, flow.minus(grains.velocity(slot)).length());
        double mass = Double.isFinite(grains.mass(slot)) ? grains.mass(slot) : 0;
        for (int axis = 0; axis < 3; axis++) {
            samples[WIDTH * slot + axis] = resistance * flow.get(axis) + mass * push.get(axis);
        }
        samples[WIDTH * slot + 3] = resistance;
    }
}
