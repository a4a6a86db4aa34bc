package dev.scree.api.check;

import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One measurement set against its limit. */
public final class Check {
    private final String name;
    private final Status status;
    private final @Nullable Double value;
    private final @Nullable Double limit;
    private final @Nullable Bound bound;
    private final String unit;
    private final @Nullable Double timeSeconds;
    private final String prim;
    private final String cause;
    private final String fix;

    private Check(Builder builder) {
        name = builder.name;
        status = builder.status;
        value = builder.value;
        limit = builder.limit;
        bound = builder.bound;
        unit = builder.unit;
        timeSeconds = builder.timeSeconds;
        prim = builder.prim;
        cause = builder.cause;
        fix = builder.fix;
    }

    public static Builder builder(String name, Status status) {
        return new Builder(name, status);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(name, status);
        builder.value = value;
        builder.limit = limit;
        builder.bound = bound;
        builder.unit = unit;
        builder.timeSeconds = timeSeconds;
        builder.prim = prim;
        builder.cause = cause;
        builder.fix = fix;
        return builder;
    }

    /** Unique within a result, unless its prim differs. */
    public String name() {
        return name;
    }

    public Status status() {
        return status;
    }

    /** What was measured; absent for a plain yes or no. May be NaN or infinite after a blow-up. */
    public OptionalDouble value() {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** The bound that the value was held to. */
    public OptionalDouble limit() {
        return limit == null ? OptionalDouble.empty() : OptionalDouble.of(limit);
    }

    /** Whether the limit is the least or the most that the value may be; absent if the suite did not say. */
    public Optional<Bound> bound() {
        return Optional.ofNullable(bound);
    }

    /** Of the value and the limit, such as "m" or "x thickness"; empty for a count or a ratio. */
    public String unit() {
        return unit;
    }

    /** The simulated moment of the value, or of the failure. */
    public OptionalDouble timeSeconds() {
        return timeSeconds == null ? OptionalDouble.empty() : OptionalDouble.of(timeSeconds);
    }

    /** The path of what is at fault; empty if nothing in particular. */
    public String prim() {
        return prim;
    }

    /** What happened and its likely cause. On a check that passed, it is a warning. */
    public String cause() {
        return cause;
    }

    /** What to do about the cause. */
    public String fix() {
        return fix;
    }

    /** Which side of its limit a value must keep to. The limit itself is allowed. */
    public enum Bound {
        LEAST,
        MOST
    }

    /** Collects the values that the accessors of {@link Check} describe. */
    public static final class Builder {
        private String name;
        private Status status;
        private @Nullable Double value;
        private @Nullable Double limit;
        private @Nullable Bound bound;
        private String unit = "";
        private @Nullable Double timeSeconds;
        private String prim = "";
        private String cause = "";
        private String fix = "";

        private Builder(String name, Status status) {
            this.name = name;
            this.status = status;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder status(Status status) {
            this.status = status;
            return this;
        }

        public Builder value(double value) {
            this.value = value;
            return this;
        }

        public Builder limit(double limit) {
            this.limit = limit;
            return this;
        }

        public Builder limit(double limit, Bound bound) {
            this.bound = bound;
            return limit(limit);
        }

        public Builder unit(String unit) {
            this.unit = unit;
            return this;
        }

        public Builder timeSeconds(double timeSeconds) {
            this.timeSeconds = timeSeconds;
            return this;
        }

        public Builder prim(String prim) {
            this.prim = prim;
            return this;
        }

        public Builder cause(String cause) {
            this.cause = cause;
            return this;
        }

        public Builder fix(String fix) {
            this.fix = fix;
            return this;
        }

        public Check build() {
            return new Check(this);
        }
    }
}
