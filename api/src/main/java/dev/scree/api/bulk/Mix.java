package dev.scree.api.bulk;

import dev.scree.api.grain.Preset;
import dev.scree.api.internal.Require;
import java.util.List;

/** One material, or several that are poured together. Their presets' names differ. */
public record Mix(List<Part> parts) {
    public Mix {
        parts = List.copyOf(parts);
        Require.that(!parts.isEmpty(), "a mix needs at least one part");
        Require.that(
                parts.stream().map(part -> part.preset().name()).distinct().count() == parts.size(),
                "the presets of a mix need different names");
    }

    public static Mix of(Preset preset) {
        return new Mix(List.of(new Part(preset, 1)));
    }

    /** Names packs and files: its one preset's name, or else {@code mix}. */
    public String name() {
        return parts.size() == 1 ? parts.get(0).preset().name() : "mix";
    }

    /**
     * A material in a mix.
     *
     * @param share its weight, by mass, against the other parts
     */
    public record Part(Preset preset, double share) {
        public Part {
            Require.positive("a part's share", share);
        }
    }
}
