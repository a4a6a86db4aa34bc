package dev.scree.bulk.lab;

import dev.scree.api.scene.Material;

/**
 * Friction and rolling resistance along one path, since one angle cannot tell the two apart. At 0 they are the preset's
 * own, and both rise with the same number, which is the logarithm of the friction's factor.
 */
final class Grip {
    static final double LEAST_FRICTION = 0.05;
    static final double MOST_FRICTION = 1.5;

    /** In grain sizes: the rolling resistance at the least and at the most friction. */
    private static final double LEAST_ROLLING = 0.001;

    private static final double MOST_ROLLING = 0.25;

    private final Material own;
    private final double friction;
    private final double rollingM;
    private final double sizeM;

    Grip(Material own, double sizeM) {
        this.own = own;
        this.sizeM = sizeM;
        // The preset's own point lies inside the path, so that both ends can be reached from it.
        friction = Math.max(2 * LEAST_FRICTION, Math.min(MOST_FRICTION / 1.5, own.staticFriction()));
        rollingM = Math.max(LEAST_ROLLING * sizeM, Math.min(MOST_ROLLING * sizeM, own.rollingResistanceM()));
    }

    double lowest() {
        return StrictMath.log(LEAST_FRICTION / friction);
    }

    double highest() {
        return StrictMath.log(MOST_FRICTION / friction);
    }

    /** Rounded as a preset file holds it. */
    Material at(double grip) {
        double endM = (grip < 0 ? LEAST_ROLLING : MOST_ROLLING) * sizeM;
        double staticFriction = Supply.rounded(friction * StrictMath.exp(grip));
        double ratio = own.staticFriction() > 0 ? Math.min(1, own.dynamicFriction() / own.staticFriction()) : 1;
        return own.toBuilder()
                .staticFriction(staticFriction)
                .dynamicFriction(Supply.rounded(staticFriction * ratio))
                .rollingResistanceM(Supply.rounded(
                        rollingM * StrictMath.pow(endM / rollingM, grip / (grip < 0 ? lowest() : highest()))))
                .build();
    }
}
