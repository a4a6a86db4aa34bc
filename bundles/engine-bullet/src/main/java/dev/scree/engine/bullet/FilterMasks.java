package dev.scree.engine.bullet;

import dev.scree.api.UncheckableException;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Filtered pairs as groups and masks, since the links of a multi-body heed nothing else that Java can set. */
final class FilterMasks {
    private static final int FREE = 1;
    private static final int FIXED = 2;
    private static final int FIRST_BIT = 2;

    private final Scene scene;

    /** For each body of a pair, itself and all that it passes through. Bodies that agree in that share a bit. */
    private final Map<Integer, Set<Integer>> circles = new HashMap<>();

    private final Map<Set<Integer>, Integer> bits = new HashMap<>();

    FilterMasks(Scene scene) {
        this.scene = scene;
        for (BodyPair pair : scene.filteredPairs()) {
            for (int body : List.of(pair.first(), pair.second())) {
                circles.computeIfAbsent(body, added -> new HashSet<>()).addAll(List.of(pair.first(), pair.second()));
            }
        }
        circles.values().forEach(circle -> bits.putIfAbsent(circle, FIRST_BIT + bits.size()));
        if (FIRST_BIT + bits.size() > Integer.SIZE) {
            throw new UncheckableException("Under stock settings Bullet holds " + (Integer.SIZE - FIRST_BIT)
                    + " groups of filtered bodies, and this scene has " + bits.size() + ". Use --settings tuned.");
        }
    }

    int group(int body) {
        Set<Integer> circle = circles.get(body);
        return circle != null ? 1 << Objects.requireNonNull(bits.get(circle)) : isDynamic(body) ? FREE : FIXED;
    }

    int mask(int body) {
        int mask = isDynamic(body) ? -1 : ~FIXED;
        for (int other : circles.getOrDefault(body, Set.of())) {
            mask &= ~group(other);
        }
        return mask;
    }

    private boolean isDynamic(int body) {
        return scene.bodies().get(body).motion() == Body.Motion.DYNAMIC;
    }
}
