package dev.scree.api.scene;

/** A colour in linear RGB, each channel from 0 to 1. */
public record Color(double red, double green, double blue) {
    public static final Color GREY = new Color(0.5, 0.5, 0.5);

    public Color times(double factor) {
        return new Color(red * factor, green * factor, blue * factor);
    }
}
