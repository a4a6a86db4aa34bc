package dev.scree.sand.scene;

import dev.scree.sand.solver.ContactLaw;
import dev.scree.sand.solver.Pairing;

/** How a material pushes back. A scene's materials all follow one law. */
public sealed interface ContactStiffness {
    ContactLaw law();

    Pairing.Spring against(ContactStiffness other);

    /** A step at which grains of this radius and mass that meet at this speed are followed well. */
    double goodStep(double radius, double mass, double speed);

    /** The step beyond which a bed of them shakes itself apart. */
    double longestStep(double radius, double mass, double speed);

    /** How far two of them overlap when they meet at this speed. */
    double overlap(double radius, double mass, double speed);

    /** The constants of Hertz and Mindlin's law. */
    record Hertz(double youngsModulus, double poissonRatio, double restitution) implements ContactStiffness {
        private static final double GOOD_SHARE = 0.2;
        private static final double LONGEST_SHARE = 0.5;
        /** Heavier damping than this limits the step before stiffness does. */
        private static final double MILD_DAMPING = 0.8;
        /** An impact lasts this many times its overlap over its speed. */
        private static final double DURATION = 2.9433;

        private static final double STEPS_IN_AN_IMPACT = 12;

        @Override
        public ContactLaw law() {
            return ContactLaw.HERTZ_MINDLIN;
        }

        @Override
        public Pairing.Spring against(ContactStiffness other) {
            Hertz that = (Hertz) other;
            return Pairing.Spring.hertz(
                    1 / (compliance() + that.compliance()),
                    1 / (shearCompliance() + that.shearCompliance()),
                    (restitution + that.restitution) / 2);
        }

        @Override
        public double goodStep(double radius, double mass, double speed) {
            double bed = GOOD_SHARE * rayleighTime(radius, mass);
            double impact = speed > 0 ? DURATION * overlap(radius, mass, speed) / speed / STEPS_IN_AN_IMPACT : bed;
            return Math.min(bed, impact) * Math.min(1, MILD_DAMPING / Pairing.Spring.hertzDamping(restitution));
        }

        @Override
        public double longestStep(double radius, double mass, double speed) {
            return LONGEST_SHARE * rayleighTime(radius, mass);
        }

        @Override
        public double overlap(double radius, double mass, double speed) {
            return Math.pow(15 * mass * speed * speed * compliance() / (16 * Math.sqrt(radius / 2)), 0.4);
        }

        /** The time that a surface wave takes to go half way round a grain. */
        private double rayleighTime(double radius, double mass) {
            double density = mass / (4.0 / 3 * Math.PI * radius * radius * radius);
            double shearModulus = youngsModulus / (2 + 2 * poissonRatio);
            return Math.PI * radius * Math.sqrt(density / shearModulus) / (0.1631 * poissonRatio + 0.8766);
        }

        private double compliance() {
            return (1 - poissonRatio * poissonRatio) / youngsModulus;
        }

        private double shearCompliance() {
            return 2 * (2 - poissonRatio) * (1 + poissonRatio) / youngsModulus;
        }
    }

    /** The constants of a sandbox: the force is kd o^alpha o' + kr o^beta, and friction's spring is kt. */
    record Power(double alpha, double beta, double kd, double kr, double kt) implements ContactStiffness {
        @Override
        public ContactLaw law() {
            return ContactLaw.POWER;
        }

        @Override
        public Pairing.Spring against(ContactStiffness other) {
            Power that = (Power) other;
            return Pairing.Spring.power(
                    (alpha + that.alpha) / 2,
                    (beta + that.beta) / 2,
                    (kd + that.kd) / 2,
                    (kr + that.kr) / 2,
                    (kt + that.kt) / 2);
        }

        /** Shares of the response times of the two springs and the damper, which leave room for a dozen contacts. */
        @Override
        public double goodStep(double radius, double mass, double speed) {
            double depth = Math.min(radius, Math.max(overlap(radius, mass, speed), radius / 100));
            double normal = Math.sqrt(mass / 2 / (beta * kr * Math.pow(depth, beta - 1))) / 4;
            double tangential = Math.sqrt(mass / 2 / kt) / 2;
            double damper = mass / 2 / (kd * Math.pow(depth, alpha)) / 4;
            return Math.min(normal, Math.min(tangential, damper));
        }

        @Override
        public double longestStep(double radius, double mass, double speed) {
            return 2 * goodStep(radius, mass, speed);
        }

        /** Where the spring alone, or the damper alone, would stop them. */
        @Override
        public double overlap(double radius, double mass, double speed) {
            double elastic = Math.pow((beta + 1) * mass * speed * speed / (4 * kr), 1 / (beta + 1));
            return kd == 0
                    ? elastic
                    : Math.min(elastic, Math.pow((alpha + 1) * mass * speed / (2 * kd), 1 / (alpha + 1)));
        }
    }
}
