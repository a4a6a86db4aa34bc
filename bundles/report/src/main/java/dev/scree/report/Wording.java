package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.files.Numbers;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The phrases that all reports share. */
public final class Wording {
    private Wording() {}

    /** Whether the check passed with something to say. */
    static boolean isWarning(Check check) {
        return check.status() == Status.PASS && !check.cause().isEmpty();
    }

    /** Whether the result passed with something to say. */
    public static boolean hasWarning(Result result) {
        return result.status() == Status.PASS && result.checks().stream().anyMatch(Wording::isWarning);
    }

    /** The asset, and what a sweep chose for it. */
    static String subject(Result result) {
        return result.parameters().isEmpty()
                ? result.asset()
                : join(
                        " ",
                        result.asset(),
                        result.parameters().entrySet().stream()
                                .map(chosen -> chosen.getKey() + "=" + chosen.getValue())
                                .collect(Collectors.joining(", ", "(", ")")));
    }

    /** Capitals make trouble stand out without colour. */
    static String verdict(Status status) {
        return status == Status.FAIL || status == Status.ERROR ? status.name() : status.id();
    }

    /** Value, limit, moment and prim, as far as the check has them. */
    static String evidence(Check check) {
        return join(
                ", ",
                labelled("", check.value(), check.unit()),
                labelled("limit ", check.limit(), check.unit()),
                labelled("at ", check.timeSeconds(), "s"),
                check.prim());
    }

    /** Empty when there is no number. */
    static String labelled(String label, OptionalDouble number, String unit) {
        return number.isEmpty() ? "" : label + join(" ", Numbers.brief(number.getAsDouble()), unit);
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Joins the parts that are not empty. */
    static String join(String separator, String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }
}
