package dev.scree.usd.physics;

import dev.scree.usd.geom.Affine;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Prim;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A prim with its place in the world. A PointInstancer places the prims of a prototype once for each instance. */
public final class PlacedPrim {
    private final Prim prim;
    private final @Nullable PlacedPrim parent;
    private final Affine world;
    private final boolean resets;
    private final Scope scope;
    private final @Nullable PlacedPrim body;
    private final int index;
    private int end;
    private @Nullable String path;

    /** Joins the end of its scope's list. */
    PlacedPrim(Prim prim, @Nullable PlacedPrim parent, Affine world, boolean resets, Scope scope) {
        this.prim = prim;
        this.parent = parent;
        this.world = world;
        this.resets = resets;
        this.scope = scope;
        index = scope.all().size();
        body = prim.hasApi(Schemas.RIGID_BODY) ? this : parent == null ? null : parent.body;
    }

    public Prim prim() {
        return prim;
    }

    public @Nullable PlacedPrim parent() {
        return parent;
    }

    /** From the prim's space to the world in m. */
    public Affine world() {
        return world;
    }

    /** Whether its transform ignores those of its ancestors. */
    public boolean resets() {
        return resets;
    }

    /** The nearest prim at or above it with RigidBodyAPI, enabled or not. */
    public @Nullable PlacedPrim body() {
        return body;
    }

    /** Whether a PointInstancer made it. */
    public boolean isFromInstancer() {
        return scope.isInstance();
    }

    /** Its prim path; within a PointInstancer, like {@code /Rocks[7]/Collider}. */
    public String path() {
        if (path == null) {
            path = scope.name(prim.path());
        }
        return path;
    }

    /** This prim and all below it, parents first. */
    public List<PlacedPrim> subtree() {
        return scope.all().subList(index, end);
    }

    /** The prim that one of this prim's relationships targets: within the same instance, if there is one there. */
    public Optional<PlacedPrim> find(UsdPath target) {
        return scope.find(target);
    }

    Scope scope() {
        return scope;
    }

    /** Ends the subtree at the end of the list. */
    void close() {
        end = scope.all().size();
    }

    @Override
    public String toString() {
        return path();
    }
}
