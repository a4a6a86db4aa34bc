package dev.scree.checks;

/** The largest value seen so far, from zero up, with where and when. A value that is not a number is the worst of all. */
public final class WorstValue {
    private double value;
    private String prim = "";
    private double seconds;

    public WorstValue() {}

    public void offer(double candidate, String at, double atSeconds) {
        if (candidate > value || Double.isNaN(candidate)) {
            value = candidate;
            prim = at;
            seconds = atSeconds;
        }
    }

    public double value() {
        return value;
    }

    public String prim() {
        return prim;
    }

    public double seconds() {
        return seconds;
    }
}
