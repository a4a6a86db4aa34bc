package dev.scree.api.scene;

import dev.scree.api.internal.Require;

/** An elastic solid of even density. It starts at rest and unstrained. */
public final class DeformableBody {
    private final String path;
    private final TetMesh mesh;
    private final double massKg;
    private final Elasticity elasticity;
    private final Material material;

    private DeformableBody(Builder builder) {
        path = builder.path;
        mesh = builder.mesh;
        massKg = builder.massKg;
        elasticity = builder.elasticity;
        material = builder.material;
        Require.positive("a deformable body's mass", massKg);
    }

    public static Builder builder(String path, TetMesh mesh, double massKg, Elasticity elasticity) {
        return new Builder(path, mesh, massKg, elasticity);
    }

    public Builder toBuilder() {
        return new Builder(path, mesh, massKg, elasticity).material(material);
    }

    /** Names the body in messages: its prim path, for a USD asset. */
    public String path() {
        return path;
    }

    /** In the world, in m. */
    public TetMesh mesh() {
        return mesh;
    }

    public double massKg() {
        return massKg;
    }

    public Elasticity elasticity() {
        return elasticity;
    }

    /** Only its dynamic friction counts: a rebound comes from the elasticity. */
    public Material material() {
        return material;
    }

    /** The speed of sound along a rod of it, which sets how fast it springs back. */
    public double waveSpeedMps() {
        return Math.sqrt(elasticity.youngsModulusPa() * mesh.volume() / massKg);
    }

    /** Collects the values that the accessors of {@link DeformableBody} describe. */
    public static final class Builder {
        private final String path;
        private TetMesh mesh;
        private double massKg;
        private Elasticity elasticity;
        private Material material = Material.standard();

        private Builder(String path, TetMesh mesh, double massKg, Elasticity elasticity) {
            this.path = path;
            this.mesh = mesh;
            this.massKg = massKg;
            this.elasticity = elasticity;
        }

        public Builder mesh(TetMesh mesh) {
            this.mesh = mesh;
            return this;
        }

        public Builder massKg(double massKg) {
            this.massKg = massKg;
            return this;
        }

        public Builder elasticity(Elasticity elasticity) {
            this.elasticity = elasticity;
            return this;
        }

        public Builder material(Material material) {
            this.material = material;
            return this;
        }

        public DeformableBody build() {
            return new DeformableBody(this);
        }
    }
}
