package dev.scree.api.export;

/**
 * What a real length, mass and time are multiplied by in a file. An inertia has the factor mass x length², and gravity
 * length / time². Friction and restitution stay as they are.
 */
public record UnitScale(double length, double mass, double time) {
    public static final UnitScale REAL = new UnitScale(1, 1, 1);

    public UnitScale {
        if (!(length > 0 && mass > 0 && time > 0 && Double.isFinite(length * mass * time))) {
            throw new IllegalArgumentException(
                    "a unit's factor must be above 0 and finite, was " + length + ", " + mass + " and " + time);
        }
    }
}
