package dev.scree.api.grain;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Color;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One grain of a pack. */
public final class Grain {
    private final String name;
    private final int shape;
    private final double diameterM;
    private final Pose pose;
    private final boolean frozen;
    private final Color color;
    private final Moisture moisture;
    private final Map<Moisture, Double> massesKg;
    private final Map<String, Object> groundTruth;

    private Grain(Builder builder) {
        name = builder.name;
        shape = builder.shape;
        diameterM = builder.diameterM;
        pose = builder.pose;
        frozen = builder.frozen;
        color = builder.color;
        moisture = builder.moisture;
        massesKg = Collections.unmodifiableMap(new LinkedHashMap<>(builder.massesKg));
        groundTruth = Collections.unmodifiableMap(new LinkedHashMap<>(builder.groundTruth));
    }

    public static Builder builder(String name, int shape, double diameterM) {
        return new Builder(name, shape, diameterM);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(name, shape, diameterM);
        builder.pose = pose;
        builder.frozen = frozen;
        builder.color = color;
        builder.moisture = moisture;
        builder.massesKg.putAll(massesKg);
        builder.groundTruth.putAll(groundTruth);
        return builder;
    }

    /** Unique in its pack, and a valid identifier, such as {@code grain_00042}. */
    public String name() {
        return name;
    }

    /** An index into the pack's shapes. */
    public int shape() {
        return shape;
    }

    /** The diameter of a sphere of the same volume, and so the scale of its shape. */
    public double diameterM() {
        return diameterM;
    }

    /** Where its shape's frame starts in the world. */
    public Pose pose() {
        return pose;
    }

    /** Whether it is a static collider, which nothing moves. */
    public boolean frozen() {
        return frozen;
    }

    /** When dry. */
    public Color color() {
        return color;
    }

    /** The state that is selected. */
    public Moisture moisture() {
        return moisture;
    }

    /** Its mass in each of the pack's states. */
    public Map<Moisture, Double> massesKg() {
        return massesKg;
    }

    /** What was drawn and measured, as numbers and words, by column name. */
    public Map<String, Object> groundTruth() {
        return groundTruth;
    }

    /** Collects the values that the accessors of {@link Grain} describe. */
    public static final class Builder {
        private String name;
        private int shape;
        private double diameterM;
        private Pose pose = Pose.IDENTITY;
        private boolean frozen;
        private Color color = Color.GREY;
        private Moisture moisture = Moisture.DRY;
        private final Map<Moisture, Double> massesKg = new LinkedHashMap<>();
        private final Map<String, Object> groundTruth = new LinkedHashMap<>();

        private Builder(String name, int shape, double diameterM) {
            this.name = name;
            this.shape = shape;
            this.diameterM = diameterM;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder shape(int shape) {
            this.shape = shape;
            return this;
        }

        public Builder diameterM(double diameterM) {
            this.diameterM = diameterM;
            return this;
        }

        public Builder pose(Pose pose) {
            this.pose = pose;
            return this;
        }

        public Builder frozen(boolean frozen) {
            this.frozen = frozen;
            return this;
        }

        public Builder color(Color color) {
            this.color = color;
            return this;
        }

        public Builder moisture(Moisture moisture) {
            this.moisture = moisture;
            return this;
        }

        public Builder massKg(Moisture key, double value) {
            massesKg.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder massesKg(Map<Moisture, Double> more) {
            massesKg.putAll(more);
            return this;
        }

        public Builder groundTruth(String key, Object value) {
            groundTruth.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder groundTruth(Map<String, ?> more) {
            groundTruth.putAll(more);
            return this;
        }

        public Grain build() {
            return new Grain(this);
        }
    }
}
