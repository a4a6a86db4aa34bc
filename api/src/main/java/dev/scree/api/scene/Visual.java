package dev.scree.api.scene;

import dev.scree.api.internal.Require;
import dev.scree.api.math.Pose;

/** What a body looks like. It takes no part in the physics. */
public final class Visual {
    private final String path;
    private final TriangleMesh mesh;
    private final Pose pose;
    private final double scale;
    private final Color color;

    private Visual(Builder builder) {
        path = builder.path;
        mesh = builder.mesh;
        pose = builder.pose;
        scale = builder.scale;
        color = builder.color;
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

    /** Collects the values that the accessors of {@link Visual} describe. */
    public static final class Builder {
        private final String path;
        private final TriangleMesh mesh;
        private Pose pose = Pose.IDENTITY;
        private double scale = 1;
        private Color color = Color.GREY;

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

        public Visual build() {
            return new Visual(this);
        }
    }
}
