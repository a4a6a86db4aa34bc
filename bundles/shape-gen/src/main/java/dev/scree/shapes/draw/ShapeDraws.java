package dev.scree.shapes.draw;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Law;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/** Draws a family's parameters for each shape of a request. */
public final class ShapeDraws {
    /** Shapes are stratified in runs of this many: a small pack is typical, and a larger one starts with the same shapes. */
    private static final int RUN = 20;

    private final Streams streams;
    private final Set<Aspect> fixed;
    private final Map<ShapeParameter, DoubleUnaryOperator> quantiles = new LinkedHashMap<>();

    public ShapeDraws(GrainRequest request, ShapeFamily family) {
        streams = new Streams(request.seed());
        fixed = request.fixed();
        for (ShapeParameter parameter : family.parameters()) {
            Law law = request.preset().shape().getOrDefault(parameter.name(), Law.fixed(parameter.fallback()));
            quantiles.put(parameter, Quantiles.of(law, parameter.whole()));
        }
    }

    public Drawn draw(int shape) {
        Map<String, Double> values = new LinkedHashMap<>();
        quantiles.forEach((parameter, quantile) -> {
            double share = fixed.contains(parameter.aspect())
                    ? 0.5
                    : streams.stratified("parameter " + parameter.name(), shape / RUN, RUN)[shape % RUN];
            values.put(parameter.name(), quantile.applyAsDouble(share));
        });
        return new Drawn(values, streams, shape);
    }

    /** One shape's draw, with its values by parameter name. */
    public record Drawn(Map<String, Double> values, Streams streams, int shape) implements ShapeDraw {
        @Override
        public double value(ShapeParameter parameter) {
            Double value = values.get(parameter.name());
            if (value == null) {
                throw new IllegalArgumentException("the family does not list the parameter " + parameter.name());
            }
            return value;
        }

        @Override
        public RandomGenerator random(String purpose) {
            return streams.of("feature " + purpose, shape);
        }
    }
}
