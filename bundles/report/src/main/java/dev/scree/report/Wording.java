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
    private static final int LEAST_DIGITS = 3;
    private static final int MOST_DIGITS = 10;

    private Wording() {}

    /** Whether the check passed with something to say. */
    public static boolean isWarning(Check check) {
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
                check.value().isEmpty() ? "" : join(" ", value(check), check.unit()),
                check.limit().isEmpty() ? "" : join(" ", "limit", limit(check), check.unit()),
                labelled("at ", check.timeSeconds(), "s"),
                check.prim());
    }

    /** Empty if it has none. */
    static String value(Check check) {
        return figure(check.value(), check);
    }

    /** As in "at most 0.25"; empty if it has none. */
    static String limit(Check check) {
        String side = check.bound()
                .map(bound -> bound == Check.Bound.MOST ? "at most" : "at least")
                .orElse("");
        return join(" ", side, figure(check.limit(), check));
    }

    /** With as many digits as tell a value that failed from its limit. */
    private static String figure(OptionalDouble number, Check check) {
        double value = check.value().orElse(Double.NaN);
        double limit = check.limit().orElse(Double.NaN);
        int digits = LEAST_DIGITS;
        while (check.status() == Status.FAIL
                && digits < MOST_DIGITS
                && value != limit
                && Numbers.significant(value, digits).equals(Numbers.significant(limit, digits))) {
            digits++;
        }
        return number.isEmpty()
                ? ""
                : Numbers.significant(number.getAsDouble(), Double.isNaN(value) ? LEAST_DIGITS : digits);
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
