package dev.scree.usd.stage;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.UsdValues;
import java.util.HashMap;
import java.util.Map;

/** The variables that a layer stack's expressions see. Two stacks share an instance if the referenced one adds none. */
final class ExpressionVariables {
    static final ExpressionVariables NONE = new ExpressionVariables(Map.of());

    private final Map<String, Object> values;

    private ExpressionVariables(Map<String, Object> values) {
        this.values = values;
    }

    /** These, and those of a referenced root layer that they do not override. */
    ExpressionVariables over(Layer weaker) {
        Map<String, Object> all =
                new HashMap<>(UsdValues.dictionary(weaker.root().field(Fields.EXPRESSION_VARIABLES)));
        all.putAll(values);
        return all.size() == values.size() ? this : new ExpressionVariables(all);
    }

    /**
     * An asset path or a variant's name, evaluated if it stands in backticks. {@code None} gives the empty string.
     *
     * @throws InputException if the expression is wrong or gives no string
     */
    String resolve(String text, LayerId layer, String place) {
        if (!VariableExpression.isExpression(text)) {
            return text;
        }
        try {
            return VariableExpression.text(text, values);
        } catch (IllegalArgumentException wrong) {
            throw layer.error(
                    place,
                    "the variable expression " + text + " cannot be evaluated: " + wrong.getMessage(),
                    "Correct it, or set its variables in the root layer's expressionVariables");
        }
    }
}
