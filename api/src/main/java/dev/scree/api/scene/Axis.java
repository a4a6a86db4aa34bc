package dev.scree.api.scene;

/** One of the six freedoms of a frame. */
public enum Axis {
    TRANS_X,
    TRANS_Y,
    TRANS_Z,
    ROT_X,
    ROT_Y,
    ROT_Z;

    /** The freedom along or about direction 0, 1 or 2. */
    public static Axis of(boolean turns, int direction) {
        return values()[(turns ? 3 : 0) + direction];
    }

    public boolean turns() {
        return compareTo(ROT_X) >= 0;
    }

    /** 0, 1 or 2, for X, Y or Z. */
    public int direction() {
        return name().charAt(name().length() - 1) - 'X';
    }

    /** As USD spells it, such as {@code rotX}. */
    public String id() {
        return (turns() ? "rot" : "trans") + "XYZ".charAt(direction());
    }
}
