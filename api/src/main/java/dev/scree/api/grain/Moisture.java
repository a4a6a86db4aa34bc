package dev.scree.api.grain;

import java.util.Locale;

/** How wet a grain is. */
public enum Moisture {
    DRY(1, 1, 1),
    DAMP(1.1, 0.6, 0.8),
    WET(1, 0.4, 0.6),
    SATURATED(0.8, 0.3, 0.5);

    private final double frictionFactor;
    private final double restitutionFactor;
    private final double albedoFactor;

    Moisture(double frictionFactor, double restitutionFactor, double albedoFactor) {
        this.frictionFactor = frictionFactor;
        this.restitutionFactor = restitutionFactor;
        this.albedoFactor = albedoFactor;
    }

    /** Multiplies the dry friction. */
    public double frictionFactor() {
        return frictionFactor;
    }

    /** Multiplies the dry restitution. */
    public double restitutionFactor() {
        return restitutionFactor;
    }

    /** Multiplies the dry colour. */
    public double albedoFactor() {
        return albedoFactor;
    }

    /** The name that users and files see, such as {@code damp}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
