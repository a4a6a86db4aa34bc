package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One shape of a body, with its surface. */
public final class Collider {
    private final String path;
    private final Shape shape;
    private final Pose pose;
    private final Material material;
    private final @Nullable Double contactOffsetM;
    private final @Nullable Double restOffsetM;

    private Collider(Builder builder) {
        path = builder.path;
        shape = builder.shape;
        pose = builder.pose;
        material = builder.material;
        contactOffsetM = builder.contactOffsetM;
        restOffsetM = builder.restOffsetM;
        Require.pose("a collider's pose", pose);
        if (contactOffsetM != null) {
            Require.notNegative("a contact offset", contactOffsetM);
        }
        Require.that(restOffsetM == null || Double.isFinite(restOffsetM), "a rest offset must be finite");
    }

    public static Builder builder(String path, Shape shape) {
        return new Builder(path, shape);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(path, shape);
        builder.pose = pose;
        builder.material = material;
        builder.contactOffsetM = contactOffsetM;
        builder.restOffsetM = restOffsetM;
        return builder;
    }

    /** Names the collider in messages: its prim path, for a USD asset. */
    public String path() {
        return path;
    }

    public Shape shape() {
        return shape;
    }

    /** The shape's frame within the body's. */
    public Pose pose() {
        return pose;
    }

    public Material material() {
        return material;
    }

    /** The distance at which contacts are made, if the asset states one. */
    public OptionalDouble contactOffsetM() {
        return contactOffsetM == null ? OptionalDouble.empty() : OptionalDouble.of(contactOffsetM);
    }

    /** The distance at which shapes come to rest, if the asset states one. */
    public OptionalDouble restOffsetM() {
        return restOffsetM == null ? OptionalDouble.empty() : OptionalDouble.of(restOffsetM);
    }

    /** Collects the values that the accessors of {@link Collider} describe. */
    public static final class Builder {
        private final String path;
        private Shape shape;
        private Pose pose = Pose.IDENTITY;
        private Material material = Material.standard();
        private @Nullable Double contactOffsetM;
        private @Nullable Double restOffsetM;

        private Builder(String path, Shape shape) {
            this.path = path;
            this.shape = shape;
        }

        public Builder shape(Shape shape) {
            this.shape = shape;
            return this;
        }

        public Builder pose(Pose pose) {
            this.pose = pose;
            return this;
        }

        public Builder material(Material material) {
            this.material = material;
            return this;
        }

        public Builder contactOffsetM(double contactOffsetM) {
            this.contactOffsetM = contactOffsetM;
            return this;
        }

        public Builder restOffsetM(double restOffsetM) {
            this.restOffsetM = restOffsetM;
            return this;
        }

        public Collider build() {
            return new Collider(this);
        }
    }
}
