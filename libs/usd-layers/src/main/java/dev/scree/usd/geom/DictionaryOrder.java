package dev.scree.usd.geom;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** The order of a prim's properties: letter case counts last, and runs of digits count as numbers. */
enum DictionaryOrder implements Comparator<String> {
    INSTANCE;

    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

    @Override
    public int compare(String a, String b) {
        int order = a.equals(b) ? 0 : key(a).compareTo(key(b));
        return order != 0 ? order : a.compareTo(b);
    }

    private static String key(String name) {
        return DIGITS.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(run -> "0".repeat(18 - run.group().length()) + run.group());
    }
}
