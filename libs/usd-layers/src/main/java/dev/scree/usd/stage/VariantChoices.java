package dev.scree.usd.stage;

import dev.scree.usd.layer.LayerId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The variants that the user asked for, which beat the authored selections, and those that the stage offers. */
final class VariantChoices {
    private final Map<String, String> asked;
    private final Warnings warnings;
    private final Map<String, Set<String>> offered = new TreeMap<>();

    VariantChoices(Map<String, String> asked, Warnings warnings) {
        this.asked = asked;
        this.warnings = warnings;
    }

    /** The variant that a prim with these opinions gets from a set; empty for none. */
    String select(String set, List<Opinion> opinions) {
        String wanted = asked.get(set);
        Set<String> known = offered.computeIfAbsent(set, unused -> new TreeSet<>());
        boolean hasWanted = false;
        for (Opinion opinion : opinions) {
            Set<String> variants =
                    opinion.spec().variantSets().getOrDefault(set, Map.of()).keySet();
            known.addAll(variants);
            hasWanted |= wanted != null && variants.contains(wanted);
        }
        if (wanted != null) {
            if (hasWanted) {
                return wanted;
            }
            warnings.add(
                    "Prims whose variant set " + set + " lacks " + wanted + " keep their own selection",
                    opinions.get(0).node().path());
        }
        return authored(set, opinions);
    }

    /** The variants of each set met so far, by name. */
    Map<String, Set<String>> offered() {
        return Collections.unmodifiableMap(offered);
    }

    /** Refuses a choice that no prim offers. */
    void requireOffered(LayerId root) {
        asked.forEach((set, variant) -> {
            Set<String> variants = offered.get(set);
            if (variants == null) {
                throw root.error(
                        "",
                        "it has no variant set named " + set,
                        offered.isEmpty()
                                ? "Leave out --variant, since it has no variant sets at all"
                                : oneOf(offered.keySet()));
            }
            if (!variants.contains(variant)) {
                throw root.error("", "its variant set " + set + " has no variant " + variant, oneOf(variants));
            }
        });
    }

    private static String oneOf(Set<String> names) {
        return "Use one of: " + String.join(", ", names);
    }

    private static String authored(String set, List<Opinion> opinions) {
        for (Opinion opinion : opinions) {
            String variant = opinion.spec().variantSelection(set);
            if (variant != null) {
                return opinion.node()
                        .stack()
                        .variables()
                        .resolve(
                                variant,
                                opinion.layer(),
                                "prim " + opinion.node().path());
            }
        }
        return "";
    }
}
