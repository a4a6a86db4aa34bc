package dev.scree.bulk.command;

import dev.scree.api.InputException;
import dev.scree.api.bulk.Mix;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.files.CsvRow;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a preset, or several with their shares, as in {@code crushed_gravel=70 rounded_gravel=30}. */
final class MixWords {
    static final String DESCRIPTION =
            "A name from \"scree presets\", or a preset file. Several make a mix, with shares by mass as in wheat=70 rice=30.";

    private static final int MOST_PARTS = 16;
    private static final double WIDEST_SHARE = 1e12;

    private MixWords() {}

    static Mix read(List<String> words, PresetCatalog catalog, Console console) {
        if (words.size() > MOST_PARTS) {
            throw new InputException("a mix cannot have " + words.size() + " presets. Use at most " + MOST_PARTS + ".");
        }
        List<Mix.Part> parts = new ArrayList<>();
        int withShare = 0;
        for (String word : words) {
            int equals = Files.isRegularFile(console.resolve(word)) ? -1 : word.lastIndexOf('=');
            Preset preset = catalog.find(equals < 0 ? word : word.substring(0, equals), console.resolve(""));
            if (parts.stream().anyMatch(part -> part.preset().name().equals(preset.name()))) {
                throw new InputException("the mix has two presets named " + preset.name()
                        + ". Leave one out, or give it another name in its file.");
            }
            parts.add(new Mix.Part(preset, equals < 0 ? 1 : share(word, word.substring(equals + 1))));
            withShare += equals < 0 ? 0 : 1;
        }
        if (withShare > 0 && withShare < parts.size()) {
            throw new InputException(
                    "only some presets of the mix have a share. Give each one, as in wheat=70 rice=30, or none for equal masses.");
        }
        return new Mix(parts);
    }

    private static double share(String word, String text) {
        double share = CsvRow.number(text.replaceFirst("%$", "").strip()).orElse(0);
        if (!(share >= 1 / WIDEST_SHARE && share <= WIDEST_SHARE)) {
            throw new InputException("\"" + word + "\" has no usable share. Write a number above 0, as in wheat=70.");
        }
        return share;
    }

    /** The names of its presets, for people. */
    static String title(Mix mix) {
        return mix.parts().stream().map(part -> part.preset().name()).collect(Collectors.joining(" + "));
    }
}
