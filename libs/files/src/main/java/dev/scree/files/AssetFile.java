package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.asset.AssetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the one asset that a path stands for. */
public final class AssetFile {
    private static final int NAMED_IN_A_REFUSAL = 3;

    private AssetFile() {}

    /** A file itself; for a folder, the asset that a pack's manifest names, or else the only one in it. */
    public static Path of(Path path, List<AssetReader> readers) {
        if (!Files.isDirectory(path)) {
            return path;
        }
        List<Path> assets = assetsIn(path, readers);
        if (assets.size() == 1) {
            return assets.get(0);
        }
        if (assets.isEmpty()) {
            throw InputException.in(path, "", "no asset is in this folder", "Name a file, or the folder of a pack");
        }
        Optional<String> listed = listedAsset(path.resolve("manifest.json"));
        return assets.stream()
                .filter(asset -> listed.equals(Optional.of(String.valueOf(asset.getFileName()))))
                .findFirst()
                .orElseThrow(() -> InputException.in(
                        path,
                        "",
                        "this folder holds " + assets.size() + " assets",
                        assets.stream()
                                .limit(NAMED_IN_A_REFUSAL)
                                .map(Path::toString)
                                .collect(Collectors.joining(" or ", "Name one, such as ", ""))));
    }

    /** Those of the files that have the first role among them. */
    public static List<Path> foremost(List<Path> files, List<AssetReader> readers) {
        return files.stream()
                .collect(Collectors.groupingBy(file -> roleOf(file, readers), TreeMap::new, Collectors.toList()))
                .headMap(AssetReader.Role.OTHER)
                .values()
                .stream()
                .findFirst()
                .orElse(List.of());
    }

    public static AssetReader.Role roleOf(Path file, List<AssetReader> readers) {
        return readers.stream()
                .filter(reader -> reader.extensions().contains(UserFiles.extension(file)))
                .map(reader -> reader.role(file))
                .min(Comparator.naturalOrder())
                .orElse(AssetReader.Role.OTHER);
    }

    private static Optional<String> listedAsset(Path manifest) {
        return Optional.of(manifest)
                .filter(Files::isRegularFile)
                .map(JsonReader::read)
                .filter(JsonValue::isObject)
                .flatMap(json -> json.find("files"))
                .filter(JsonValue::isObject)
                .flatMap(files -> files.find("asset"))
                .map(JsonValue::text);
    }

    private static List<Path> assetsIn(Path folder, List<AssetReader> readers) {
        try (Stream<Path> files = Files.list(folder)) {
            return foremost(
                    files.filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                            .sorted()
                            .toList(),
                    readers);
        } catch (IOException failure) {
            throw UserFiles.unreadable(folder, failure);
        }
    }
}
