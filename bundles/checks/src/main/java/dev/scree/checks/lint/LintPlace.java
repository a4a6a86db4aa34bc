package dev.scree.checks.lint;

import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;

/** One place where a rule is broken, and what that spoils in a simulation. */
record LintPlace(Check.Builder check, Finding.Effect effect) {
    /** It fails lint if it is grave, and is a warning otherwise. */
    static LintPlace found(boolean grave, String prim, String cause, String fix) {
        return new LintPlace(
                Check.builder("", grave ? Status.FAIL : Status.PASS)
                        .prim(prim)
                        .cause(cause)
                        .fix(fix),
                Finding.Effect.NONE);
    }

    /** With the value and the limit that it has passed, which tells whether that is a least or a most. */
    LintPlace measured(double value, double limit, String unit) {
        check.value(value)
                .limit(limit, value < limit ? Check.Bound.LEAST : Check.Bound.MOST)
                .unit(unit);
        return this;
    }

    /** Offers {@code scree fix}, if the fault has one right answer. */
    LintPlace mendable(boolean oneAnswer) {
        check.fix(check.build().fix() + (oneAnswer ? AssetMender.OFFER : ""));
        return this;
    }

    LintPlace spoiling(Finding.Effect spoilt) {
        return new LintPlace(check, spoilt);
    }
}
