package dev.scree.usd.stage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Parses and evaluates a variable expression. Values are those of {@link ExpressionFunctions}. What is wrong is an
 * {@link IllegalArgumentException} whose message is the cause.
 */
final class VariableExpression {
    private static final int MAX_DEPTH = 100;
    /** Variables that each name the next twice would double the text, and the work, at every level. */
    private static final int MAX_CHARACTERS = 1_000_000;

    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final String text;
    private final Scope scope;
    private int at = 1;

    /** The variables, and what one evaluation has spent on them. */
    private static final class Scope {
        private final Map<String, Object> variables;
        private final Set<String> open = new HashSet<>();
        private int depth;
        private long characters;

        Scope(Map<String, Object> variables) {
            this.variables = variables;
        }

        void spend(int count) {
            characters += count;
            if (characters > MAX_CHARACTERS || depth > MAX_DEPTH) {
                throw new IllegalArgumentException(
                        "it passes the limit of " + MAX_CHARACTERS + " characters or " + MAX_DEPTH + " levels");
            }
        }

        Object value(String name) {
            Object value = variables.get(name);
            if (value == null) {
                throw new IllegalArgumentException("the variable " + name + " is not set");
            }
            if (value instanceof String inner && isExpression(inner)) {
                if (!open.add(name)) {
                    throw new IllegalArgumentException("the variable " + name + " depends on itself");
                }
                value = new VariableExpression(inner, this).evaluate();
                open.remove(name);
                return value;
            }
            return ExpressionFunctions.valueOf(name, value);
        }
    }

    private VariableExpression(String text, Scope scope) {
        this.text = text;
        this.scope = scope;
    }

    static boolean isExpression(String text) {
        return text.length() > 2 && text.startsWith("`") && text.endsWith("`");
    }

    /** The string that an expression in backticks gives; empty for {@code None}. */
    static String text(String expression, Map<String, Object> variables) {
        return ExpressionFunctions.textOrNone(new VariableExpression(expression, new Scope(variables)).evaluate());
    }

    private Object evaluate() {
        scope.spend(text.length());
        scope.depth++;
        Supplier<Object> term = term();
        if (at != text.length() - 1) {
            throw expected("the closing `");
        }
        Object value = term.get();
        scope.depth--;
        return value;
    }

    /** Terms are evaluated late, since the branch that an {@code if} does not take may use a variable that is not set. */
    private Supplier<Object> term() {
        if (take("${")) {
            String name = variableName();
            return () -> scope.value(name);
        }
        if (take("\"") || take("'")) {
            return string(text.charAt(at - 1));
        }
        if (take("[")) {
            List<Supplier<Object>> items = terms("]");
            return () ->
                    ExpressionFunctions.list(items.stream().map(Supplier::get).toList());
        }
        String digits = match(NUMBER);
        if (!digits.isEmpty()) {
            Long number = Long.valueOf(digits);
            return () -> number;
        }
        String word = match(WORD);
        return switch (word) {
            case "true", "True" -> () -> true;
            case "false", "False" -> () -> false;
            case "none", "None" -> () -> ExpressionFunctions.NONE;
            default -> call(word);
        };
    }

    private Supplier<Object> call(String function) {
        skipSpaces();
        if (function.isEmpty() || !take("(")) {
            throw expected("a value, a ${VARIABLE} or a function");
        }
        List<Supplier<Object>> arguments = terms(")");
        return () -> ExpressionFunctions.call(function, arguments, scope.variables.keySet());
    }

    private List<Supplier<Object>> terms(String end) {
        scope.depth++;
        scope.spend(0);
        List<Supplier<Object>> terms = new ArrayList<>();
        for (skipSpaces(); !take(end); skipSpaces()) {
            if (!terms.isEmpty() && !take(",")) {
                throw expected(", or " + end);
            }
            skipSpaces();
            terms.add(term());
        }
        scope.depth--;
        return terms;
    }

    private Supplier<Object> string(char quote) {
        List<Supplier<String>> parts = new ArrayList<>();
        while (!take(String.valueOf(quote))) {
            if (at >= text.length() - 1) {
                throw expected("the closing " + quote);
            }
            if (take("${")) {
                String name = variableName();
                // OpenUSD leaves the name of a variable that is not set.
                parts.add(() ->
                        scope.variables.containsKey(name) ? ExpressionFunctions.textOrNone(scope.value(name)) : name);
            } else {
                boolean escaped = take("\\");
                char next = text.charAt(at++);
                int control = escaped ? "abfnrtv".indexOf(next) : -1;
                String character = String.valueOf(control < 0 ? next : "\007\b\f\n\r\t\013".charAt(control));
                parts.add(() -> character);
            }
        }
        return () -> parts.stream()
                .map(part -> {
                    String piece = part.get();
                    scope.spend(piece.length());
                    return piece;
                })
                .collect(Collectors.joining());
    }

    private String variableName() {
        String name = match(WORD);
        if (name.isEmpty() || !take("}")) {
            throw expected("a variable's name and }");
        }
        return name;
    }

    private String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        String found = matcher.lookingAt() ? matcher.group() : "";
        at += found.length();
        return found;
    }

    private boolean take(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private void skipSpaces() {
        while (text.startsWith(" ", at)) {
            at++;
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException("expected " + what + " at character " + (at + 1));
    }
}
