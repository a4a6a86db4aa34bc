package dev.scree.cli;

import dev.scree.api.InputException;
import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Moisture;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.Preset;
import dev.scree.files.CsvRow;
import dev.scree.files.SieveFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which grains to generate, as a mixin. The command adds the preset, the threads and the folder. */
public final class GenerateOptions {
    private static final String WEIGHTS_FIX =
            " Give 4 numbers for dry, damp, wet and saturated, such as 40,30,20,10, or name the states, as in dry=1,wet=3.";

    @Option(
            names = "--shapes",
            paramLabel = "N",
            description = "How many different shapes (default: ${DEFAULT-VALUE}).")
    private int shapes;

    @Option(
            names = "--copies",
            paramLabel = "N",
            description = "How many grains of each shape (default: ${DEFAULT-VALUE}).")
    private int copies;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same grains (default: 1).")
    private long seed = 1;

    @Option(names = "--moisture", description = "Add the variants dry, damp, wet and saturated to each grain.")
    private boolean moisture;

    @Option(
            names = "--moisture-weights",
            paramLabel = "D,D,W,S",
            description =
                    "How often each state is selected, as 40,30,20,10 (the default) or dry=1,wet=3. Implies --moisture.")
    private @Nullable String moistureWeights;

    @Option(
            names = "--sieve",
            paramLabel = "FILE.csv",
            description = "Take sizes from a sieve curve: opening in mm against percent passing by mass.")
    private @Nullable Path sieve;

    @Option(
            names = "--fixed",
            paramLabel = "ASPECT",
            split = ",",
            description = "Switch off the variation of size, shape, roundness, mineral or orientation.")
    private List<Aspect> fixed = new ArrayList<>();

    @Option(
            names = "--cells",
            paramLabel = "N",
            description = "Mesh resolution, in cells along a grain's long axis (default: ${DEFAULT-VALUE}).")
    private int cells = GrainRequest.DEFAULT_CELLS;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "The USD encoding: usdc (the default), usda or usdz.")
    private String format = "usdc";

    public GenerateOptions(int defaultShapes, int defaultCopies) {
        shapes = defaultShapes;
        copies = defaultCopies;
    }

    /** For {@link PackStore}, which refuses one that no writer has. */
    public String format() {
        return format.toLowerCase(Locale.ROOT);
    }

    /**
     * The request for a preset, which comes from {@code catalog.find(word, console.resolve(""))}.
     *
     * @throws InputException if an option is out of range, or the sieve file is at fault
     */
    public GrainRequest request(Preset preset, int threads) {
        Ranges.count("--shapes", shapes, 1, GrainRequest.MAX_SHAPES);
        GrainRequest.Builder request = GrainRequest.builder(sieve == null ? preset : SieveFile.applyTo(preset, sieve))
                .shapes(shapes)
                .copies(Ranges.count("--copies", copies, 1, GrainRequest.MAX_GRAINS / shapes))
                .cells(Ranges.count("--cells", cells, GrainRequest.MIN_CELLS, GrainRequest.MAX_CELLS))
                .seed(seed)
                .threads(threads);
        fixed.forEach(request::fixed);
        if (moistureWeights != null) {
            request.moistureWeights(weights(moistureWeights));
        } else if (moisture) {
            request.moisture();
        }
        return request.build();
    }

    private static Map<Moisture, Double> weights(String text) {
        String[] parts = text.split(",", -1);
        boolean named = text.contains("=");
        if (!named && parts.length != Moisture.values().length) {
            throw badWeights(text);
        }
        Map<Moisture, Double> weights = new EnumMap<>(Moisture.class);
        for (int i = 0; i < parts.length; i++) {
            int equals = parts[i].indexOf('=');
            String name = named
                    ? parts[i].substring(0, Math.max(0, equals)).strip()
                    : List.of(Moisture.values()).get(i).id();
            Moisture state = Arrays.stream(Moisture.values())
                    .filter(each -> each.id().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> badWeights(text));
            double weight =
                    CsvRow.number(parts[i].substring(equals + 1).strip()).orElse(-1);
            if (weight < 0 || weights.put(state, weight) != null) {
                throw badWeights(text);
            }
        }
        if (Collections.max(weights.values()) == 0) {
            throw badWeights(text);
        }
        return weights;
    }

    private static InputException badWeights(String text) {
        return new InputException("--moisture-weights cannot be \"" + text
                + "\": each state takes one weight of 0 or more, and not all can be 0." + WEIGHTS_FIX);
    }
}
