package dev.scree.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A value that users may tune with {@code --set OWNER.KEY=VALUE}, where the owner is an engine or a suite. */
public final class Setting {
    private final String key;
    private final Kind kind;
    private final String description;
    private final String defaultText;
    private final double minimum;
    private final double maximum;
    private final List<String> choices;

    private Setting(Builder builder) {
        key = builder.key;
        kind = builder.kind;
        description = builder.description;
        defaultText = builder.defaultText;
        minimum = builder.minimum;
        maximum = builder.maximum;
        choices = List.copyOf(builder.choices);
    }

    public static Builder builder(String key, Kind kind, String description) {
        return new Builder(key, kind, description);
    }

    /** The name without its owner, such as {@code contactOffset}. */
    public String key() {
        return key;
    }

    public Kind kind() {
        return kind;
    }

    /** One sentence: what it does, and what a wrong value causes. */
    public String description() {
        return description;
    }

    /** The default as users read it: a number, or a rule such as "0.05 x body size". */
    public String defaultText() {
        return defaultText;
    }

    /** The smallest number allowed, in real units; 0 unless set. */
    public double minimum() {
        return minimum;
    }

    /** The largest number allowed, in real units. */
    public double maximum() {
        return maximum;
    }

    /** The words that a {@link Kind#CHOICE} accepts. */
    public List<String> choices() {
        return choices;
    }

    /** What a value is, which decides how it is parsed and how it changes in scaled units. */
    public enum Kind {
        /** In m. */
        LENGTH,
        /** In m/s. */
        SPEED,
        /** In s, above zero. */
        TIME,
        /** A number that scaled units leave unchanged. */
        NUMBER,
        /** A whole number. */
        COUNT,
        /** True or false. */
        FLAG,
        /** One of {@link Setting#choices()}. */
        CHOICE,
        /** A file. On a command line, a relative path starts from the working folder. */
        PATH
    }

    /** Collects the values that the accessors of {@link Setting} describe. */
    public static final class Builder {
        private final String key;
        private final Kind kind;
        private final String description;
        private String defaultText = "";
        private double minimum;
        private double maximum = Double.MAX_VALUE;
        private final List<String> choices = new ArrayList<>();

        private Builder(String key, Kind kind, String description) {
            this.key = key;
            this.kind = kind;
            this.description = description;
        }

        public Builder defaultText(String defaultText) {
            this.defaultText = defaultText;
            return this;
        }

        public Builder minimum(double minimum) {
            this.minimum = minimum;
            return this;
        }

        public Builder maximum(double maximum) {
            this.maximum = maximum;
            return this;
        }

        public Builder choice(String added) {
            choices.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder choices(Collection<String> all) {
            choices.clear();
            choices.addAll(all);
            return this;
        }

        public Setting build() {
            return new Setting(this);
        }
    }
}
