package dev.scree.usd.layer;

/** Maps a time in another layer to {@code offset + scale * time}. */
public record LayerOffset(double offset, double scale) {
    public static final LayerOffset IDENTITY = new LayerOffset(0, 1);

    public double apply(double time) {
        return offset + scale * time;
    }
}
