package dev.scree.usd.stage;

import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The functions of variable expressions. A value is a String, a Long, a Boolean, a List of one of them, or {@link #NONE}. */
final class ExpressionFunctions {
    static final Object NONE = Optional.empty();

    private ExpressionFunctions() {}

    /** A variable's value as a layer holds it, in the types of expressions. */
    static Object valueOf(String name, Object held) {
        if (held instanceof String || held instanceof Boolean) {
            return held;
        }
        if (held instanceof Integer || held instanceof Long) {
            return ((Number) held).longValue();
        }
        if (held instanceof Texts texts && texts.type() == ValueType.STRING) {
            return texts.items();
        }
        if (held instanceof Numeric numbers
                && Set.of(ValueType.BOOL, ValueType.INT, ValueType.INT64).contains(numbers.type())) {
            List<Object> items = Arrays.stream(numbers.longs())
                    .<Object>mapToObj(item -> numbers.type() == ValueType.BOOL ? (Object) (item != 0) : (Object) item)
                    .toList();
            return numbers.isArray() ? items : items.get(0);
        }
        throw new IllegalArgumentException(
                "the variable " + name + " is no string, bool or integer, nor a list of them");
    }

    static String textOrNone(Object value) {
        return value.equals(NONE) ? "" : as(String.class, value);
    }

    static List<Object> list(List<Object> items) {
        if (items.stream()
                .anyMatch(item -> !(item instanceof Comparable)
                        || item.getClass() != items.get(0).getClass())) {
            throw new IllegalArgumentException("a list must hold only strings, only integers or only bools");
        }
        return items;
    }

    static Object call(String function, List<Supplier<Object>> terms, Set<String> defined) {
        if (function.equals("if")) {
            requireCount(function, terms, 2, 3);
            int branch = as(Boolean.class, terms.get(0).get()) ? 1 : 2;
            return branch < terms.size() ? terms.get(branch).get() : NONE;
        }
        List<Object> values = terms.stream().map(Supplier::get).toList();
        switch (function) {
            case "defined" -> requireCount(function, values, 1, Integer.MAX_VALUE);
            case "and", "or" -> requireCount(function, values, 2, Integer.MAX_VALUE);
            case "not", "len" -> requireCount(function, values, 1, 1);
            case "eq", "neq", "lt", "leq", "gt", "geq", "contains", "at" -> requireCount(function, values, 2, 2);
            default -> throw new IllegalArgumentException("there is no function " + function);
        }
        Object first = values.get(0);
        Object last = values.get(values.size() - 1);
        return switch (function) {
            case "defined" -> values.stream().allMatch(name -> defined.contains(as(String.class, name)));
            case "and" ->
                values.stream().filter(value -> as(Boolean.class, value)).count() == values.size();
            case "or" ->
                values.stream().filter(value -> !as(Boolean.class, value)).count() < values.size();
            case "not" -> !as(Boolean.class, first);
            case "len" -> (Object) (long) items(first).size();
            case "eq" -> compare(first, last) == 0;
            case "neq" -> compare(first, last) != 0;
            case "lt" -> compare(first, last) < 0;
            case "leq" -> compare(first, last) <= 0;
            case "gt" -> compare(first, last) > 0;
            case "geq" -> compare(first, last) >= 0;
            case "contains" ->
                first instanceof String text
                        ? text.contains(as(String.class, last))
                        : items(first).stream().anyMatch(item -> compare(item, last) == 0);
            default -> at(items(first), as(Long.class, last));
        };
    }

    private static Object at(List<?> items, long index) {
        if (index >= items.size() || index < -items.size()) {
            throw new IllegalArgumentException("the index " + index + " lies outside " + items.size() + " items");
        }
        return items.get(Math.floorMod(index, items.size()));
    }

    private static List<?> items(Object value) {
        return value instanceof String text
                ? text.chars().mapToObj(Character::toString).toList()
                : as(List.class, value);
    }

    private static int compare(Object a, Object b) {
        if (a instanceof String text) {
            return text.compareTo(as(String.class, b));
        }
        if (a instanceof Boolean flag) {
            return flag.compareTo(as(Boolean.class, b));
        }
        return a.equals(NONE) && b.equals(NONE) ? 0 : as(Long.class, a).compareTo(as(Long.class, b));
    }

    private static <T> T as(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            String wanted =
                    type == Long.class ? "integer" : type.getSimpleName().toLowerCase(Locale.ROOT);
            throw new IllegalArgumentException((value.equals(NONE) ? "None" : value) + " is no " + wanted);
        }
        return type.cast(value);
    }

    private static void requireCount(String function, List<?> arguments, int least, int most) {
        if (arguments.size() < least || arguments.size() > most) {
            throw new IllegalArgumentException(function + " cannot take " + arguments.size() + " arguments");
        }
    }
}
