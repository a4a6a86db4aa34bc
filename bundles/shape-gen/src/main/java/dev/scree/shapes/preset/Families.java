package dev.scree.shapes.preset;

import dev.scree.api.InputException;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.files.JsonValue;
import dev.scree.files.Suggestions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The installed shape families, by id. */
public final class Families {
    private final Map<String, ShapeFamily> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Of two with one id the later wins, which is the higher ranked when Declarative Services lists them. */
    public Families(List<ShapeFamily> families) {
        families.forEach(family -> byId.put(family.id(), family));
    }

    /** The family of a preset that may have been built in code, and so is checked against it here. */
    public ShapeFamily of(Preset preset) {
        ShapeFamily family = byId.get(preset.family());
        if (family == null) {
            throw new InputException(preset.name() + " needs the shape family \"" + preset.family()
                    + "\", which is not installed. " + fix(preset.family()));
        }
        preset.shape().forEach((name, law) -> {
            if (family.parameters().stream()
                    .noneMatch(parameter -> parameter.name().equals(name)
                            && law.minimum() >= parameter.minimum()
                            && law.maximum() <= parameter.maximum())) {
                throw new InputException(preset.name() + " gives the shape parameter \"" + name
                        + "\" a law that the family " + family.id() + " does not take. Check its name and its range.");
            }
        });
        return family;
    }

    /** The family with an id, which {@code place} gave or inherited. */
    ShapeFamily named(String id, JsonValue place) {
        ShapeFamily family = byId.get(id);
        if (family == null) {
            throw place.refusal("no shape family \"" + id + "\" is installed", fix(id));
        }
        return family;
    }

    private String fix(String id) {
        return Suggestions.fix(id, byId.keySet(), "Deploy the bundle that provides it.");
    }
}
