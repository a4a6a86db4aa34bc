package dev.scree.api.engine;

/**
 * The body size and mass that an engine works best at. The simulator enlarges a scene whose typical body is smaller or
 * lighter, and never shrinks one.
 */
public record WorkingScale(double sizeM, double massKg) {
    /** For an engine that is as accurate at any scale. */
    public static final WorkingScale ANY = new WorkingScale(0, 0);
}
