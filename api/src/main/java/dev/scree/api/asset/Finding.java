package dev.scree.api.asset;

/** A rule of its file format that an asset breaks. The lint suite reports it. */
public final class Finding {
    private final String rule;
    private final Severity severity;
    private final String prim;
    private final String cause;
    private final String fix;
    private final Effect effect;

    private Finding(Builder builder) {
        rule = builder.rule;
        severity = builder.severity;
        prim = builder.prim;
        cause = builder.cause;
        fix = builder.fix;
        effect = builder.effect;
    }

    public static Builder builder(String rule, Severity severity, String prim, String cause, String fix) {
        return new Builder(rule, severity, prim, cause, fix);
    }

    /** The rule's code, such as {@code RB.007}. */
    public String rule() {
        return rule;
    }

    public Severity severity() {
        return severity;
    }

    /** Where it is broken; empty for the file as a whole. */
    public String prim() {
        return prim;
    }

    /** One sentence that says what is wrong. */
    public String cause() {
        return cause;
    }

    /** One sentence that says what to do. */
    public String fix() {
        return fix;
    }

    public Effect effect() {
        return effect;
    }

    /** What a fault spoils in a simulation. A suite that sees such a failure cites the finding. */
    public enum Effect {
        /** Bodies are torn apart or thrown in the first steps. */
        START,
        /** What is seen is not what collides. */
        CONTACT,
        /** Bodies turn, rock or sink in as no real thing would. */
        MASS,
        /** A fast body can pass through another. */
        TUNNELLING,
        NONE
    }

    /** How much a finding matters. */
    public enum Severity {
        /** The asset will not simulate as its author meant. It fails lint. */
        ERROR,
        /** Worth a look. It does not fail lint. */
        WARNING
    }

    /** Collects the values that the accessors of {@link Finding} describe. */
    public static final class Builder {
        private final String rule;
        private final Severity severity;
        private final String prim;
        private final String cause;
        private final String fix;

        private Effect effect = Effect.NONE;

        private Builder(String rule, Severity severity, String prim, String cause, String fix) {
            this.rule = rule;
            this.severity = severity;
            this.prim = prim;
            this.cause = cause;
            this.fix = fix;
        }

        public Builder effect(Effect effect) {
            this.effect = effect;
            return this;
        }

        public Finding build() {
            return new Finding(this);
        }
    }
}
