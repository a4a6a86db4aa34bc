package dev.scree.shapes.preset;

import dev.scree.api.InputException;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.Suggestions;
import dev.scree.files.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The presets in this bundle's resources, and those in users' files. */
@Component(service = PresetCatalog.class)
public final class PresetLibrary implements PresetCatalog {
    /** A longer chain of files that extend each other is taken for a circle. */
    private static final int LONGEST_CHAIN = 16;

    private final Families families;
    private final List<String> names =
            resource("index.json").items().stream().map(JsonValue::text).toList();

    @Activate
    public PresetLibrary(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<ShapeFamily> families) {
        this.families = new Families(families);
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Preset find(String nameOrFile, Path folder) {
        return lookUp(nameOrFile, folder, 0)
                .orElseThrow(() -> new InputException(unknown(nameOrFile) + ". " + fix(nameOrFile)));
    }

    /** A built-in name wins over a file of that name; letter case and hyphens for underscores do not matter. */
    private Optional<Preset> lookUp(String nameOrFile, Path folder, int depth) {
        String name = nameOrFile.toLowerCase(Locale.ROOT).replaceAll("[- ]", "_");
        if (names.contains(name)) {
            return Optional.of(read(resource(name + ".json"), Path.of(name + ".json"), depth));
        }
        Path file = path(nameOrFile, folder);
        boolean meantAsFile = Files.isRegularFile(file)
                || nameOrFile.contains("/")
                || UserFiles.extension(file).equals("json");
        return meantAsFile ? Optional.of(read(JsonReader.read(file), file, depth)) : Optional.empty();
    }

    private Preset read(JsonValue json, Path file, int depth) {
        PresetJson preset = new PresetJson(json, file, families);
        return preset.read(
                preset.parent().map(parent -> parent(parent, file, depth)).orElse(null));
    }

    private Preset parent(JsonValue parent, Path file, int depth) {
        if (depth >= LONGEST_CHAIN) {
            throw parent.refusal(
                    "presets extend each other in a circle, or more than " + LONGEST_CHAIN + " deep",
                    "End the chain at a built-in preset");
        }
        return lookUp(parent.text(), file.resolveSibling(""), depth + 1)
                .orElseThrow(() -> parent.refusal(unknown(parent.text()), fix(parent.text())));
    }

    static Path path(String text, Path folder) {
        try {
            return folder.resolve(text);
        } catch (InvalidPathException invalid) {
            throw new InputException(
                    "\"" + text + "\" is not a path on this system. Rename it, or use a UTF-8 locale.", invalid);
        }
    }

    private static String unknown(String name) {
        return "no preset is named \"" + name + "\"";
    }

    private String fix(String name) {
        return Suggestions.fix(name, names, "See \"scree presets\", or give the path of a .json file.");
    }

    private static JsonValue resource(String name) {
        try (InputStream stream = Objects.requireNonNull(PresetLibrary.class.getResourceAsStream(name), name)) {
            return JsonReader.parse(new String(stream.readAllBytes(), StandardCharsets.UTF_8), Path.of(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
