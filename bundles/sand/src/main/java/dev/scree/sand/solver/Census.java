package dev.scree.sand.solver;

/**
 * The sizes and speeds of the grains.
 *
 * @param topSpeed not finite after a blow-up
 */
record Census(double meanRadius, double largestRadius, double topSpeed) {
    static Census of(Grains grains) {
        double sum = 0;
        double largest = 0;
        double fastest = 0;
        double[] motion = grains.motion;
        for (int slot = 0; slot < grains.count(); slot++) {
            int at = Grains.MOTION * slot;
            sum += grains.radius(slot);
            largest = Math.max(largest, grains.radius(slot));
            fastest = Math.max(
                    fastest,
                    motion[at] * motion[at] + motion[at + 1] * motion[at + 1] + motion[at + 2] * motion[at + 2]);
        }
        return new Census(sum / Math.max(1, grains.count()), largest, Math.sqrt(fastest));
    }
}
