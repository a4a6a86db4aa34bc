package dev.scree.sweep.plan;

import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.files.SieveFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a job's scene comes from. */
public sealed interface SceneSource {
    /** What reports call it. */
    String name();

    /** For a suite that brings its own scenes. */
    record None() implements SceneSource {
        @Override
        public String name() {
            return "";
        }
    }

    /** An asset, with the other files that it uses. */
    record File(Path asset, List<Path> uses) implements SceneSource {
        @Override
        public String name() {
            return asset.toString();
        }
    }

    /**
     * Grains that are generated when a job first needs them.
     *
     * @param preset a name, or a file that is sought from {@code folder}
     */
    record Pack(
            String preset,
            Path folder,
            Optional<Path> sieve,
            int shapes,
            int copies,
            int cells,
            long seed,
            boolean moisture)
            implements SceneSource {
        @Override
        public String name() {
            return preset;
        }

        Pack seeded(long newSeed) {
            return new Pack(preset, folder, sieve, shapes, copies, cells, newSeed, moisture);
        }

        /** Reads the preset and the sieve curve as they are now. */
        public GrainRequest request(PresetCatalog presets, int threads) {
            Preset material = presets.find(preset, folder);
            GrainRequest.Builder request = GrainRequest.builder(
                            sieve.map(file -> SieveFile.applyTo(material, file)).orElse(material))
                    .shapes(shapes)
                    .copies(copies)
                    .cells(cells)
                    .seed(seed)
                    .threads(threads);
            return (moisture ? request.moisture() : request).build();
        }
    }
}
