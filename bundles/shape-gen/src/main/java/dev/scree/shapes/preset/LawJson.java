package dev.scree.shapes.preset;

import dev.scree.api.grain.Law;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.files.JsonValue;
import dev.scree.files.Numbers;
import java.util.List;

/** Reads a shape parameter's law: a number, {@code [from, to]}, or an object with {@code log} or {@code beta}. */
final class LawJson {
    private static final double LEAST_BETA = 0.5;
    private static final double MOST_BETA = 200;

    private LawJson() {}

    static Law read(JsonValue json, ShapeParameter parameter) {
        if (json.isList()) {
            return range(json, parameter);
        }
        if (!json.isObject()) {
            return Law.fixed(value(json, parameter));
        }
        json.allowOnly("log", "beta", "range", "floor");
        if (json.find("log").isEmpty()) {
            return beta(json, parameter);
        }
        if (json.members().size() > 1) {
            throw json.refusal("\"log\" takes no other key beside it", "Keep one law");
        }
        Law range = range(json.get("log"), parameter);
        json.get("log").items().get(0).positive();
        return new Law.LogUniform(range.minimum(), range.maximum());
    }

    private static Law beta(JsonValue json, ShapeParameter parameter) {
        List<JsonValue> weights = pair(json.get("beta"));
        Law range = json.find("range").map(given -> range(given, parameter)).orElse(new Law.Uniform(0, 1));
        double lowest = Math.max(range.minimum(), parameter.minimum());
        if (lowest > range.maximum() || range.maximum() > parameter.maximum()) {
            throw json.refusal(
                    "a beta law runs from 0 to 1, but this parameter takes values "
                            + Numbers.range(parameter.minimum(), parameter.maximum()),
                    "Add \"range\": [from, to]");
        }
        double floor = json.find("floor")
                .map(given -> given.number(lowest, range.maximum()))
                .orElse(lowest);
        return new Law.Beta(
                weights.get(0).number(LEAST_BETA, MOST_BETA),
                weights.get(1).number(LEAST_BETA, MOST_BETA),
                range.minimum(),
                range.maximum(),
                floor);
    }

    private static Law.Uniform range(JsonValue json, ShapeParameter parameter) {
        List<JsonValue> ends = pair(json);
        double from = value(ends.get(0), parameter);
        double to = value(ends.get(1), parameter);
        if (from > to) {
            throw json.refusal("the range runs backwards", "Put the smaller number first");
        }
        return new Law.Uniform(from, to);
    }

    private static List<JsonValue> pair(JsonValue json) {
        if (json.items().size() != 2) {
            throw json.refusal("it has " + json.items().size() + " items", "Write a list of 2 numbers");
        }
        return json.items();
    }

    private static double value(JsonValue json, ShapeParameter parameter) {
        return parameter.whole()
                ? json.count((int) parameter.minimum(), (int) parameter.maximum())
                : json.number(parameter.minimum(), parameter.maximum());
    }
}
