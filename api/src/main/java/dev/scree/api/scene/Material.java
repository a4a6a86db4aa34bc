package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a surface behaves in contact. Materials with equal values are equal. */
public final class Material {
    private final double staticFriction;
    private final double dynamicFriction;
    private final double restitution;
    private final double rollingResistanceM;
    private final CombineMode frictionCombine;
    private final CombineMode restitutionCombine;

    private Material(Builder builder) {
        staticFriction = builder.staticFriction;
        dynamicFriction = builder.dynamicFriction;
        restitution = builder.restitution;
        rollingResistanceM = builder.rollingResistanceM;
        frictionCombine = builder.frictionCombine;
        restitutionCombine = builder.restitutionCombine;
        Require.notNegative("static friction", staticFriction);
        Require.notNegative("dynamic friction", dynamicFriction);
        Require.notNegative("restitution", restitution);
        Require.that(restitution <= 1, "restitution must be at most 1, was " + restitution);
        Require.notNegative("rolling resistance", rollingResistanceM);
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.staticFriction = staticFriction;
        builder.dynamicFriction = dynamicFriction;
        builder.restitution = restitution;
        builder.rollingResistanceM = rollingResistanceM;
        builder.frictionCombine = frictionCombine;
        builder.restitutionCombine = restitutionCombine;
        return builder;
    }

    /** The Coulomb coefficient of a contact that sticks; 0.5 unless set. */
    public double staticFriction() {
        return staticFriction;
    }

    /** The Coulomb coefficient of a contact that slides; 0.5 unless set. */
    public double dynamicFriction() {
        return dynamicFriction;
    }

    /** Rebound speed over impact speed, from 0 to 1. */
    public double restitution() {
        return restitution;
    }

    /** The torque that resists rolling and spinning, over the normal force; about 0.02 of a grain's thickness. */
    public double rollingResistanceM() {
        return rollingResistanceM;
    }

    public CombineMode frictionCombine() {
        return frictionCombine;
    }

    public CombineMode restitutionCombine() {
        return restitutionCombine;
    }

    /** The material of a collider that names none. */
    public static Material standard() {
        return builder().build();
    }

    /** What a contact between this material and another uses. Rolling resistance is the larger of the two. */
    public Material against(Material other) {
        CombineMode friction = frictionCombine.prevailing(other.frictionCombine);
        CombineMode bounce = restitutionCombine.prevailing(other.restitutionCombine);
        return builder()
                .staticFriction(friction.combine(staticFriction, other.staticFriction))
                .dynamicFriction(friction.combine(dynamicFriction, other.dynamicFriction))
                .restitution(bounce.combine(restitution, other.restitution))
                .rollingResistanceM(Math.max(rollingResistanceM, other.rollingResistanceM))
                .frictionCombine(friction)
                .restitutionCombine(bounce)
                .build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Material that
                && Double.compare(staticFriction, that.staticFriction) == 0
                && Double.compare(dynamicFriction, that.dynamicFriction) == 0
                && Double.compare(restitution, that.restitution) == 0
                && Double.compare(rollingResistanceM, that.rollingResistanceM) == 0
                && frictionCombine == that.frictionCombine
                && restitutionCombine == that.restitutionCombine;
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                staticFriction,
                dynamicFriction,
                restitution,
                rollingResistanceM,
                frictionCombine.name(),
                restitutionCombine.name());
    }

    /** Collects the values that the accessors of {@link Material} describe. */
    public static final class Builder {
        private double staticFriction = 0.5;
        private double dynamicFriction = 0.5;
        private double restitution;
        private double rollingResistanceM;
        private CombineMode frictionCombine = CombineMode.AVERAGE;
        private CombineMode restitutionCombine = CombineMode.AVERAGE;

        private Builder() {}

        public Builder staticFriction(double staticFriction) {
            this.staticFriction = staticFriction;
            return this;
        }

        public Builder dynamicFriction(double dynamicFriction) {
            this.dynamicFriction = dynamicFriction;
            return this;
        }

        public Builder restitution(double restitution) {
            this.restitution = restitution;
            return this;
        }

        public Builder rollingResistanceM(double rollingResistanceM) {
            this.rollingResistanceM = rollingResistanceM;
            return this;
        }

        public Builder frictionCombine(CombineMode frictionCombine) {
            this.frictionCombine = frictionCombine;
            return this;
        }

        public Builder restitutionCombine(CombineMode restitutionCombine) {
            this.restitutionCombine = restitutionCombine;
            return this;
        }

        /** Sets static and dynamic friction alike. */
        public Builder friction(double coefficient) {
            return staticFriction(coefficient).dynamicFriction(coefficient);
        }

        public Material build() {
            return new Material(this);
        }
    }
}
