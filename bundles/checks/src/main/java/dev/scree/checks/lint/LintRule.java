package dev.scree.checks.lint;

import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import java.util.function.Function;
import java.util.stream.Stream;

/** A lint rule: its name, and a search for the places where it is broken. */
record LintRule(String name, Function<LintedAsset, Stream<Check.Builder>> places) {
    /** One such place, which fails lint if it is grave and is a warning otherwise. */
    static Check.Builder found(boolean grave, String prim, String cause, String fix) {
        return Check.builder("", grave ? Status.FAIL : Status.PASS)
                .prim(prim)
                .cause(cause)
                .fix(fix);
    }
}
