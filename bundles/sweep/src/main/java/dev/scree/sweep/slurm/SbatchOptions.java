package dev.scree.sweep.slurm;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the user's options for sbatch say about things that the sweep has to know too. */
record SbatchOptions(List<String> words) {
    private static final Pattern CLUSTERS = Pattern.compile("(?:--clusters?[= ]|-M[= ]?) *(\\S+)");
    private static final Pattern THROTTLE = Pattern.compile("(?:--array|-a)[= ]?[^%\\s]*(%\\d+)");

    /** As sbatch takes them: "NAME" or "A,B". Empty for the local cluster. */
    String clusters() {
        return last(CLUSTERS, "SBATCH_CLUSTERS", "--clusters=");
    }

    /** As in "%4"; empty if the array may run all its tasks at once. */
    String throttle() {
        return last(THROTTLE, "SBATCH_ARRAY_INX", "--array=");
    }

    /** Without the user's own array, whose indices the sweep replaces. */
    List<String> passedOn() {
        return words.stream()
                .filter(word -> !word.matches("(--array|-a)([= ].*|[\\d%].*)"))
                .toList();
    }

    private String last(Pattern option, String variable, String name) {
        return Stream.concat(Stream.ofNullable(System.getenv(variable)).map(value -> name + value), words.stream())
                .map(option::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .reduce("", (earlier, later) -> later);
    }
}
