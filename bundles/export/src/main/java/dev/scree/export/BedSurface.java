package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The height of a settled pack's surface, which the manifest beside its file holds. */
final class BedSurface {
    private BedSurface() {}

    /** The mean of a bed, or the top of a heap. */
    static Optional<Double> heightM(Asset asset) {
        return Optional.of(asset.file().resolveSibling("manifest.json"))
                .filter(file -> asset.grainPack() && Files.isRegularFile(file))
                .flatMap(BedSurface::read)
                .filter(manifest -> manifest.find("files")
                        .flatMap(files -> files.find("asset"))
                        .filter(name ->
                                String.valueOf(asset.file().getFileName()).equals(name.plain()))
                        .isPresent())
                .flatMap(manifest -> manifest.find("settled"))
                .flatMap(settled -> settled.find("surfaceM").or(() -> settled.find("heightM")))
                .map(JsonValue::number);
    }

    private static Optional<JsonValue> read(Path file) {
        try {
            return Optional.of(JsonReader.read(file)).filter(JsonValue::isObject);
        } catch (InputException someoneElses) {
            return Optional.empty();
        }
    }
}
