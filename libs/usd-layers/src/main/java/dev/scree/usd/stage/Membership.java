package dev.scree.usd.stage;

import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The prims that a collection holds, by its includes and excludes. */
public final class Membership {
    private static final String PREFIX = "collection:";
    private final Map<UsdPath, Rule> rules = new HashMap<>();

    private enum Rule {
        WITH_DESCENDANTS,
        ALONE,
        EXCLUDED
    }

    private Membership() {}

    /** The collection at a path such as {@code /Tool.collection:pads}; empty if there is none. */
    public static Membership of(Stage stage, UsdPath collection) {
        Membership membership = new Membership();
        membership.add(stage, collection, new HashSet<>());
        return membership;
    }

    public boolean contains(UsdPath path) {
        for (UsdPath above = path; !above.isEmpty(); above = above.parent()) {
            Rule rule = rules.get(above);
            if (rule == Rule.EXCLUDED) {
                return false;
            }
            if (rule == Rule.WITH_DESCENDANTS || (rule == Rule.ALONE && above.equals(path))) {
                return true;
            }
        }
        return false;
    }

    private void add(Stage stage, UsdPath collection, Set<UsdPath> seen) {
        Prim prim = stage.prim(collection.primPath());
        if (prim == null || !seen.add(collection)) {
            return;
        }
        if (seen.size() > Limits.MAX_DEPTH) {
            throw prim.error(
                    "a collection includes more other collections than the limit of " + Limits.MAX_DEPTH,
                    "List the prims directly");
        }
        String name = collection.name();
        if (!prim.text(name + ":membershipExpression", "").isEmpty()
                || !UsdValues.texts(prim.value(name + ":membershipExpression")).isEmpty()) {
            stage.warnings().add("Membership expressions of collections are not evaluated", collection);
        }
        Rule rule = prim.text(name + ":expansionRule", "").equals("explicitOnly") ? Rule.ALONE : Rule.WITH_DESCENDANTS;
        if (prim.flag(name + ":includeRoot", false)) {
            rules.put(UsdPath.ROOT, rule);
        }
        for (UsdPath included : prim.targets(name + ":includes")) {
            if (included.kind() == UsdPath.Kind.PROPERTY && included.name().startsWith(PREFIX)) {
                add(stage, included, seen);
            } else {
                rules.put(included, rule);
            }
        }
        prim.targets(name + ":excludes").forEach(excluded -> rules.put(excluded, Rule.EXCLUDED));
    }
}
