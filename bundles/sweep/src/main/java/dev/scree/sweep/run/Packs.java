package dev.scree.sweep.run;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.sweep.plan.ResultKeys;
import dev.scree.sweep.plan.SceneSource;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generates each pack once. Processes that do so at the same time write the same bytes. */
public final class Packs {
    private static final String FORMAT = "usdc";
    private static final int NAMED_DIGITS = 16;

    private final PresetCatalog presets;
    private final GrainGenerator generator;
    private final PackStore store;

    /** A pack that cannot be generated, which costs its own jobs and not the sweep. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;

        Refused(InputException cause) {
            super(cause.getMessage(), cause);
        }
    }

    public Packs(PresetCatalog presets, GrainGenerator generator, PackStore store) {
        this.presets = presets;
        this.generator = generator;
        this.store = store;
    }

    /** The pack's file, in a folder below {@code parent} that is named after its content. */
    Path provide(SceneSource.Pack source, ResultKeys keys, Path parent, int threads)
            throws Refused, InterruptedException {
        GrainPack pack;
        Path folder;
        try {
            GrainRequest request = source.request(presets, threads);
            String name = request.preset().name();
            folder = parent.resolve(
                    name + "-seed" + source.seed() + "-" + keys.content(source).substring(0, NAMED_DIGITS));
            Path asset = folder.resolve(name + "." + FORMAT);
            if (Files.isRegularFile(asset) && asset.toFile().length() > 0) {
                return asset;
            }
            pack = generator.generate(request, Progress.NONE);
        } catch (InputException refused) {
            throw new Refused(refused);
        }
        return store.store(pack, folder, FORMAT, Progress.NONE).asset();
    }
}
