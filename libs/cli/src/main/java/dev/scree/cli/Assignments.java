package dev.scree.cli;

import dev.scree.api.InputException;
import dev.scree.api.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the values of {@code --set}. */
public final class Assignments {
    private Assignments() {}

    /** By their owner, in lower case. */
    public static Map<String, Settings> byOwner(List<String> assignments) {
        Map<String, Settings> byOwner = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int dot = assignment.indexOf('.');
            int equals = assignment.indexOf('=');
            if (dot < 1 || equals < dot + 2) {
                throw new InputException("--set cannot be \"" + assignment
                        + "\". Write OWNER.KEY=VALUE, as in physx.contactOffset=0.001.");
            }
            String owner = assignment.substring(0, dot).strip().toLowerCase(Locale.ROOT);
            byOwner.put(
                    owner,
                    byOwner.getOrDefault(owner, Settings.NONE)
                            .with(assignment.substring(dot + 1, equals).strip(), assignment.substring(equals + 1)));
        }
        return byOwner;
    }
}
