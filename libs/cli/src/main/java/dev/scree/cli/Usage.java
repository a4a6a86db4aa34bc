package dev.scree.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's help as JSON, from which the Python package makes its functions. */
final class Usage {
    private Usage() {}

    static Map<String, Object> of(CommandSpec spec) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", spec.name());
        json.put("description", List.of(spec.usageMessage().description()));
        json.put(
                "examples",
                Stream.of(spec.usageMessage().footer()).map(String::strip).toList());
        json.put(
                "parameters",
                spec.positionalParameters().stream()
                        .map(each -> of(each, each.paramLabel()))
                        .toList());
        json.put(
                "options",
                spec.options().stream()
                        .filter(each -> !each.hidden() && !each.usageHelp())
                        .map(each -> of(each, each.longestName()))
                        .toList());
        return json;
    }

    private static Map<String, Object> of(ArgSpec argument, String name) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", name);
        json.put("label", argument.paramLabel());
        json.put("description", String.join(" ", argument.description()));
        json.put("type", typeOf(argument.typeInfo().isMap() ? String.class : argument.auxiliaryTypes()[0]));
        json.put("repeats", argument.isMultiValue());
        json.put("required", argument.required());
        json.put(
                "valueIsOptional",
                argument instanceof OptionSpec && argument.arity().min() == 0);
        return json;
    }

    private static String typeOf(Class<?> type) {
        return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "boolean" -> "flag";
            case "int", "integer", "long" -> "count";
            case "double" -> "number";
            case "path" -> "path";
            default -> "text";
        };
    }
}
