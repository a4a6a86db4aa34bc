package dev.scree.api.soft;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.TriangleMesh;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to make a body: asperities on a circle, a sphere or a grain, and perhaps a core. */
public final class BodyRecipe {
    public static final int MAX_ASPERITIES = 1002;

    /** Where the asperities lie. */
    public enum Layout {
        /** As far apart as charges that repel each other. */
        THOMSON,
        /** On the golden spiral; in 2D at even angles, from half a step. */
        FIBONACCI,
        /** On a divided icosahedron, which has 10 f² + 2 points; in 2D at even angles, from 0. */
        ICOSPHERE
    }

    /** How the asperities' radii vary. Their mean is kept exactly. */
    public enum Sizes {
        CONSTANT,
        /** Half of them are 1.4 times as large as the rest. */
        BIDISPERSE,
        /** The upper bound is twice the lower. */
        UNIFORM,
        /** The standard deviation is 0.2 of the mean, and the tails end at 2.5 of it. */
        GAUSSIAN
    }

    /** What fills the body. A core reaches the centres of the asperities on the shortest axis. */
    public enum Core {
        HOLLOW,
        /** A last node in the middle. */
        SOLID,
        /** It counts in the volume and the inertia, but is no node. */
        PHANTOM
    }

    private final int dimensions;
    private final double radiusM;
    private final int asperities;
    private final double asperityRadiusM;
    private final Layout layout;
    private final @Nullable TriangleMesh grain;
    private final Vec3 aspect;
    private final Sizes sizes;
    private final Core core;
    private final double massKg;
    private final long seed;

    private BodyRecipe(Builder builder) {
        dimensions = builder.dimensions;
        radiusM = builder.radiusM;
        asperities = builder.asperities;
        asperityRadiusM = builder.asperityRadiusM;
        layout = builder.layout;
        grain = builder.grain;
        aspect = builder.aspect;
        sizes = builder.sizes;
        core = builder.core;
        massKg = builder.massKg;
        seed = builder.seed;
        Require.dimensions(dimensions);
        Require.positive("the radius", radiusM);
        Require.positive("the mass", massKg);
        Require.that(
                asperities == 0 || (asperities > dimensions && asperities <= MAX_ASPERITIES),
                "asperities must be 0, or from " + (dimensions + 1) + " to " + MAX_ASPERITIES + ", was " + asperities);
        Require.that(
                asperities == 0 || (asperityRadiusM > 0 && asperityRadiusM < radiusM),
                "the asperity radius must be above 0 and below the radius " + radiusM + ", was " + asperityRadiusM);
        Require.that(
                grain == null || (dimensions == 3 && asperities > 0), "a grain needs 3 dimensions and some asperities");
        for (int axis = 0; axis < dimensions; axis++) {
            Require.positive("an aspect ratio", aspect.get(axis));
        }
    }

    public static Builder builder(int dimensions, double radiusM) {
        return new Builder(dimensions, radiusM);
    }

    /** 2 or 3. */
    public int dimensions() {
        return dimensions;
    }

    /** From the centre to the tip of the farthest asperity of mean size. */
    public double radiusM() {
        return radiusM;
    }

    /** How many. The default, 0, makes a plain disc or sphere. */
    public int asperities() {
        return asperities;
    }

    /** Their mean radius, below the body's. */
    public double asperityRadiusM() {
        return asperityRadiusM;
    }

    /** Thomson by default. A grain takes its place. */
    public Layout layout() {
        return layout;
    }

    /** A surface of any size, whose points carry the asperities. Only in 3D. */
    public Optional<TriangleMesh> grain() {
        return Optional.ofNullable(grain);
    }

    /** The ratios of the axes; the longest keeps the radius. In 2D, z is not used. */
    public Vec3 aspect() {
        return aspect;
    }

    /** Constant by default. */
    public Sizes sizes() {
        return sizes;
    }

    /** Hollow by default. */
    public Core core() {
        return core;
    }

    /** Of the whole body; 1 by default. */
    public double massKg() {
        return massKg;
    }

    /** Draws the Thomson start and the sizes. */
    public long seed() {
        return seed;
    }

    /** Collects the values that the accessors of {@link BodyRecipe} describe. */
    public static final class Builder {
        private final int dimensions;
        private final double radiusM;
        private int asperities = 0;
        private double asperityRadiusM = 0;
        private Layout layout = Layout.THOMSON;
        private @Nullable TriangleMesh grain;
        private Vec3 aspect = new Vec3(1, 1, 1);
        private Sizes sizes = Sizes.CONSTANT;
        private Core core = Core.HOLLOW;
        private double massKg = 1;
        private long seed = 1;

        private Builder(int dimensions, double radiusM) {
            this.dimensions = dimensions;
            this.radiusM = radiusM;
        }

        public Builder asperities(int asperities) {
            this.asperities = asperities;
            return this;
        }

        public Builder asperityRadiusM(double asperityRadiusM) {
            this.asperityRadiusM = asperityRadiusM;
            return this;
        }

        public Builder layout(Layout layout) {
            this.layout = layout;
            return this;
        }

        public Builder grain(TriangleMesh grain) {
            this.grain = grain;
            return this;
        }

        public Builder aspect(Vec3 aspect) {
            this.aspect = aspect;
            return this;
        }

        public Builder sizes(Sizes sizes) {
            this.sizes = sizes;
            return this;
        }

        public Builder core(Core core) {
            this.core = core;
            return this;
        }

        public Builder massKg(double massKg) {
            this.massKg = massKg;
            return this;
        }

        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        public BodyRecipe build() {
            return new BodyRecipe(this);
        }
    }
}
