package dev.scree.report;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** As much of a report as a terminal can explain: the first assets in trouble, the first others, and counts of all. */
final class Excerpt {
    private static final int MOST_OF_A_KIND = 100;

    private final List<List<Trial>> assets = new ArrayList<>();
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private int troubled;
    private int untroubled;
    private int soundLeftOut;

    Excerpt(List<Result> results) {
        Trial.byAsset(results).forEach(this::add);
    }

    private void add(List<Trial> trials) {
        Set<Status> verdicts = EnumSet.noneOf(Status.class);
        for (Trial trial : trials) {
            for (Result result : trial.results()) {
                verdicts.add(result.status());
                counts.merge(result.status(), 1L, Long::sum);
            }
        }
        int earlier = verdicts.contains(Status.FAIL) || verdicts.contains(Status.ERROR) ? troubled++ : untroubled++;
        if (earlier < MOST_OF_A_KIND) {
            assets.add(trials);
        } else if (verdicts.equals(Set.of(Status.PASS))) {
            soundLeftOut++;
        }
    }

    List<List<Trial>> assets() {
        return assets;
    }

    /** Of all results. */
    Map<Status, Long> counts() {
        return counts;
    }

    int leftOut() {
        return troubled + untroubled - assets.size();
    }

    /** How many of the assets left out passed everything. */
    int soundLeftOut() {
        return soundLeftOut;
    }
}
