package dev.scree.usd.stage;

import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Translates paths across an arc, by the longest matching prefix. It is one to one: a path has no result if a longer
 * prefix claims that result. Paths in it have no variant selections.
 *
 * @param pairs shortest source first, and none that the others imply; an empty target shuts its source out
 */
record PathMap(List<Pair> pairs) {
    private static final Pair ALL = new Pair(UsdPath.ROOT, UsdPath.ROOT);
    static final PathMap IDENTITY = new PathMap(List.of(ALL));

    record Pair(UsdPath source, UsdPath target) {}

    static PathMap of(UsdPath source, UsdPath target) {
        return new PathMap(List.of(new Pair(source, target)));
    }

    static PathMap of(Map<UsdPath, UsdPath> targets) {
        List<Pair> pairs = new ArrayList<>();
        targets.forEach((source, target) -> pairs.add(new Pair(source, target)));
        pairs.sort(Comparator.comparingInt(pair -> pair.source.depth()));
        PathMap map = new PathMap(pairs);
        for (int at = 0; at < pairs.size(); at++) {
            Pair pair = pairs.remove(at);
            if (map.implies(pair)) {
                at--;
            } else {
                pairs.add(at, pair);
            }
        }
        return map;
    }

    /** The translated path, or the empty path. */
    UsdPath apply(UsdPath path) {
        return translate(path, Pair::source, Pair::target);
    }

    /** The path that translates to this one, or the empty path. */
    UsdPath applyBack(UsdPath path) {
        return translate(path, Pair::target, Pair::source);
    }

    PathMap inverse() {
        return new PathMap(pairs.stream()
                .map(pair -> new Pair(pair.target, pair.source))
                .sorted(Comparator.comparingInt(pair -> pair.source.depth()))
                .toList());
    }

    /** The map that applies {@code first}, then this one. */
    PathMap after(PathMap first) {
        if (equals(IDENTITY) || first.equals(IDENTITY)) {
            return equals(IDENTITY) ? first : this;
        }
        Map<UsdPath, UsdPath> joined = new LinkedHashMap<>();
        first.pairs.forEach(pair -> joined.put(pair.source, apply(pair.target)));
        for (Pair pair : pairs) {
            UsdPath source = first.applyBack(pair.source);
            if (!source.isEmpty()) {
                joined.putIfAbsent(source, pair.target);
            }
        }
        return of(joined);
    }

    /** This map, with all other paths left as they are. */
    PathMap keepingOthers() {
        if (pairs.contains(ALL)) {
            return this;
        }
        Map<UsdPath, UsdPath> more = new LinkedHashMap<>();
        pairs.forEach(pair -> more.put(pair.source, pair.target));
        more.put(UsdPath.ROOT, UsdPath.ROOT);
        return of(more);
    }

    boolean isSameAs(PathMap other) {
        return Set.copyOf(pairs).equals(Set.copyOf(other.pairs));
    }

    private boolean implies(Pair pair) {
        if (pair.target.isEmpty()) {
            return apply(pair.source).isEmpty();
        }
        return pair.source.depth() > 0
                && pair.source.name().equals(pair.target.name())
                && apply(pair.source.parent()).equals(pair.target.parent());
    }

    private UsdPath translate(UsdPath path, Function<Pair, UsdPath> from, Function<Pair, UsdPath> to) {
        Pair best = longestPrefix(path, from);
        if (best == null || to.apply(best).isEmpty()) {
            return UsdPath.EMPTY;
        }
        UsdPath result = path.replacePrefix(from.apply(best), to.apply(best));
        return best.equals(longestPrefix(result, to)) ? result : UsdPath.EMPTY;
    }

    private @Nullable Pair longestPrefix(UsdPath path, Function<Pair, UsdPath> side) {
        Pair best = null;
        for (Pair pair : pairs) {
            UsdPath prefix = side.apply(pair);
            if (!prefix.isEmpty()
                    && path.startsWith(prefix)
                    && (best == null || prefix.depth() >= side.apply(best).depth())) {
                best = pair;
            }
        }
        return best;
    }
}
