package dev.scree.checks;

import dev.scree.api.check.Check;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Names the curves of a replay that hold what a check judges, so that a report can draw each with its limit. */
public final class JudgedCurves {
    private JudgedCurves() {}

    /** The prim is empty, unless the check is made for each of several. */
    public static String name(String check, String prim, String unit) {
        return "check " + check + (prim.isEmpty() ? "" : " " + prim) + " (" + unit + ")";
    }

    /** The values of checks that are made as if the run ended now. */
    public static Map<String, Double> of(List<Check> checks) {
        Map<String, Double> curves = new TreeMap<>();
        checks.forEach(
                check -> check.value().ifPresent(value -> curves.put(name(check.name(), "", check.unit()), value)));
        return curves;
    }
}
