package dev.scree.sand.solver;

import dev.scree.api.math.Vec3;

/** The sizes and speeds of the grains. */
record GrainCensus(double meanRadius, double largestRadius, double topSpeed) {
    static GrainCensus of(SphereArray grains) {
        double sum = 0;
        double largest = 0;
        double fastest = 0;
        for (int slot = 0; slot < grains.count(); slot++) {
            Vec3 velocity = grains.velocity(slot);
            sum += grains.radius(slot);
            largest = Math.max(largest, grains.radius(slot));
            fastest = Math.max(fastest, velocity.dot(velocity));
        }
        return new GrainCensus(sum / Math.max(1, grains.count()), largest, Math.sqrt(fastest));
    }
}
