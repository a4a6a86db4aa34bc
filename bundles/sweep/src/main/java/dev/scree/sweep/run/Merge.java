package dev.scree.sweep.run;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.sweep.plan.Entry;
import dev.scree.sweep.plan.SceneSource;
import dev.scree.sweep.store.ResultStore;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives each entry its stored result, under the entry's own names. */
public final class Merge {
    private final ResultStore store;

    public Merge(ResultStore store) {
        this.store = store;
        store.refresh();
    }

    /** Empty if its job has not run. */
    public Optional<Result> resultOf(Entry entry) {
        return entry instanceof Entry.Work work
                ? store.find(work.key()).map(stored -> named(work, moved(stored, work.source())))
                : Optional.of(((Entry.Known) entry).result());
    }

    /** The same, with an error that gives the reason in place of a result that is missing. */
    public Result resultOf(Entry entry, String whyMissing) {
        return resultOf(entry).orElseGet(() -> {
            Entry.Work work = (Entry.Work) entry;
            return named(work, Result.builder(work.job(), Status.ERROR).reason(whyMissing));
        });
    }

    private static Result named(Entry.Work work, Result.Builder result) {
        return result.asset(work.source().name()).parameters(work.parameters()).build();
    }

    /** A result may have come from a copy of the asset, or from before it moved. Its texts then name the old place. */
    private static Result.Builder moved(Result stored, SceneSource source) {
        if (stored.asset().isEmpty() || stored.asset().equals(source.name())) {
            return stored.toBuilder();
        }
        String oldFolder = folderOf(stored.asset());
        Pattern place = Pattern.compile("(?<![^\\s\"(@])(?:(" + Pattern.quote(stored.asset()) + ")"
                + (oldFolder.isEmpty() ? "" : "|" + Pattern.quote(oldFolder)) + ")");
        UnaryOperator<String> rename = text -> place.matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(found.group(1) == null ? folderOf(source.name()) : source.name()));
        return stored.toBuilder()
                .reason(rename.apply(stored.reason()))
                .notes(stored.notes().stream().map(rename).toList())
                .checks(stored.checks().stream()
                        .map(check -> check.toBuilder()
                                .cause(rename.apply(check.cause()))
                                .fix(rename.apply(check.fix()))
                                .build())
                        .toList());
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
