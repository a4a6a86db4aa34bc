package dev.scree.usd.layer;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Flattens a layer to a map from "path field" to value, so that layers can be compared and differences named. */
final class Contents {
    private final Map<String, Object> entries = new TreeMap<>();

    private Contents() {}

    static Map<String, Object> of(Layer layer) {
        Contents contents = new Contents();
        contents.prim(layer.root(), UsdPath.ROOT);
        return contents.entries;
    }

    static Map<String, Object> of(Path file) {
        return of(read(file));
    }

    static Layer read(Path file) {
        LayerStore store = new LayerStore();
        return store.read(store.identify(file));
    }

    /** One line for each entry that is not the same in both. */
    static List<String> differences(Map<String, Object> first, Map<String, Object> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(first.get(key), second.get(key)))
                .map(key -> key + ": " + first.get(key) + " against " + second.get(key))
                .toList();
    }

    private void prim(PrimSpec prim, UsdPath path) {
        entries.put(path + " is", prim.specifier() + " " + prim.typeName());
        entries.put(path + " children", prim.children().stream().map(Spec::name).toList());
        fields(prim, path);
        for (PropertySpec property : prim.properties()) {
            UsdPath at = path.property(property.name());
            entries.put(
                    at + " is",
                    (property.isCustom() ? "custom " : "")
                            + (property.isUniform() ? "uniform " : "")
                            + property.typeName());
            fields(property, at);
        }
        prim.variantSets()
                .forEach(
                        (set, variants) -> variants.forEach((name, variant) -> prim(variant, path.variant(set, name))));
        prim.children().forEach(child -> prim(child, path.child(child.name())));
    }

    private void fields(Spec spec, UsdPath path) {
        spec.forEachField((field, value) -> entries.put(path + " " + field, value));
    }
}
