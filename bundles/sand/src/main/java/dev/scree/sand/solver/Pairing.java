package dev.scree.sand.solver;

import org.jspecify.annotations.Nullable;

/**
 * How two kinds of surface meet.
 *
 * @param friction the Coulomb coefficient
 * @param bridge absent when they are dry
 */
public record Pairing(Spring spring, double friction, Rolling rolling, @Nullable Bridge bridge) {
    /** The coefficients of a {@link ContactLaw}, which gives them their units. */
    public record Spring(
            double stiffness,
            double damping,
            double shearStiffness,
            double shearDamping,
            double dampingExponent,
            double stiffnessExponent) {
        /** For {@link ContactLaw#HERTZ_MINDLIN}, from the effective moduli E* and G*. */
        public static Spring hertz(double modulus, double shearModulus, double restitution) {
            double damping = hertzDamping(restitution);
            double stiffness = 4.0 / 3 * modulus;
            double shearStiffness = 8 * shearModulus;
            double lag = damping * Math.sqrt(4 * shearModulus / modulus) * stiffness / shearStiffness;
            return new Spring(stiffness, damping, shearStiffness, lag, 0.25, 1.5);
        }

        /** For {@link ContactLaw#POWER}: the force is k_d o^alpha o' + k_r o^beta, and friction's spring is k_t. */
        public static Spring power(double alpha, double beta, double kd, double kr, double kt) {
            return new Spring(kr, kd, kt, 0, alpha, beta);
        }

        /** The factor of sqrt(m* kn) that makes a Hertz contact rebound with this restitution at any speed. */
        public static double hertzDamping(double restitution) {
            double log = Math.log(restitution);
            return restitution == 0 ? Math.sqrt(5) : Math.sqrt(5) * Math.abs(log) / Math.hypot(log, Math.PI);
        }
    }

    /** The torque that resists rolling and twisting is at most (length + coefficient x R*) x the normal force. */
    public record Rolling(double coefficient, double lengthM) {
        public static final Rolling FREE = new Rolling(0, 0);

        boolean resists() {
            return coefficient > 0 || lengthM > 0;
        }
    }

    /**
     * The water between two grains.
     *
     * @param tension the surface tension times the cosine of the contact angle, in N/m
     * @param volume the bridge's volume over the cube of the grains' radius
     * @param rupture the gap at which it breaks, over the grains' radius
     */
    public record Bridge(double tension, double volume, double rupture) {
        public static Bridge of(double surfaceTension, double contactAngleRad, double volume) {
            return new Bridge(
                    surfaceTension * Math.cos(contactAngleRad), volume, (1 + contactAngleRad / 2) * Math.cbrt(volume));
        }

        /** The pull across a gap, by the fit of Willett and others (2000). */
        double pull(double radius, double gap) {
            double scaled = gap / (radius * Math.sqrt(volume));
            return 2 * Math.PI * radius * tension / (1 + 1.05 * scaled + 2.5 * scaled * scaled);
        }
    }
}
