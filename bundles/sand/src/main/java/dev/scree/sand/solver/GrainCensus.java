package dev.scree.sand.solver;

/**
 * The sizes and speeds of the grains.
 *
 * @param haste the top speed in radii a second; huge or no number if a speed is not finite
 */
record GrainCensus(double meanRadius, double largestRadius, double topSpeed, double haste) {
    static GrainCensus of(SphereArray grains) {
        double sum = 0;
        double largest = 0;
        double fastest = 0;
        double haste = 0;
        for (int slot = 0; slot < grains.count(); slot++) {
            double speed = grains.velocity(slot).length();
            sum += grains.radius(slot);
            largest = Math.max(largest, grains.radius(slot));
            fastest = Math.max(fastest, speed);
            haste = Math.max(haste, speed / grains.radius(slot));
        }
        return new GrainCensus(sum / Math.max(1, grains.count()), largest, fastest, haste);
    }
}
