package dev.scree.sweep.command;

import dev.scree.api.InputException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code --shard I/N} as it was typed. Schedulers count from 0 or from 1, so 0 and N are the same shard. */
record Shard(int number, int count) {
    private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,7})\\s*/\\s*(\\d{1,7})\\s*");

    static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.count > 0 && shard.number <= shard.count) {
                return shard;
            }
        }
        throw new InputException(
                "--shard cannot be \"" + text + "\". Write I/N, as in 2/8, with I from 1 to N or from 0 to N-1.");
    }

    /** From 0. */
    int index() {
        return Math.floorMod(number - 1, count);
    }

    /** Where its own reports go, so that they never replace the merged ones. */
    Path reportFolder(Path sweep) {
        return sweep.resolve("shards").resolve(number + "-of-" + count);
    }
}
