package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One number of a joint: a turn in rad, with efforts in N m, or a travel in m, with efforts in N. */
public final class Coordinate {
    private final Builder values;

    private Coordinate(Builder builder) {
        values = builder.copy();
        Require.that(values.lower <= values.upper, "a joint's lower limit must not be above its upper limit");
        Require.notNegative("a joint's damping", values.damping);
        Require.notNegative("a joint's friction", values.friction);
        Require.notNegative("a joint's friction coefficient", values.frictionCoefficient);
        Require.notNegative("a joint's armature", values.armature);
        Require.notNegative("a motor's effort", values.motorEffort);
        Require.that(values.mostSpeed > 0, "a joint's speed limit must be above 0");
    }

    public static Builder builder(String name, Axis axis) {
        return new Builder(name, axis);
    }

    public Builder toBuilder() {
        return values.copy();
    }

    /** Its joint's path. Where a joint has several, the axis follows, as in {@code /Robot/Hip:rotY}. */
    public String name() {
        return values.name;
    }

    /** Within the joint's frames. */
    public Axis axis() {
        return values.axis;
    }

    public boolean turns() {
        return values.axis.turns();
    }

    /** Infinite when free. */
    public double lower() {
        return values.lower;
    }

    /** Infinite when free. */
    public double upper() {
        return values.upper;
    }

    public boolean isLimited() {
        return Double.isFinite(values.lower) || Double.isFinite(values.upper);
    }

    public Optional<Drive> drive() {
        return Optional.ofNullable(values.drive);
    }

    public Optional<Mimic> mimic() {
        return Optional.ofNullable(values.mimic);
    }

    /** The effort against each unit of speed. */
    public double damping() {
        return values.damping;
    }

    /** The effort that it takes to move at all. */
    public double friction() {
        return values.friction;
    }

    /** Further friction, as a share of the load that the joint bears. */
    public double frictionCoefficient() {
        return values.frictionCoefficient;
    }

    /** The inertia of a geared rotor, which resists only this coordinate. */
    public double armature() {
        return values.armature;
    }

    /** Infinite for no limit. */
    public double mostSpeed() {
        return values.mostSpeed;
    }

    /** The most effort of a motor that no drive commands; 0 without one. It moves nothing here, and exports keep it. */
    public double motorEffort() {
        return values.motorEffort;
    }

    /** Whether its drive is a passive spring, which is not meant to reach or hold a target. */
    public boolean isSprung() {
        return values.sprung && values.drive != null;
    }

    /** Whether nothing but its limits acts on it. */
    public boolean isPlain() {
        return values.drive == null
                && values.mimic == null
                && values.damping + values.friction + values.frictionCoefficient + values.armature == 0
                && Double.isInfinite(values.mostSpeed);
    }

    /** Collects the values that the accessors of {@link Coordinate} describe. */
    public static final class Builder {
        private String name;
        private Axis axis;
        private double lower = Double.NEGATIVE_INFINITY;
        private double upper = Double.POSITIVE_INFINITY;
        private @Nullable Drive drive;
        private @Nullable Mimic mimic;
        private double damping;
        private double friction;
        private double frictionCoefficient;
        private double armature;
        private double motorEffort;
        private boolean sprung;
        private double mostSpeed = Double.POSITIVE_INFINITY;

        private Builder(String name, Axis axis) {
            this.name = name;
            this.axis = axis;
        }

        private Builder copy() {
            return new Builder(name, axis)
                    .limits(lower, upper)
                    .drive(drive)
                    .mimic(mimic)
                    .damping(damping)
                    .friction(friction)
                    .frictionCoefficient(frictionCoefficient)
                    .armature(armature)
                    .motorEffort(motorEffort)
                    .sprung(sprung)
                    .mostSpeed(mostSpeed);
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder axis(Axis axis) {
            this.axis = axis;
            return this;
        }

        public Builder limits(double lower, double upper) {
            this.lower = lower;
            this.upper = upper;
            return this;
        }

        public Builder drive(@Nullable Drive drive) {
            this.drive = drive;
            return this;
        }

        public Builder mimic(@Nullable Mimic mimic) {
            this.mimic = mimic;
            return this;
        }

        public Builder damping(double damping) {
            this.damping = damping;
            return this;
        }

        public Builder friction(double friction) {
            this.friction = friction;
            return this;
        }

        public Builder frictionCoefficient(double frictionCoefficient) {
            this.frictionCoefficient = frictionCoefficient;
            return this;
        }

        public Builder armature(double armature) {
            this.armature = armature;
            return this;
        }

        public Builder mostSpeed(double mostSpeed) {
            this.mostSpeed = mostSpeed;
            return this;
        }

        public Builder motorEffort(double motorEffort) {
            this.motorEffort = motorEffort;
            return this;
        }

        public Builder sprung(boolean sprung) {
            this.sprung = sprung;
            return this;
        }

        public Coordinate build() {
            return new Coordinate(this);
        }
    }
}
