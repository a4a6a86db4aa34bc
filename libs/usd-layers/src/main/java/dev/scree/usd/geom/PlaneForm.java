package dev.scree.usd.geom;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import java.util.Optional;

/** The endless plane through a pose, facing its Z. */
record PlaneForm(Pose pose) implements PlacedGeometry {
    @Override
    public String kind() {
        return "plane";
    }

    @Override
    public Solid solid() {
        return new Solid(0, pose.position(), NO_INERTIA);
    }

    @Override
    public Optional<Bounds> bounds() {
        return Optional.empty();
    }

    @Override
    public Posed shape(boolean dynamic) {
        if (dynamic) {
            throw new IllegalArgumentException("a plane is endless, so it cannot be part of a dynamic body");
        }
        return new Posed(new Shape.Plane(), pose);
    }
}
