package dev.scree.usd.geom;

import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Membership;
import dev.scree.usd.stage.Prim;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the material that is bound to a prim for one purpose, by UsdShade's rules. */
public final class MaterialBindings {
    private static final String BINDING = "material:binding";
    private static final String COLLECTION = BINDING + ":collection:";

    private final String purpose;
    private final Map<Prim, List<Binding>> ofAncestors = new HashMap<>();
    private final Map<UsdPath, Membership> collections = new HashMap<>();

    /** @param collection the empty path for a direct binding */
    private record Binding(boolean allPurpose, UsdPath collection, UsdPath material, boolean strongerThanDescendants) {}

    /** @param purpose such as {@code physics}; without such a binding, the all-purpose one counts */
    public MaterialBindings(String purpose) {
        this.purpose = purpose;
    }

    /** The bound prim, if it is a Material. */
    public Optional<Prim> material(Prim prim) {
        List<Binding> own = bindings(prim);
        return winner(prim, own, false)
                .or(() -> winner(prim, own, true))
                .map(binding -> prim.stage().prim(binding.material))
                .filter(material -> material.typeName().equals("Material"));
    }

    private Optional<Binding> winner(Prim prim, List<Binding> own, boolean allPurpose) {
        Binding winner = winnerAt(own, prim, allPurpose, false);
        for (Prim above = prim.parent(); above != null; above = above.parent()) {
            Binding stronger =
                    winnerAt(ofAncestors.computeIfAbsent(above, this::bindings), prim, allPurpose, winner != null);
            winner = stronger == null ? winner : stronger;
        }
        return Optional.ofNullable(winner);
    }

    /** On one prim, the first collection binding that holds the prim beats the direct one. */
    private @Nullable Binding winnerAt(List<Binding> bindings, Prim prim, boolean allPurpose, boolean boundBelow) {
        Binding direct = null;
        for (Binding binding : bindings) {
            if (binding.allPurpose == allPurpose
                    && (!boundBelow || direct != null || binding.strongerThanDescendants)) {
                if (binding.collection.isEmpty()) {
                    direct = binding;
                } else if (collections
                        .computeIfAbsent(binding.collection, path -> Membership.of(prim.stage(), path))
                        .contains(prim.path())) {
                    return binding;
                }
            }
        }
        return direct;
    }

    /** The direct bindings first, then those of collections in the order of their properties. */
    private List<Binding> bindings(Prim prim) {
        Set<String> names = new TreeSet<>(Comparator.comparing((String name) -> name.startsWith(COLLECTION))
                .thenComparing(DictionaryOrder.INSTANCE));
        prim.forEachPropertyName(name -> {
            if (name.startsWith(BINDING)) {
                names.add(name);
            }
        });
        if (names.isEmpty()) {
            return List.of();
        }
        List<String> order = UsdValues.texts(prim.field(Fields.PROPERTY_ORDER));
        Set<String> ordered = new LinkedHashSet<>();
        names.stream().filter(name -> !name.startsWith(COLLECTION)).forEach(ordered::add);
        order.stream().filter(names::contains).forEach(ordered::add);
        ordered.addAll(names);
        return ordered.stream().flatMap(name -> binding(prim, name).stream()).toList();
    }

    private Optional<Binding> binding(Prim prim, String name) {
        boolean ofCollection = name.startsWith(COLLECTION);
        boolean allPurpose = ofCollection ? name.indexOf(':', COLLECTION.length()) < 0 : name.equals(BINDING);
        boolean forPurpose =
                ofCollection ? name.startsWith(COLLECTION + purpose + ":") : name.equals(BINDING + ":" + purpose);
        List<UsdPath> targets = allPurpose || forPurpose ? prim.targets(name) : List.of();
        if (targets.size() != (ofCollection ? 2 : 1)) {
            return Optional.empty();
        }
        int material = ofCollection && targets.get(0).kind() == UsdPath.Kind.PROPERTY ? 1 : 0;
        boolean stronger = UsdValues.text(prim.propertyField(name, Fields.BIND_MATERIAL_AS))
                .orElse("")
                .equals("strongerThanDescendants");
        return Optional.of(new Binding(
                allPurpose, ofCollection ? targets.get(1 - material) : UsdPath.EMPTY, targets.get(material), stronger));
    }
}
