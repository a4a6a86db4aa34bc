package dev.scree.terrain;

import dev.scree.raster.ChartAxis;
import dev.scree.raster.LineChart;
import dev.scree.raster.Picture;
import java.util.List;

/** A level plate that is pressed in: the stress on it in Pa at each depth in m. */
record Press(List<Reading> readings) {
    /** What the fit of Agarwal, Goldman and Kamrin gives for a level plate that goes down. */
    static final double LEVEL_ALPHA = 0.875;

    record Reading(double depthM, double stressPa) {}

    /** By least squares through the origin. The deviation is that of the readings, over their mean. */
    Spread stiffness() {
        double slope = readings.stream()
                        .mapToDouble(each -> each.depthM * each.stressPa)
                        .sum()
                / readings.stream()
                        .mapToDouble(each -> each.depthM * each.depthM)
                        .sum();
        double missed = readings.stream()
                .mapToDouble(each -> Math.pow(each.stressPa - slope * each.depthM, 2))
                .sum();
        double fitted = readings.stream()
                .mapToDouble(each -> Math.pow(slope * each.depthM, 2))
                .sum();
        return new Spread(slope / LEVEL_ALPHA, slope / LEVEL_ALPHA * Math.sqrt(missed / fitted));
    }

    static Picture plot(String title, List<Press> presses, double stiffness) {
        List<Reading> all =
                presses.stream().flatMap(press -> press.readings.stream()).toList();
        double deepest = all.stream().mapToDouble(Reading::depthM).max().orElseThrow();
        double fitted = LEVEL_ALPHA * stiffness * deepest;
        LineChart chart = new LineChart(
                title,
                ChartAxis.linear("depth, mm", 0, 1e3 * deepest),
                ChartAxis.linear(
                        "stress on the plate, kPa",
                        0,
                        1e-3 * all.stream().mapToDouble(Reading::stressPa).reduce(fitted, Math::max)));
        chart.curve("fit", new double[] {0, 1e3 * deepest}, new double[] {0, 1e-3 * fitted});
        for (int index = 0; index < presses.size(); index++) {
            List<Reading> own = presses.get(index).readings;
            chart.curve(
                    presses.size() == 1 ? "measured" : "press " + (index + 1),
                    own.stream().mapToDouble(each -> 1e3 * each.depthM).toArray(),
                    own.stream().mapToDouble(each -> 1e-3 * each.stressPa).toArray());
        }
        return chart.picture();
    }
}
