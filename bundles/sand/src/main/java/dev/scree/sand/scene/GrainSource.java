package dev.scree.sand.scene;

import dev.scree.api.math.Vec3;
import dev.scree.sand.wind.Region;

/** Where grains come from. */
public sealed interface GrainSource {
    /** The index of its material. */
    int kind();

    Region region();

    Vec3 velocity();

    /** As many grains as fit of some random tries, with their centres in a box. */
    record Sandbox(int kind, Region region, int tries) implements GrainSource {
        @Override
        public Vec3 velocity() {
            return Vec3.ZERO;
        }
    }

    /**
     * Grains in a space at the start.
     *
     * @param count how many to scatter at random; 0 packs the space with a lattice
     * @param fixed whether they stay where they are
     */
    record Fill(String name, int kind, Space space, int count, Vec3 velocity, boolean fixed) implements GrainSource {
        @Override
        public Region region() {
            return space.region();
        }
    }

    /** Grains that appear in a space at a steady rate, as far as there is room. */
    record Emitter(int kind, Space space, int count, double perSecond, double startSeconds, Vec3 velocity)
            implements GrainSource {
        @Override
        public Region region() {
            return space.region();
        }
    }

    /** One grain. */
    record Single(int kind, Vec3 position, double radius, Vec3 velocity, Vec3 spin) implements GrainSource {
        @Override
        public Region region() {
            return Region.around(position, radius);
        }
    }
}
