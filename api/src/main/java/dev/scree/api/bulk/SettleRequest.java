package dev.scree.api.bulk;

import dev.scree.api.internal.Require;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What to pour until it rests. */
public final class SettleRequest {
    public static final int DEFAULT_LOOSE_LIMIT = 20_000;
    public static final int MAX_LOOSE_LIMIT = 200_000;

    private final Mix mix;
    private final Form form;
    private final PourOptions pour;
    private final @Nullable Double looseDepthM;
    private final boolean heightfield;
    private final @Nullable Double cellM;
    private final int looseLimit;

    private SettleRequest(Builder builder) {
        mix = builder.mix;
        form = builder.form;
        pour = builder.pour;
        looseDepthM = builder.looseDepthM;
        heightfield = builder.heightfield;
        cellM = builder.cellM;
        looseLimit = builder.looseLimit;
        Require.within("the limit on loose grains", looseLimit, 1, MAX_LOOSE_LIMIT);
        looseDepthM().ifPresent(depth -> Require.positive("the loose depth", depth));
        cellM().ifPresent(cell -> Require.positive("a cell", cell));
        Require.that(
                looseDepthM == null || !(heightfield || form instanceof Form.Heap),
                "a heap or a heightfield has no loose depth");
        Require.that(!heightfield || form instanceof Form.Bed, "only a bed can be a heightfield");
        Require.that(cellM == null || heightfield, "only a heightfield has cells");
    }

    public static Builder builder(Mix mix, Form form, PourOptions pour) {
        return new Builder(mix, form, pour);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(mix, form, pour);
        builder.looseDepthM = looseDepthM;
        builder.heightfield = heightfield;
        builder.cellM = cellM;
        builder.looseLimit = looseLimit;
        return builder;
    }

    public Mix mix() {
        return mix;
    }

    public Form form() {
        return form;
    }

    public PourOptions pour() {
        return pour;
    }

    /** How deep under the surface grains can move. Deeper ones are frozen. Not for a heap. */
    public OptionalDouble looseDepthM() {
        return looseDepthM == null ? OptionalDouble.empty() : OptionalDouble.of(looseDepthM);
    }

    /** Whether a bed becomes one static mesh, which repeats the surface of a poured patch. */
    public boolean heightfield() {
        return heightfield;
    }

    /** The side of a heightfield's cells. When absent, a third of a grain or what keeps the mesh to 500,000 triangles. */
    public OptionalDouble cellM() {
        return cellM == null ? OptionalDouble.empty() : OptionalDouble.of(cellM);
    }

    /** A request for more loose grains than this is refused, as is one for five times as many in all. */
    public int looseLimit() {
        return looseLimit;
    }

    /** Collects the values that the accessors of {@link SettleRequest} describe. */
    public static final class Builder {
        private Mix mix;
        private Form form;
        private PourOptions pour;
        private @Nullable Double looseDepthM;
        private boolean heightfield;
        private @Nullable Double cellM;
        private int looseLimit = DEFAULT_LOOSE_LIMIT;

        private Builder(Mix mix, Form form, PourOptions pour) {
            this.mix = mix;
            this.form = form;
            this.pour = pour;
        }

        public Builder mix(Mix mix) {
            this.mix = mix;
            return this;
        }

        public Builder form(Form form) {
            this.form = form;
            return this;
        }

        public Builder pour(PourOptions pour) {
            this.pour = pour;
            return this;
        }

        public Builder looseDepthM(double looseDepthM) {
            this.looseDepthM = looseDepthM;
            return this;
        }

        public Builder heightfield(boolean heightfield) {
            this.heightfield = heightfield;
            return this;
        }

        public Builder cellM(double cellM) {
            this.cellM = cellM;
            return this;
        }

        public Builder looseLimit(int looseLimit) {
            this.looseLimit = looseLimit;
            return this;
        }

        public SettleRequest build() {
            return new SettleRequest(this);
        }
    }
}
