package dev.scree.api.scene;

/** How two materials' values give a contact's. Declared in PhysX's order of priority, lowest first. */
public enum CombineMode {
    AVERAGE,
    MIN,
    MULTIPLY,
    MAX;

    public double combine(double first, double second) {
        return switch (this) {
            case AVERAGE -> (first + second) / 2;
            case MIN -> Math.min(first, second);
            case MULTIPLY -> first * second;
            case MAX -> Math.max(first, second);
        };
    }

    /** The mode that a pair uses when its materials disagree. */
    public CombineMode prevailing(CombineMode other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
