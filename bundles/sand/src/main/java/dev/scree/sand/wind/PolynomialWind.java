package dev.scree.sand.wind;

import dev.scree.api.math.Vec3;
import java.util.List;

/** An acceleration whose part along each axis is a polynomial in that coordinate, lowest power first. */
public record PolynomialWind(Region region, List<List<Double>> coefficients, Region scene) implements Wind {
    /** What the push at the scene's corners gives a grain that crosses it. */
    @Override
    public double topSpeed() {
        double push = Math.max(
                acceleration(scene.min()).length(), acceleration(scene.max()).length());
        return Math.sqrt(2 * push * scene.size().length());
    }

    @Override
    public Vec3 acceleration(Vec3 position) {
        return new Vec3(along(0, position.x()), along(1, position.y()), along(2, position.z()));
    }

    private double along(int axis, double coordinate) {
        List<Double> terms = coefficients.get(axis);
        double sum = 0;
        for (int power = terms.size() - 1; power >= 0; power--) {
            sum = sum * coordinate + terms.get(power);
        }
        return sum;
    }
}
