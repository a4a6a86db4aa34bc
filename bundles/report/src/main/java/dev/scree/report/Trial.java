package dev.scree.report;

import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One suite on one asset, with a result from each engine that ran it.
 *
 * @param asset with a sweep's parameters, each set of which counts as an asset of its own
 */
public record Trial(String asset, String suite, List<Result> results) {
    public Trial {
        results = List.copyOf(results);
    }

    /** The trials of each asset in turn. Only one asset's results are held at a time. */
    public static Iterable<List<Trial>> byAsset(List<Result> results) {
        return () -> new Iterator<>() {
            private final Iterator<Result> source = results.iterator();
            private @Nullable Result ahead = draw();

            private @Nullable Result draw() {
                return source.hasNext() ? source.next() : null;
            }

            @Override
            public boolean hasNext() {
                return ahead != null;
            }

            @Override
            public List<Trial> next() {
                if (ahead == null) {
                    throw new NoSuchElementException();
                }
                String asset = Wording.subject(ahead);
                List<Result> own = new ArrayList<>();
                for (; ahead != null && Wording.subject(ahead).equals(asset); ahead = draw()) {
                    own.add(ahead);
                }
                return of(asset, own);
            }
        };
    }

    /** A repeat of a suite in an engine starts a trial of its own. */
    private static List<Trial> of(String asset, List<Result> results) {
        List<List<Result>> groups = new ArrayList<>();
        for (Result result : results) {
            groups.stream()
                    .filter(group -> hasRoom(group, result))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(result), () -> groups.add(new ArrayList<>(List.of(result))));
        }
        return groups.stream()
                .map(group -> new Trial(asset, group.get(0).suite(), group))
                .toList();
    }

    private static boolean hasRoom(List<Result> group, Result result) {
        return group.get(0).suite().equals(result.suite())
                && group.stream().noneMatch(other -> other.engine().equals(result.engine()));
    }

    /** Whether one engine passes what another fails. An engine that could not check has no opinion. */
    public boolean enginesDisagree() {
        return !engines(Status.PASS).isEmpty() && !engines(Status.FAIL).isEmpty();
    }

    /** The engines whose verdict is this one. */
    List<String> engines(Status status) {
        return results.stream()
                .filter(result -> result.status() == status)
                .map(Result::engine)
                .toList();
    }

    boolean hasEngines() {
        return results.stream().anyMatch(result -> !result.engine().isEmpty());
    }
}
