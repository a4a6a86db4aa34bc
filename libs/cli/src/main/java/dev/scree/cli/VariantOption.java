package dev.scree.cli;

import dev.scree.api.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --variant} option, as a mixin. */
public final class VariantOption {
    @Option(
            names = "--variant",
            paramLabel = "SET=VALUE",
            description = "Select this variant wherever the set appears. May be repeated.")
    private List<String> selections = new ArrayList<>();

    public VariantOption() {}

    /** The value chosen for each variant set. */
    public Map<String, String> variants() {
        Map<String, String> variants = new LinkedHashMap<>();
        for (String selection : selections) {
            int equals = selection.indexOf('=');
            String set = selection.substring(0, Math.max(equals, 0)).strip();
            String value = selection.substring(equals + 1).strip();
            if (set.isEmpty() || value.isEmpty()) {
                throw new InputException(
                        "--variant must be SET=VALUE, such as moisture=wet, but was \"" + selection + "\".");
            }
            String earlier = variants.put(set, value);
            if (earlier != null && !earlier.equals(value)) {
                throw new InputException(
                        "--variant gives " + set + " both " + earlier + " and " + value + ". Keep one of them.");
            }
        }
        return variants;
    }
}
