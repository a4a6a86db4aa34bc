package dev.scree.api.asset;

import dev.scree.api.Settings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** How much of a file to read, and which variant of it. */
public final class ReadOptions {
    private final Map<String, String> variants;
    private final boolean visuals;
    private final boolean findings;
    private final Settings imports;

    private ReadOptions(Builder builder) {
        imports = builder.imports;
        variants = Collections.unmodifiableMap(new LinkedHashMap<>(builder.variants));
        visuals = builder.visuals;
        findings = builder.findings;
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.variants.putAll(variants);
        builder.visuals = visuals;
        builder.findings = findings;
        builder.imports = imports;
        return builder;
    }

    /** The value to select wherever a variant set of that name appears. */
    public Map<String, String> variants() {
        return variants;
    }

    /** Whether to load what bodies look like. */
    public boolean visuals() {
        return visuals;
    }

    /** Whether to test the format's rules. */
    public boolean findings() {
        return findings;
    }

    public static ReadOptions standard() {
        return builder().build();
    }

    /** What a file does not say itself, such as the unit of a mesh, by the keys in {@link AssetReader#importKeys()}. */
    public Settings imports() {
        return imports;
    }

    /** Collects the values that the accessors of {@link ReadOptions} describe. */
    public static final class Builder {
        private final Map<String, String> variants = new LinkedHashMap<>();
        private boolean visuals;
        private boolean findings;
        private Settings imports = Settings.NONE;

        private Builder() {}

        public Builder variant(String key, String value) {
            variants.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder variants(Map<String, String> more) {
            variants.putAll(more);
            return this;
        }

        public Builder visuals(boolean visuals) {
            this.visuals = visuals;
            return this;
        }

        public Builder findings(boolean findings) {
            this.findings = findings;
            return this;
        }

        public Builder imports(Settings imports) {
            this.imports = imports;
            return this;
        }

        public ReadOptions build() {
            return new ReadOptions(this);
        }
    }
}
