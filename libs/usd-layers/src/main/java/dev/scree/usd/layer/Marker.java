package dev.scree.usd.layer;

/** Values that carry no data. */
public enum Marker {
    /** {@code None}: hides every weaker opinion, so that the schema's fallback applies. */
    BLOCKED,
    /** {@code AnimationBlock}: hides weaker time samples and splines, but not weaker defaults. */
    ANIMATION_BLOCKED,
    /** Something is authored, but its content was passed over: a spline, an array edit or an unknown kind of value. */
    UNREAD
}
