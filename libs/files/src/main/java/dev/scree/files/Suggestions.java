package dev.scree.files;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a user meant by a name that does not exist. */
public final class Suggestions {
    private static final int MOST = 3;
    private static final int LONGEST_LIST = 12;
    private static final int LONGEST_WORD = 80;

    private Suggestions() {}

    /** Up to three names that resemble the typed one, nearest first. */
    public static List<String> nearest(String typed, Collection<String> names) {
        String word = plain(typed);
        if (word.isEmpty() || word.length() > LONGEST_WORD) {
            return List.of();
        }
        return names.stream()
                .filter(name ->
                        plain(name).contains(word) || distance(word, plain(name)) <= Math.max(2, word.length() / 3))
                .sorted(Comparator.comparingInt((String name) -> distance(word, plain(name)))
                        .thenComparing(name -> name))
                .limit(MOST)
                .toList();
    }

    /** A sentence that offers the nearest names, or all of them when they are few, or else the fallback. */
    public static String fix(String typed, Collection<String> names, String fallback) {
        List<String> nearest = nearest(typed, names);
        if (!nearest.isEmpty()) {
            return "Did you mean " + String.join(" or ", nearest) + "?";
        }
        return names.isEmpty() || names.size() > LONGEST_LIST
                ? fallback
                : "Use one of: " + String.join(", ", names) + ".";
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    /** Levenshtein's edit distance. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[to.length()];
    }
}
