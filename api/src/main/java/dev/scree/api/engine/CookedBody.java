package dev.scree.api.engine;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A dynamic body as the engine holds it, read back from the engine and never copied from the scene. */
public final class CookedBody {
    private final double massKg;
    private final Vec3 inertiaKgM2;
    private final int colliderCount;
    private final List<Shape.Hull> hulls;

    private CookedBody(Builder builder) {
        massKg = builder.massKg;
        inertiaKgM2 = builder.inertiaKgM2;
        colliderCount = builder.colliderCount;
        hulls = List.copyOf(builder.hulls);
    }

    public static Builder builder(double massKg, Vec3 inertiaKgM2, int colliderCount) {
        return new Builder(massKg, inertiaKgM2, colliderCount);
    }

    public double massKg() {
        return massKg;
    }

    /** The principal moments, in any order; not a number if the engine does not tell. */
    public Vec3 inertiaKgM2() {
        return inertiaKgM2;
    }

    /** How many of the body's colliders exist in the engine. */
    public int colliderCount() {
        return colliderCount;
    }

    /** The vertices kept of each hull collider, in the body's frame and in the colliders' order; none from an {@link ImportingEngine}. */
    public List<Shape.Hull> hulls() {
        return hulls;
    }

    /** Collects the values that the accessors of {@link CookedBody} describe. */
    public static final class Builder {
        private final double massKg;
        private final Vec3 inertiaKgM2;
        private int colliderCount;
        private final List<Shape.Hull> hulls = new ArrayList<>();

        private Builder(double massKg, Vec3 inertiaKgM2, int colliderCount) {
            this.massKg = massKg;
            this.inertiaKgM2 = inertiaKgM2;
            this.colliderCount = colliderCount;
        }

        public Builder colliderCount(int colliderCount) {
            this.colliderCount = colliderCount;
            return this;
        }

        public Builder hull(Shape.Hull added) {
            hulls.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder hulls(Collection<Shape.Hull> all) {
            hulls.clear();
            hulls.addAll(all);
            return this;
        }

        public CookedBody build() {
            return new CookedBody(this);
        }
    }
}
