package dev.scree.usd.layer;

import java.util.List;

/** An attribute's values over time, earliest first. A value may be {@link Marker#BLOCKED}. */
public record TimeSamples(List<Double> times, List<Object> values) {
    public TimeSamples {
        if (times.size() != values.size()) {
            throw new IllegalArgumentException(times.size() + " times need as many values, not " + values.size());
        }
    }
}
