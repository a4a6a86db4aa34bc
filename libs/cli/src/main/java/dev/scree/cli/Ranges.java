package dev.scree.cli;

import dev.scree.api.InputException;
import dev.scree.files.Numbers;

/** Refuses an option's value by name when it is out of range. Bounds are inclusive. */
public final class Ranges {
    private Ranges() {}

    public static int count(String option, int value, int minimum, int maximum) {
        if (value < minimum || value > maximum) {
            throw new InputException(
                    option + " cannot be " + value + ". Use a whole number " + Numbers.range(minimum, maximum) + ".");
        }
        return value;
    }

    public static double number(String option, double value, double minimum, double maximum) {
        if (!(value >= minimum && value <= maximum)) {
            throw new InputException(option + " cannot be " + Numbers.significant(value, 6) + ". Use a number "
                    + Numbers.range(minimum, maximum) + ".");
        }
        return value;
    }
}
