package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import java.util.Arrays;

/** A number over time: straight between its samples, and level before and after them. */
public final class Curve {
    private final double[] seconds;
    private final double[] values;

    /** Takes as many values as times, which rise. */
    public Curve(double[] seconds, double[] values) {
        this.seconds = seconds.clone();
        this.values = values.clone();
        Require.that(seconds.length > 0 && seconds.length == values.length, "a curve needs a value for each time");
        for (int at = 0; at < seconds.length; at++) {
            Require.that(
                    Double.isFinite(seconds[at]) && Double.isFinite(values[at]), "a curve's samples must be finite");
            Require.that(at == 0 || seconds[at] > seconds[at - 1], "a curve's times must rise");
        }
    }

    public static Curve constant(double value) {
        return new Curve(new double[] {0}, new double[] {value});
    }

    public double at(double timeSeconds) {
        int found = Arrays.binarySearch(seconds, timeSeconds);
        int next = -found - 1;
        if (found >= 0 || next == 0 || next == seconds.length) {
            return values[found >= 0 ? found : Math.max(0, next - 1)];
        }
        double share = (timeSeconds - seconds[next - 1]) / (seconds[next] - seconds[next - 1]);
        return values[next - 1] + share * (values[next] - values[next - 1]);
    }

    public boolean isConstant() {
        return Arrays.stream(values).allMatch(value -> value == values[0]);
    }

    /** The largest size that it reaches. */
    public double peak() {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }

    public Curve scaled(double timeFactor, double valueFactor) {
        return new Curve(
                Arrays.stream(seconds).map(time -> time * timeFactor).toArray(),
                Arrays.stream(values).map(value -> value * valueFactor).toArray());
    }
}
