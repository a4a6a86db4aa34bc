package dev.scree.usd.physics;

import dev.scree.api.math.Vec3;
import dev.scree.usd.layer.UsdPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where prim paths are unique: the stage, or one instance of a PointInstancer. */
final class Scope {
    private final List<PlacedPrim> all;
    private final int start;
    private final @Nullable Instance instance;
    private @Nullable Map<UsdPath, PlacedPrim> byPath;

    /** Velocities are in m/s and rad/s, in the world's axes. */
    record Instance(PlacedPrim instancer, int number, UsdPath prototype, Vec3 velocity, Vec3 angularVelocity) {}

    /** @param all the list of all scopes' prims, to which this scope's root is added next */
    Scope(List<PlacedPrim> all, @Nullable Instance instance) {
        this.all = all;
        this.instance = instance;
        start = all.size();
    }

    List<PlacedPrim> all() {
        return all;
    }

    boolean isInstance() {
        return instance != null;
    }

    Vec3 velocity() {
        return instance == null ? Vec3.ZERO : instance.velocity;
    }

    Vec3 angularVelocity() {
        return instance == null ? Vec3.ZERO : instance.angularVelocity;
    }

    String name(UsdPath path) {
        return instance == null
                ? path.toString()
                : instance.instancer.path() + "[" + instance.number + "]"
                        + path.toString()
                                .substring(instance.prototype.toString().length());
    }

    Optional<PlacedPrim> find(UsdPath path) {
        if (instance != null && !path.startsWith(instance.prototype)) {
            return instance.instancer.find(path);
        }
        if (byPath == null) {
            byPath = new HashMap<>();
            for (PlacedPrim placed : all.get(start).subtree()) {
                if (placed.scope().equals(this)) {
                    byPath.put(placed.prim().path(), placed);
                }
            }
        }
        return Optional.ofNullable(byPath.get(path));
    }
}
