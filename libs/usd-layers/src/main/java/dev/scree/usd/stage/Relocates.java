package dev.scree.usd.stage;

import dev.scree.usd.layer.Relocate;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The relocates of one layer stack. Those that are invalid or contradict each other are left out with a warning. */
final class Relocates {
    private static final int MAX_RELOCATES = 10_000;

    private final Map<UsdPath, UsdPath> targets = new LinkedHashMap<>();
    private final Map<UsdPath, UsdPath> sources = new HashMap<>();
    private final Map<UsdPath, PathMap> maps = new HashMap<>();
    private final Map<UsdPath, List<Relocate>> byParent = new HashMap<>();

    Relocates(List<LayerStack.Entry> layers, Warnings warnings) {
        Map<UsdPath, UsdPath> authored = new LinkedHashMap<>();
        for (LayerStack.Entry entry : layers) {
            for (Relocate relocate : entry.layer().relocates()) {
                if (isValid(relocate)) {
                    authored.putIfAbsent(relocate.source(), relocate.target());
                } else {
                    warnings.add(
                            "Relocates between paths that do not allow it are ignored, as in OpenUSD",
                            relocate.source());
                }
            }
            if (authored.size() > MAX_RELOCATES) {
                throw entry.id()
                        .error(
                                "",
                                "its relocates pass the limit of " + MAX_RELOCATES,
                                "Resolve them with usdcat --flatten");
            }
        }
        Map<UsdPath, Long> arrivals =
                authored.values().stream().collect(Collectors.groupingBy(target -> target, Collectors.counting()));
        authored.forEach((source, target) -> {
            boolean conflicts = (!target.isEmpty() && arrivals.getOrDefault(target, 0L) > 1)
                    || arrivals.containsKey(source)
                    || !nearest(target, authored).isEmpty()
                    || !nearest(source.parent(), authored).isEmpty();
            if (conflicts) {
                warnings.add("Relocates that contradict each other are ignored, as in OpenUSD", source);
            } else {
                targets.put(source, target);
                sources.put(target, source);
                Stream.of(source.parent(), target.parent()).distinct().forEach(parent -> byParent.computeIfAbsent(
                                parent, unused -> new ArrayList<>())
                        .add(new Relocate(source, target)));
            }
        });
    }

    boolean isEmpty() {
        return targets.isEmpty();
    }

    /** Whether the prim at this path has been moved away or removed. */
    boolean hasLeft(UsdPath path) {
        return targets.containsKey(path);
    }

    /** Where the prim at this path was moved from; the empty path if it was not. */
    UsdPath sourceOf(UsdPath path) {
        return sources.getOrDefault(path, UsdPath.EMPTY);
    }

    /** Those that take a child from this prim, or give it one. */
    List<Relocate> ofChildren(UsdPath parent) {
        return byParent.getOrDefault(parent, List.of());
    }

    /** Moves the paths at and below a prim to where they end up. */
    PathMap below(UsdPath prim) {
        return isEmpty() ? PathMap.IDENTITY : maps.computeIfAbsent(prim, this::mapBelow);
    }

    private PathMap mapBelow(UsdPath prim) {
        Map<UsdPath, UsdPath> moves = new LinkedHashMap<>();
        targets.forEach((source, target) -> {
            UsdPath first = firstPathOf(source);
            if (!target.isEmpty() && (first.startsWith(prim) || source.startsWith(prim))) {
                moves.putIfAbsent(first.startsWith(prim) ? first : source, target);
            }
        });
        moves.put(UsdPath.ROOT, UsdPath.ROOT);
        return PathMap.of(moves);
    }

    /** A source may lie below a prim that was itself moved. */
    private UsdPath firstPathOf(UsdPath source) {
        UsdPath path = source;
        Set<UsdPath> undone = new HashSet<>();
        for (UsdPath moved = nearest(path, sources);
                !moved.isEmpty() && undone.add(moved);
                moved = nearest(path, sources)) {
            path = path.replacePrefix(moved, sourceOf(moved));
        }
        return path;
    }

    /** The path itself or its nearest ancestor that is a key; the empty path if none is. */
    private static UsdPath nearest(UsdPath path, Map<UsdPath, UsdPath> map) {
        UsdPath above = path;
        while (!above.isEmpty() && !map.containsKey(above)) {
            above = above.parent();
        }
        return above;
    }

    private static boolean isValid(Relocate relocate) {
        UsdPath source = relocate.source();
        UsdPath target = relocate.target();
        return isPlain(source)
                && source.depth() > 1
                && (target.isEmpty() || (isPlain(target) && !source.startsWith(target) && !target.startsWith(source)));
    }

    private static boolean isPlain(UsdPath path) {
        return path.kind() == UsdPath.Kind.PRIM && path.equals(path.withoutVariants());
    }
}
