package dev.scree.usd.stage;

import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Translates paths across an arc, by the longest matching prefix. It is one to one: a path whose result would translate
 * back to another path has no result. Paths in it have no variant selections.
 */
record PathMap(List<Pair> pairs) {
    static final PathMap IDENTITY = of(UsdPath.ROOT, UsdPath.ROOT);

    record Pair(UsdPath source, UsdPath target) {}

    static PathMap of(UsdPath source, UsdPath target) {
        return new PathMap(List.of(new Pair(source, target)));
    }

    /** The translated path, or the empty path. */
    UsdPath apply(UsdPath path) {
        Pair best = null;
        for (Pair pair : pairs) {
            if (path.startsWith(pair.source) && (best == null || pair.source.depth() > best.source.depth())) {
                best = pair;
            }
        }
        if (best == null) {
            return UsdPath.EMPTY;
        }
        UsdPath result = path.replacePrefix(best.source, best.target);
        for (Pair pair : pairs) {
            if (pair.target.depth() > best.target.depth()
                    && result.startsWith(pair.target)
                    && !result.replacePrefix(pair.target, pair.source).equals(path)) {
                return UsdPath.EMPTY;
            }
        }
        return result;
    }

    PathMap inverse() {
        return new PathMap(
                pairs.stream().map(pair -> new Pair(pair.target, pair.source)).toList());
    }

    /** The map that applies {@code first}, then this one. */
    PathMap after(PathMap first) {
        Set<Pair> joined = new LinkedHashSet<>();
        PathMap back = first.inverse();
        first.pairs.forEach(pair -> joined.add(new Pair(pair.source, apply(pair.target))));
        pairs.forEach(pair -> joined.add(new Pair(back.apply(pair.source), pair.target)));
        joined.removeIf(pair -> pair.source.isEmpty() || pair.target.isEmpty());
        return new PathMap(List.copyOf(joined));
    }

    /** This map, with all other paths left as they are. */
    PathMap keepingOthers() {
        Pair identity = IDENTITY.pairs.get(0);
        if (pairs.contains(identity)) {
            return this;
        }
        List<Pair> more = new ArrayList<>(pairs);
        more.add(identity);
        return new PathMap(more);
    }
}
