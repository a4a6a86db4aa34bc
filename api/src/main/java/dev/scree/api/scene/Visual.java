package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Vec3;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a body looks like. It takes no part in the physics. */
public final class Visual {
    private final String path;
    private final TriangleMesh mesh;
    private final Pose pose;
    private final double scale;
    private final Color color;
    private final @Nullable Exact exact;

    private Visual(Builder builder) {
        path = builder.path;
        mesh = builder.mesh;
        pose = builder.pose;
        scale = builder.scale;
        color = builder.color;
        exact = builder.exact;
        Require.pose("a visual's pose", pose);
        Require.positive("a visual's scale", scale);
    }

    public static Builder builder(String path, TriangleMesh mesh) {
        return new Builder(path, mesh);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(path, mesh);
        builder.pose = pose;
        builder.scale = scale;
        builder.color = color;
        builder.exact = exact;
        return builder;
    }

    /** Names the mesh in messages: its prim path, for a USD asset. */
    public String path() {
        return path;
    }

    /** May be shared by many visuals. */
    public TriangleMesh mesh() {
        return mesh;
    }

    /** The mesh's frame within the body's. */
    public Pose pose() {
        return pose;
    }

    /** Multiplies the mesh's points, before the pose, to give m. */
    public double scale() {
        return scale;
    }

    public Color color() {
        return color;
    }

    /** The round shape that the mesh stands for, if the file names one. */
    public Optional<Exact> exact() {
        return Optional.ofNullable(exact);
    }

    /** A shape, and the vectors that its unit axes become among the mesh's points. */
    public record Exact(Shape shape, Vec3 x, Vec3 y, Vec3 z) {
        /** Empty for a shape that its triangles give exactly. */
        public static Optional<Exact> of(Shape shape) {
            return shape instanceof Shape.Box || shape instanceof Shape.Mesh || shape instanceof Shape.Hull
                    ? Optional.empty()
                    : Optional.of(new Exact(shape, Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z));
        }

        /** The same after a linear map of the mesh's points. */
        public Exact mapped(UnaryOperator<Vec3> map) {
            return new Exact(shape, map.apply(x), map.apply(y), map.apply(z));
        }

        public Vec3 toMesh(Vec3 point) {
            return x.times(point.x()).plus(y.times(point.y())).plus(z.times(point.z()));
        }
    }

    /** Collects the values that the accessors of {@link Visual} describe. */
    public static final class Builder {
        private final String path;
        private final TriangleMesh mesh;
        private Pose pose = Pose.IDENTITY;
        private double scale = 1;
        private Color color = Color.GREY;
        private @Nullable Exact exact;

        private Builder(String path, TriangleMesh mesh) {
            this.path = path;
            this.mesh = mesh;
        }

        public Builder pose(Pose pose) {
            this.pose = pose;
            return this;
        }

        public Builder scale(double scale) {
            this.scale = scale;
            return this;
        }

        public Builder color(Color color) {
            this.color = color;
            return this;
        }

        public Builder exact(@Nullable Exact exact) {
            this.exact = exact;
            return this;
        }

        public Visual build() {
            return new Visual(this);
        }
    }
}
