package dev.scree.api.grain;

import dev.scree.api.internal.Require;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** What to generate. Equal requests give the same pack, whatever their thread counts. */
public final class GrainRequest {
    public static final int MAX_SHAPES = 100_000;
    public static final int MAX_GRAINS = 2_000_000;
    public static final int MIN_CELLS = 16;
    public static final int MAX_CELLS = 128;
    public static final int DEFAULT_CELLS = 48;

    private final Preset preset;
    private final int shapes;
    private final int copies;
    private final long seed;
    private final Map<Moisture, Double> moistureWeights;
    private final Set<Aspect> fixed;
    private final int cells;
    private final int threads;

    private GrainRequest(Builder builder) {
        preset = builder.preset;
        shapes = builder.shapes;
        copies = builder.copies;
        seed = builder.seed;
        moistureWeights = Collections.unmodifiableMap(new EnumMap<>(builder.moistureWeights));
        fixed = Collections.unmodifiableSet(EnumSet.copyOf(builder.fixed));
        cells = builder.cells;
        threads = builder.threads;
        Require.within("shapes", shapes, 1, MAX_SHAPES);
        Require.within("shapes times copies", (double) shapes * copies, 1, MAX_GRAINS);
        Require.within("cells", cells, MIN_CELLS, MAX_CELLS);
        Require.positive("threads", threads);
        moistureWeights.values().forEach(weight -> Require.within("a moisture weight", weight, 0, Double.MAX_VALUE));
        Require.that(
                moistureWeights.isEmpty() || Collections.max(moistureWeights.values()) > 0,
                "at least one moisture weight must be above 0");
    }

    /** Starts at 100 shapes, 5 copies and seed 1, dry, on all cores. For a sieve curve, change the preset's size. */
    public static Builder builder(Preset preset) {
        return new Builder(preset);
    }

    public Preset preset() {
        return preset;
    }

    public int shapes() {
        return shapes;
    }

    /** How many grains share each shape. */
    public int copies() {
        return copies;
    }

    public long seed() {
        return seed;
    }

    /** How often each state is the selected one. Empty for a dry pack with no moisture variants. */
    public Map<Moisture, Double> moistureWeights() {
        return moistureWeights;
    }

    /** The aspects that do not vary. */
    public Set<Aspect> fixed() {
        return fixed;
    }

    /** The meshing grid's cells along a shape's long axis, margin included. Triangles grow with its square. */
    public int cells() {
        return cells;
    }

    public int threads() {
        return threads;
    }

    /** Collects the values that the accessors of {@link GrainRequest} describe. */
    public static final class Builder {
        private final Preset preset;
        private int shapes = 100;
        private int copies = 5;
        private long seed = 1;
        private final Map<Moisture, Double> moistureWeights = new EnumMap<>(Moisture.class);
        private final Set<Aspect> fixed = EnumSet.noneOf(Aspect.class);
        private int cells = DEFAULT_CELLS;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder(Preset preset) {
            this.preset = preset;
        }

        public Builder shapes(int shapes) {
            this.shapes = shapes;
            return this;
        }

        public Builder copies(int copies) {
            this.copies = copies;
            return this;
        }

        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Turns moisture on, with 40, 30, 20 and 10 % of the grains dry, damp, wet and saturated. */
        public Builder moisture() {
            return moistureWeights(
                    Map.of(Moisture.DRY, 40.0, Moisture.DAMP, 30.0, Moisture.WET, 20.0, Moisture.SATURATED, 10.0));
        }

        /** Replaces all that were set. A state that is left out has weight 0. */
        public Builder moistureWeights(Map<Moisture, Double> weights) {
            moistureWeights.clear();
            moistureWeights.putAll(weights);
            return this;
        }

        public Builder fixed(Aspect added) {
            fixed.add(added);
            return this;
        }

        public Builder cells(int cells) {
            this.cells = cells;
            return this;
        }

        public Builder threads(int threads) {
            this.threads = threads;
            return this;
        }

        public GrainRequest build() {
            return new GrainRequest(this);
        }
    }
}
