package dev.scree.files;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Hands out names that any format and file system takes, and that differ from each other in more than letter case. */
public final class UniqueNames {
    private static final int LONGEST = 80;

    private final Set<String> taken = new HashSet<>();

    public UniqueNames() {}

    /** The text with an underscore for all but ASCII letters, digits and hyphens, and cut to a sensible length. */
    public static String plain(String text) {
        String plain = text.replaceAll("[^\\w-]", "_");
        return plain.isEmpty() ? "_" : plain.substring(0, Math.min(plain.length(), LONGEST));
    }

    /** The last part of a path; if that is taken, the last two; and then with a number. */
    public String take(String path) {
        int last = path.lastIndexOf('/');
        String name = plain(path.substring(last + 1));
        if (claim(name)) {
            return name;
        }
        String longer = plain(path.substring(path.lastIndexOf('/', last - 1) + 1));
        name = longer;
        for (int number = taken.size(); !claim(name); number++) {
            name = longer + "_" + number;
        }
        return name;
    }

    private boolean claim(String name) {
        return taken.add(name.toLowerCase(Locale.ROOT));
    }
}
