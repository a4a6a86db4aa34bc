package dev.scree.engine.bullet;

import dev.scree.api.scene.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers a scene's materials, and remembers what each pair that has met combines to. */
final class MaterialPairs {
    private final Map<Material, Integer> numbers = new HashMap<>();
    private final List<Material> all = new ArrayList<>();
    private final List<Map<Integer, Material>> combined = new ArrayList<>();

    int number(Material material) {
        return numbers.computeIfAbsent(material, added -> {
            all.add(added);
            combined.add(new HashMap<>());
            return all.size() - 1;
        });
    }

    Material between(int first, int second) {
        Map<Integer, Material> ofFirst = combined.get(first);
        Material pair = ofFirst.get(second);
        if (pair == null) {
            pair = all.get(first).against(all.get(second));
            ofFirst.put(second, pair);
        }
        return pair;
    }
}
